'use client';

import { Suspense, useEffect, useSyncExternalStore, type ReactElement } from 'react';
import { learnLayout, noteCap, noteDevice, useDevice } from '@/lib/browser/input/device';
import { AT_REST, connectedPads, gamepads } from '@/lib/browser/input/gamepads';
import { isShortcut, isTyping } from '@/lib/browser/input/keys';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { optional } from '@/components/ui/optional';

const PadNavigation = optional(() => import('./PadNavigation'));

const hasGamepad = (): boolean => connectedPads().length > 0;

function onPlugging(listener: () => void): () => void {
  const events = ['gamepadconnected', 'gamepaddisconnected'];
  for (const type of events) window.addEventListener(type, listener);
  return () => events.forEach((type) => window.removeEventListener(type, listener));
}

/** Follows which device is in use. The code for gamepads is fetched when one is plugged in. */
export function Devices(): ReactElement {
  const device = useDevice();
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

  const isPlugged = useSyncExternalStore(onPlugging, hasGamepad, () => false);
  useWindowEvent('gamepaddisconnected', () => {
    gamepads.setState(AT_REST);
    if (device !== 'gamepad' || hasGamepad()) return;
    noteDevice(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  });
  return <Suspense>{isPlugged && <PadNavigation />}</Suspense>;
}
