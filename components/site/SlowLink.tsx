'use client';

import { usePathname, useRouter } from 'next/navigation';
import { useEffect, useState, type ReactElement } from 'react';
import styles from '@/components/ui/Page.module.css';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';

const PATIENCE_MS = 4000;

interface Click {
  /** The address that the link was on, and the one that it leads to. */
  readonly from: string;
  readonly to: string;
  readonly isLate?: boolean;
}

/** Next waits for a link's page without a sign or a limit. This says so, and offers a way out. */
export function SlowLink(): ReactElement | null {
  const router = useRouter();
  const [click, setClick] = useState<Click | null>(null);
  const path = usePathname();
  const [shownPath, setShownPath] = useState(path);
  if (path !== shownPath) {
    setShownPath(path);
    setClick(null);
  }

  useWindowEvent('click', ({ target, defaultPrevented }) => {
    // Next prevents the default of each link that it follows itself.
    const link = defaultPrevented && target instanceof Element && target.closest('a');
    if (link && link.href !== location.href) setClick({ from: location.href, to: link.href });
  });
  useEffect(() => {
    if (!click) return;
    const check = (): void =>
      setClick(location.href === click.from ? { ...click, isLate: true } : null);
    const timer = setTimeout(check, PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [click]);

  if (!click?.isLate) return null;
  function stay(): void {
    // Any new navigation replaces the one that is waiting, and one within the page needs no server.
    router.replace(location.hash || '#', { scroll: false });
    setClick(null);
  }
  return (
    <p className={styles.warning} role="alert">
      The server is not answering.
      <button type="button" onClick={() => location.assign(click.to)}>
        Try again
      </button>
      <button type="button" onClick={stay}>
        Stay here
      </button>
    </p>
  );
}
