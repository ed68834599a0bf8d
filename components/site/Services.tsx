'use client';

// Unless the layout's script has this, the page, the error page and the 404 page each bring a copy.
import 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactElement } from 'react';
import { AccountWatcher } from './AccountWatcher';
import { Offline } from './Offline';
import { OutboxSender } from './OutboxSender';
import { SaveWarning } from './SaveWarning';
import { SiteTitle } from './SiteTitle';
import { SlowLink } from './SlowLink';

/** What works in the background of every page. In another site's page the reader has asked for none of it. */
export function Services(): ReactElement | null {
  if (usePathname().startsWith('/embed/')) return null;
  return (
    <>
      <SaveWarning />
      <SlowLink />
      <OutboxSender />
      <AccountWatcher />
      <SiteTitle />
      <Offline />
    </>
  );
}
