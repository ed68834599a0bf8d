'use client';

import {
  lazy,
  Suspense,
  useEffect,
  useState,
  useSyncExternalStore,
  type ReactElement,
} from 'react';
import { learnLayout, noteCap, noteDevice, useDevice } from '@/lib/browser/input/device';
import { hasGamepad, pollGamepads } from '@/lib/browser/input/gamepads';
import { isShortcut, isTyping } from '@/lib/browser/input/keys';
import { usePadNavigation } from '@/lib/browser/input/use-pad-navigation';
import { useAnimationFrame } from '@/lib/browser/use-animation-frame';
import { useWindowEvent } from '@/lib/browser/use-window-event';

const Letterboard = lazy(() => import('./Letterboard'));

function onPlugging(listener: () => void): () => void {
  const events = ['gamepadconnected', 'gamepaddisconnected'];
  for (const type of events) window.addEventListener(type, listener);
  return () => events.forEach((type) => window.removeEventListener(type, listener));
}

/** Follows which device is in use, reads gamepads, and lets one work every page. */
export function Devices(): ReactElement {
  const device = useDevice();
  const [field, setField] = useState<HTMLInputElement | null>(null);
  useEffect(() => {
    if (matchMedia('(pointer: coarse)').matches) noteDevice('touch');
    void learnLayout();
  }, []);
  useEffect(() => void (document.documentElement.dataset.device = device), [device]);

  useWindowEvent('keydown', (event) => {
    // A phone's own keyboard types, and plays nothing.
    if (isTyping(event) || isShortcut(event) || !event.code) return;
    noteDevice('keyboard');
    if (!event.shiftKey) noteCap(event.code, event.key);
  });
  // At the tap's end, since the change may move what is under the finger.
  useWindowEvent('pointerup', ({ pointerType }) => {
    if (pointerType === 'touch') setTimeout(() => noteDevice('touch'));
  });

  useAnimationFrame(
    useSyncExternalStore(onPlugging, hasGamepad, () => false),
    pollGamepads,
  );
  useWindowEvent('gamepaddisconnected', () => {
    pollGamepads();
    if (device !== 'gamepad' || hasGamepad()) return;
    noteDevice(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  });
  usePadNavigation(setField);

  return (
    <Suspense>{field && <Letterboard field={field} onClose={() => setField(null)} />}</Suspense>
  );
}
