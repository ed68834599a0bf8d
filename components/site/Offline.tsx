'use client';

import { usePathname } from 'next/navigation';
import { useEffect, useState } from 'react';
import { ROUTES } from '@/lib/api/routes';
import { RELEASE, TAKE_OVER } from '@/lib/browser/offline/release';
import { storedCopy } from '@/lib/browser/offline/stored-copy';

const LOOK_EVERY_MS = 1000;

const isPlayable = (): boolean =>
  document.readyState === 'complete' && !document.querySelector('[aria-busy="true"]');

/** Installs the service worker once the page is playable, and takes up a new release in the hall. */
export function Offline(): null {
  const [registration, setRegistration] = useState<ServiceWorkerRegistration>();
  const inHall = usePathname() === ROUTES.hall;

  useEffect(() => {
    // Over plain HTTP there are no service workers.
    if (!RELEASE || !('serviceWorker' in navigator)) return;
    const timer = setInterval(() => {
      if (!isPlayable()) return;
      clearInterval(timer);
      // Where it is refused, as when storage is blocked, the arcade simply needs its server.
      navigator.serviceWorker.register('/sw.js').then(setRegistration, () => undefined);
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  useEffect(() => {
    if (!registration) return;
    const report = (): void => {
      const isFetching = registration.installing ?? registration.waiting;
      storedCopy.setState(registration.active ? 'ready' : isFetching ? 'fetching' : 'none', true);
    };
    const worker = registration.installing ?? registration.waiting;
    report();
    worker?.addEventListener('statechange', report);
    return () => worker?.removeEventListener('statechange', report);
  }, [registration]);

  useEffect(() => {
    if (!inHall || !registration?.waiting) return;
    const reload = (): void => location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', reload);
    registration.waiting.postMessage(TAKE_OVER);
    return () => navigator.serviceWorker.removeEventListener('controllerchange', reload);
  }, [inHall, registration]);

  return null;
}
