'use client';

import {
  useEffect,
  useEffectEvent,
  useState,
  useSyncExternalStore,
  type ReactElement,
} from 'react';
import type { CupSummary } from '@/lib/api/cups';
import { counted } from '@/lib/engine/display';

const never = (): (() => void) => () => undefined;

const timeOf = (time: string, timeZone?: string): string =>
  new Date(time).toLocaleString('en', {
    ...{ weekday: 'short', month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' },
    ...(timeZone && { timeZone, timeZoneName: 'short' }),
  });

/** A time in the reader's zone. The server cannot know that, so until scripts run it is in UTC. */
function LocalTime({ time }: { time: string }): ReactElement {
  const text = useSyncExternalStore(
    never,
    () => timeOf(time),
    () => timeOf(time, 'UTC'),
  );
  return (
    <time dateTime={time} suppressHydrationWarning>
      {text}
    </time>
  );
}

/** A day's date is the same for everyone, whatever their zone. */
export const dayName = (date: string): string =>
  new Date(date).toLocaleDateString('en', {
    weekday: 'long',
    month: 'long',
    day: 'numeric',
    timeZone: 'UTC',
  });

function spell(seconds: number): string {
  const [days, hours] = [Math.floor(seconds / 86_400), Math.floor(seconds / 3600) % 24];
  if (days > 0) return `${counted(days, 'day')} ${hours} h`;
  const two = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  return `${hours}:${two(seconds / 60)}:${two(seconds)}`;
}

interface CountdownProps {
  readonly until: string;
  /** The server's time when it last answered. The device's own clock may be wrong. */
  readonly now: string;
  readonly onEnd: () => void;
}

export function Countdown({ until, now, onEnd }: CountdownProps): ReactElement {
  const [passed, setPassed] = useState({ since: now, ms: 0 });
  const left = Date.parse(until) - Date.parse(now);
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    const began = Date.now();
    const timer = setInterval(() => {
      const ms = Date.now() - began;
      setPassed({ since: now, ms });
      if (ms < left) return;
      clearInterval(timer);
      end();
    }, 1000);
    return () => clearInterval(timer);
  }, [now, left]);
  const ms = left - (passed.since === now ? passed.ms : 0);
  return <b role="timer">{spell(Math.max(0, Math.floor(ms / 1000)))}</b>;
}

/** When a cup opens or closes, or that it is over. */
export function CupTime({ state, opensAt, closesAt }: CupSummary): ReactElement {
  if (state === 'cancelled') return <>Cancelled</>;
  if (state === 'upcoming')
    return (
      <>
        Opens <LocalTime time={opensAt} />
      </>
    );
  return (
    <>
      {state === 'open' ? 'Closes' : 'Closed'} <LocalTime time={closesAt} />
    </>
  );
}

/** A time as a `datetime-local` field holds it, in the reader's zone. */
export function toField(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
