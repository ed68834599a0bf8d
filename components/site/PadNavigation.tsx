import { useState, type ReactElement } from 'react';
import { PadReaders } from '@/lib/browser/input/pad-readers';
import { usePadNavigation } from '@/lib/browser/input/use-pad-navigation';
import { useAnimationFrame } from '@/lib/browser/hooks/use-animation-frame';
import { OnScreenKeyboard } from './OnScreenKeyboard';

/** Reads the gamepads that are connected, and lets them work every page. */
export default function PadNavigation(): ReactElement | null {
  const [field, setField] = useState<HTMLInputElement | null>(null);
  const [readers] = useState(() => new PadReaders());
  useAnimationFrame(true, () => readers.poll());
  usePadNavigation(setField);
  return field && <OnScreenKeyboard field={field} onClose={() => setField(null)} />;
}
