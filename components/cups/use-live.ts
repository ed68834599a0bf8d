import { useMachine } from '@xstate/react';
import { fromPromise } from 'xstate';
import { livePageChart } from '@/machines/screens/live-page';

export interface Live<Value> {
  readonly value: Value;
  /** Why the last load failed, if it did. `value` is then an older one. */
  readonly problem: string | null;
  /** Loads it at once. */
  reload(): void;
}

export function useLive<Value>(
  first: Value,
  load: () => Promise<Value>,
  everyMs: number,
): Live<Value> {
  const [state, send] = useMachine(
    livePageChart.provide({
      guards: { isVisible: () => !document.hidden },
      actors: { load: fromPromise<unknown>(load) },
    }),
    { input: { value: first, everyMs } },
  );
  const { value, problem } = state.context;
  return { value: value as Value, problem, reload: () => send({ type: 'changed' }) };
}
