import type { ReactElement, ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/ui/Button';
import { soundOn } from '@/lib/browser/saves/profile';
import { useSlot } from '@/lib/browser/saves/slot';
import type { ScreenProps } from './screen-props';

export function SoundButton(): ReactElement {
  const on = useSlot(soundOn);
  return <Button onClick={() => soundOn.update(() => !on)}>Sound {on ? 'on' : 'off'}</Button>;
}

export function WaysOut({ session, waysOut }: ScreenProps): ReactNode {
  return waysOut ?? <ButtonLink href={session.origin.href}>{session.origin.name}</ButtonLink>;
}
