import { useMachine } from '@xstate/react';
import { fromPromise } from 'xstate';
import { requestChart } from '@/machines/screens/request';

export interface Request<Answer> {
  /** Whether its question or form should show. */
  readonly isOpen: boolean;
  readonly isWorking: boolean;
  readonly isDone: boolean;
  readonly answer: Answer | null;
  readonly problem: string | null;
  open(): void;
  submit(value?: string): void;
  close(): void;
}

/** Runs `work` when it is submitted, and never twice at once. */
export function useRequest<Answer>(work: (value: string) => Promise<Answer>): Request<Answer> {
  const [state, send] = useMachine(
    requestChart.provide({
      actors: { work: fromPromise<unknown, string>(async ({ input }) => work(input)) },
    }),
  );
  return {
    isOpen: state.matches('asking') || state.matches('working'),
    isWorking: state.matches('working'),
    isDone: state.matches('done'),
    answer: state.context.answer as Answer | null,
    problem: state.context.problem,
    open: () => send({ type: 'opened' }),
    submit: (value = '') => send({ type: 'submitted', value }),
    close: () => send({ type: 'closed' }),
  };
}
