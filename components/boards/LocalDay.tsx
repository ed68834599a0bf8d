'use client';

import { useSyncExternalStore, type ReactElement } from 'react';

const never = (): (() => void) => () => undefined;

const dayOf = (time: string, timeZone?: string): string =>
  new Date(time).toLocaleDateString('en', { month: 'short', day: 'numeric', timeZone });

/** A day in the reader's time zone. The server cannot know that, so until scripts run it is UTC's. */
export function LocalDay({ time }: { time: string }): ReactElement {
  const day = useSyncExternalStore(
    never,
    () => dayOf(time),
    () => dayOf(time, 'UTC'),
  );
  return <time dateTime={time}>{day}</time>;
}
