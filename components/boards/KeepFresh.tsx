'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useRef } from 'react';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { outbox } from '@/lib/browser/saves/outbox';
import { useSlot } from '@/lib/browser/saves/slot';

/** The ids of the renderings that this tab has shown. */
const shown = new Set<string>();

/**
 * Fetches a server-rendered page again when Back or Forward brings up an old rendering of it, and
 * when a run leaves the outbox. `rendering` must differ each time that the server renders the page.
 */
export function KeepFresh({ rendering }: { rendering: string }): null {
  const router = useRouter();
  const waiting = useSlot(outbox).length;
  const waitingBefore = useRef(waiting);

  useEffect(() => {
    if (shown.has(rendering)) router.refresh();
    shown.add(rendering);
  }, [rendering, router]);
  useEffect(() => {
    if (waiting < waitingBefore.current) router.refresh();
    waitingBefore.current = waiting;
  }, [waiting, router]);
  useWindowEvent('pageshow', ({ persisted }) => persisted && router.refresh());
  return null;
}
