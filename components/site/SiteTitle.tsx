'use client';

import { useEffect } from 'react';
import { DEFAULT_SITE_NAME, site } from '@/lib/browser/saves/site';
import { useSlot } from '@/lib/browser/saves/slot';

/** Puts the host's name for the site at the end of every title, in place of the one that pages are built with. */
export function SiteTitle(): null {
  const { name } = useSlot(site);
  useEffect(() => {
    if (name === DEFAULT_SITE_NAME) return;
    let built = '';
    let shown = '';
    function retitle(): void {
      if (document.title === shown || !document.title.endsWith(DEFAULT_SITE_NAME)) return;
      built = document.title;
      document.title = built.slice(0, -DEFAULT_SITE_NAME.length) + name;
      shown = document.title;
    }
    retitle();
    // Next and the play page both set titles, and neither says when.
    const observer = new MutationObserver(retitle);
    observer.observe(document.head, { childList: true, subtree: true, characterData: true });
    return () => {
      observer.disconnect();
      if (shown && document.title === shown) document.title = built;
    };
  }, [name]);
  return null;
}
