import { useMachine } from '@xstate/react';
import Link from 'next/link';
import { useEffect, type ReactElement } from 'react';
import { fromPromise } from 'xstate';
import { ROUTES } from '@/lib/api/routes';
import { useDevice } from '@/lib/browser/input/device';
import { nameSkipped, playerName } from '@/lib/browser/saves/profile';
import { useSaves } from '@/lib/browser/saves/slot';
import { ScoreEntry } from '@/lib/browser/session/score-entry';
import { submissionChart } from '@/machines/screens/submission';
import { NameForm } from './NameForm';
import styles from './Panel.module.css';

interface Props {
  readonly game: string;
  readonly entry: ScoreEntry;
  /** Whether it is the device's first run on this board. */
  readonly isFirst: boolean;
}

/** Takes a finished run to the hosted board, asking for a name the first time. */
export function Submission({ game, entry, isFirst }: Props): ReactElement {
  const [state, send] = useMachine(
    submissionChart.provide({
      actions: {
        signRun: (_, name) => entry.sign(name),
        rememberSkip: () => nameSkipped.update(() => true),
      },
      guards: {
        skippedBefore: () => nameSkipped.read(),
        isBest: ({ context }) => entry.isWorthSending(context.name ?? ''),
      },
      actors: { send: fromPromise(({ input }) => entry.send(input)) },
    }),
    { input: { name: playerName.read() } },
  );

  const failed = state.matches({ settled: 'failed' });
  const isWaiting = useSaves(() => entry.isWaiting(), false);
  const isSent = useSaves(() => entry.isSent(), false);
  // The outbox has got it through. Sending it again enters nothing, and gives its rank.
  useEffect(() => {
    if (isSent) send({ type: 'retried' });
  }, [isSent, send]);

  const { name, rank, problem } = state.context;
  // With a keyboard the field must have the keys, or the r in a name would restart the game.
  const takesFocus = useDevice() === 'keyboard' || isFirst || name !== null;
  if (state.matches('naming')) {
    return (
      <NameForm
        autoFocus={takesFocus}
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
        {state.matches({ settled: 'skipped' }) &&
          'Your run goes on the leaderboard once you give a name.'}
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
          {name === null ? 'Give a name' : 'Switch name'}
        </button>
      </div>
    </div>
  );
}
