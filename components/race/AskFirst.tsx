import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/Button';

/** A button for something that the whole room would feel, which takes a second press. */
export function AskFirst({ children, onSure }: { children: string; onSure(): void }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <Button onClick={isAsking ? onSure : () => setAsking(true)} onBlur={() => setAsking(false)}>
      {isAsking ? 'Press again to end it' : children}
    </Button>
  );
}
