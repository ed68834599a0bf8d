import type { ReactElement, ReactNode } from 'react';
import type { Flag } from '@/lib/api/boards';
import { disputeFlag } from '@/lib/browser/network/account';
import { TextButton } from '@/components/forms/parts';
import { useRequest } from '@/components/forms/use-request';

const REASONS: Readonly<Record<Flag, string>> = {
  copy: 'is very like an earlier run or a stored solution',
  solver: 'has the timing of the arcade’s own solver',
};

interface Props {
  /** The server's id of the run. */
  readonly id: string;
  readonly flag: Flag;
  /** What to call the run, at the start of a sentence. */
  readonly children: ReactNode;
}

/** Says why a run is left out of the fair board, and lets its player ask for a second look. */
export function FlagNote({ id, flag, children }: Props): ReactElement {
  const dispute = useRequest(() => disputeFlag(id));
  return (
    <p aria-live="polite">
      {children} {REASONS[flag]}, so the fair board leaves it out. It is still stored and can be
      watched. {dispute.problem && `Your report was not sent. ${dispute.problem}. `}
      {dispute.isDone ? (
        <b>Sent to the moderators.</b>
      ) : (
        <TextButton onClick={() => dispute.submit()}>This is my own run</TextButton>
      )}
    </p>
  );
}
