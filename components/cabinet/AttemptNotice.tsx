import type { ReactElement } from 'react';
import { TextButton } from '@/components/forms/parts';
import { sendsAttempts } from '@/lib/browser/saves/profile';
import { useSlot } from '@/lib/browser/saves/slot';

export default function AttemptNotice(): ReactElement {
  const isOn = useSlot(sendsAttempts);
  return (
    <p>
      {isOn
        ? 'The author can watch your failed tries, without your name.'
        : 'Your failed tries are not sent.'}{' '}
      <TextButton onClick={() => sendsAttempts.update(() => !isOn)}>
        Turn {isOn ? 'off' : 'on'}
      </TextButton>
    </p>
  );
}
