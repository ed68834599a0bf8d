import { useLinkStatus } from 'next/link';
import { useEffect, useEffectEvent } from 'react';

/** Goes inside a link, and reports when the link starts and stops waiting for its page. */
export function WhileLeaving({ onChange }: { onChange: (isLeaving: boolean) => void }): null {
  const { pending } = useLinkStatus();
  const report = useEffectEvent(onChange);
  useEffect(() => {
    if (!pending) return;
    report(true);
    return () => report(false);
  }, [pending]);
  return null;
}
