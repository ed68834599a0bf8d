import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from '@/lib/engine/refusal';

export interface Loaded<Value> {
  readonly value?: Value;
  /** Why it could not be loaded. With neither this nor a value, it is on its way. */
  readonly error?: string;
  retry(): void;
}

/** A request has a deadline of its own, but a script that is being imported has none. */
const DEADLINE_MS = 20_000;

/** Calls `load` once for each `key`, and never shows the answer for another key. */
export function useLoaded<Value>(key: string, load: () => Promise<Value>): Loaded<Value> {
  const [tries, setTries] = useState(0);
  const [answer, setAnswer] = useState<{
    request: string;
    value?: Value;
    error?: string;
    needsReload?: boolean;
  }>();
  const request = `${tries}:${key}`;
  const start = useEffectEvent(load);

  useEffect(() => {
    let wanted = true;
    const late = { request, error: 'The server is not answering', needsReload: true };
    // If the value comes after all, it replaces the error.
    const deadline = setTimeout(() => setAnswer(late), DEADLINE_MS);
    start()
      .finally(() => clearTimeout(deadline))
      .then(
        (value) => wanted && setAnswer({ request, value }),
        (error: unknown) =>
          wanted &&
          setAnswer({
            request,
            error: messageOf(error),
            needsReload: error instanceof Error && error.name === 'ChunkLoadError',
          }),
      );
    return () => {
      wanted = false;
      clearTimeout(deadline);
    };
  }, [request]);

  // A page never asks twice for a script that hung, or that was part of an earlier release.
  const retry = (): void => (answer?.needsReload ? location.reload() : setTries(tries + 1));
  return { ...(answer?.request === request ? answer : {}), retry };
}
