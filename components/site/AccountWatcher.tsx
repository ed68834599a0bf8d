'use client';

import { usePathname } from 'next/navigation';
import { useEffect, useEffectEvent, useRef } from 'react';
import { expireSharedSignIn, refreshAccount, refreshSite } from '@/lib/browser/account/refresh';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { account } from '@/lib/browser/saves/account';

/** Moving between pages or tabs asks the server no more often than this. */
const LEAST_GAP_MS = 60_000;

/** A browser that has only had guests never loads the code that fetches bests. */
async function refreshPlayer(wasSignedIn: boolean): Promise<void> {
  await refreshAccount();
  if (!wasSignedIn && !account.read()) return;
  await (await import('@/lib/browser/account/bests')).syncBests('new');
}

/** Notices what has changed elsewhere: a sign-out, a rename, new bests, the site's name. No page waits for it. */
export function AccountWatcher(): null {
  const askedAt = useRef(-Infinity);
  function refresh(leastGapMs: number): void {
    const wasSignedIn = account.read() !== null;
    expireSharedSignIn();
    if (Date.now() - askedAt.current < leastGapMs) return;
    askedAt.current = Date.now();
    // Without the server, what was last heard stands.
    void Promise.allSettled([refreshPlayer(wasSignedIn), refreshSite()]);
  }

  const path = usePathname();
  const onArrival = useEffectEvent(() => refresh(LEAST_GAP_MS));
  useEffect(() => onArrival(), [path]);
  useWindowEvent('visibilitychange', () => document.hidden || refresh(LEAST_GAP_MS));
  useWindowEvent('online', () => refresh(0));
  return null;
}
