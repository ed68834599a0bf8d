'use client';

import { usePathname } from 'next/navigation';
import { Suspense, type ReactElement } from 'react';
import { optional } from '@/components/ui/optional';
import { isPresent, wasSignedOut } from '@/lib/browser/saves/account';
import { flagNotices } from '@/lib/browser/saves/flag-notices';
import { useSaves, useSlot } from '@/lib/browser/saves/slot';

const NoticeList = optional(() => import('@/components/account/NoticeList'));

/** These pages fill the window, so a notice waits for the next page that does not. */
const FULL_WINDOW = /^\/(play|editor|replays|challenge|race|embed)\b/;

/** Tells the player of a sign-out or a flagged run that happened in the background. */
export function Notices(): ReactElement | null {
  const isSignedOut = useSlot(wasSignedOut);
  const flagged = useSaves(() => flagNotices.read().find(isPresent), undefined);
  if (FULL_WINDOW.test(usePathname()) || !(isSignedOut || flagged)) return null;
  return (
    <Suspense>
      <NoticeList {...{ isSignedOut, flagged }} />
    </Suspense>
  );
}
