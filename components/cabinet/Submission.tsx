import { useMachine } from '@xstate/react';
import Link from 'next/link';
import { useEffect, type ReactElement } from 'react';
import { fromPromise } from 'xstate';
import { ROUTES } from '@/lib/api/routes';
import { outbox } from '@/lib/browser/saves/outbox';
import { playerName } from '@/lib/browser/saves/profile';
import { useSaves } from '@/lib/browser/saves/slot';
import { ScoreEntry } from '@/lib/browser/session/score-entry';
import { submissionChart } from '@/machines/screens/submission';
import { NameForm } from './NameForm';
import styles from './Panel.module.css';

interface Props {
  readonly game: string;
  readonly entry: ScoreEntry;
  /** Whether asking for a first name takes the keyboard. If not, R still restarts. */
  readonly insist: boolean;
}

/** Takes a finished run to the hosted board, asking for a name the first time. */
export function Submission({ game, entry, insist }: Props): ReactElement {
  const [state, send] = useMachine(
    submissionChart.provide({
      actions: { signRun: (_, name) => entry.sign(name) },
      guards: { isBest: ({ context }) => entry.isWorthSending(context.name ?? '') },
      actors: { send: fromPromise(({ input }) => entry.send(input)) },
    }),
    { input: { name: playerName.read() } },
  );

  const failed = state.matches({ settled: 'failed' });
  const isWaiting = useSaves(() => outbox.read().length > 0, false);
  const isSent = useSaves(() => entry.isSent(), false);
  // The outbox has got it through. Sending it again enters nothing, and gives its rank.
  useEffect(() => {
    if (isSent) send({ type: 'retried' });
  }, [isSent, send]);

  const { name, rank, problem } = state.context;
  if (state.matches('naming')) {
    return (
      <NameForm
        autoFocus={insist || name !== null}
        onName={(given) => send({ type: 'named', name: given })}
        onCancel={() => send({ type: 'cancelled' })}
      />
    );
  }

  const who = (
    <b>
      <bdi>{name}</bdi>
    </b>
  );
  return (
    <div className={styles.entry}>
      <p role="status">
        {state.matches('sending') && <>Sending {who}’s run…</>}
        {state.matches({ settled: 'entered' }) && (
          <>
            Verified. {who} is <b>#{rank}</b> on the board.
          </>
        )}
        {state.matches({ settled: 'notBest' }) && <>The board keeps {who}’s best run.</>}
        {failed &&
          `${problem}. The run is kept${isWaiting ? ', and will be sent later' : ' on this device'}.`}
      </p>
      <div className={styles.inline}>
        {failed && (
          <button
            type="button"
            className={styles.textButton}
            onClick={() => send({ type: 'retried' })}
          >
            Send again
          </button>
        )}
        <Link href={ROUTES.board(game, entry.board.level.id)} prefetch={false}>
          Leaderboard
        </Link>
        <button
          type="button"
          className={styles.textButton}
          onClick={() => send({ type: 'switchAsked' })}
        >
          Switch name
        </button>
      </div>
    </div>
  );
}
