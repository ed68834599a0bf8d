import { useEffect, useEffectEvent, useState } from 'react';

export interface Loaded<Value> {
  readonly value?: Value;
  /** Why it could not be loaded. With neither this nor a value, it is on its way. */
  readonly error?: string;
  retry(): void;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Calls `load` once for each `key`, and never shows the answer for another key. */
export function useLoaded<Value>(key: string, load: () => Promise<Value>): Loaded<Value> {
  const [tries, setTries] = useState(0);
  const [answer, setAnswer] = useState<{
    request: string;
    value?: Value;
    error?: string;
    isStale?: boolean;
  }>();
  const request = `${tries}:${key}`;
  const start = useEffectEvent(load);

  useEffect(() => {
    let wanted = true;
    start().then(
      (value) => wanted && setAnswer({ request, value }),
      (error: unknown) =>
        wanted &&
        setAnswer({
          request,
          error: messageOf(error),
          isStale: error instanceof Error && error.name === 'ChunkLoadError',
        }),
    );
    return () => {
      wanted = false;
    };
  }, [request]);

  // A missing script was part of an earlier release, so only a reload can help.
  const retry = (): void => (answer?.isStale ? location.reload() : setTries(tries + 1));
  return { ...(answer?.request === request ? answer : {}), retry };
}
