import { useMachine } from '@xstate/react';
import Link from 'next/link';
import { lazy, Suspense, useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { fromPromise, type SnapshotFrom } from 'xstate';
import type { SignInDialogProps } from '@/components/account/SignInDialog';
import { optional } from '@/components/ui/optional';
import { MASK } from '@/lib/api/boards';
import { ROUTES } from '@/lib/api/routes';
import { useDevice } from '@/lib/browser/input/device';
import { account, ownerNamed } from '@/lib/browser/saves/account';
import type { SentRun } from '@/lib/browser/saves/outbox';
import { nameSkipped } from '@/lib/browser/saves/profile';
import { useSaves, useSlot } from '@/lib/browser/saves/slot';
import type { ScoreEntry } from '@/lib/browser/session/score-entry';
import type { SignInInput } from '@/machines/screens/sign-in';
import { submissionChart, type Placing } from '@/machines/screens/submission';
import { NameForm } from './NameForm';
import styles from './Panel.module.css';

const RunNotes = optional(() => import('@/components/account/RunNotes'));

const CupNote = optional(() => import('@/components/account/CupNote'));

const SignInDialog = lazy<ComponentType<SignInDialogProps>>(() =>
  import('@/components/account/SignInDialog').catch(() => ({
    default: () => (
      <p role="alert">The server cannot be reached. Try later, from the account page.</p>
    ),
  })),
);

interface OutcomeProps {
  readonly state: SnapshotFrom<typeof submissionChart>;
  readonly entry: ScoreEntry;
}

function Outcome({ state, entry }: OutcomeProps): ReactElement {
  const { name, placing, problem } = state.context;
  const isWaiting = useSaves(() => entry.isWaiting(), false);
  const needsSignIn = useSaves(() => entry.needsSignIn(), false);
  const who = (
    <b>
      <bdi>
        {placing && placing.name !== MASK && state.matches({ settled: 'entered' })
          ? placing.name
          : name}
      </bdi>
    </b>
  );
  if (state.matches('sending')) return <>Sending {who}’s run…</>;
  if (state.matches({ settled: 'notBest' })) return <>The board keeps {who}’s best run.</>;
  if (state.matches({ settled: 'skipped' }))
    return <>Your run goes on the leaderboard once you give a name.</>;
  if (state.matches({ settled: 'entered' }) && placing) {
    const { rank, fairRank } = placing;
    if (rank === 0) return <>A moderator has hidden this run, or one just like it.</>;
    return (
      <>
        Verified. {who} is <b>#{fairRank ?? rank}</b> {fairRank ? 'on the board' : 'among all runs'}
        .
      </>
    );
  }
  if (needsSignIn)
    return <>You have been signed out. The run is kept, and goes when {who} signs in.</>;
  return (
    <>
      {problem}. The run is kept{isWaiting ? ', and will be sent later' : ' on this device'}.
    </>
  );
}

function TextButton({ text, onClick }: { text: string; onClick: () => void }): ReactElement {
  return (
    <button type="button" className={styles.textButton} onClick={onClick}>
      {text}
    </button>
  );
}

interface Props {
  readonly game: string;
  readonly entry: ScoreEntry;
  /** Whether it is the device's first run on this board. */
  readonly isFirst: boolean;
}

/** Takes a finished run to the hosted board, asking for a name the first time. A guest may then claim it. */
export function Submission({ game, entry, isFirst }: Props): ReactElement {
  const [state, send] = useMachine(
    submissionChart.provide({
      actions: {
        signRun: (_, name) => entry.sign(name),
        rememberSkip: () => nameSkipped.update(() => true),
      },
      guards: { skippedBefore: () => nameSkipped.read(), isBest: () => entry.isWorthSending() },
      actors: { send: fromPromise<Placing, string>(({ input }) => entry.send(input)) },
    }),
    { input: { name: entry.name } },
  );
  const [dialog, setDialog] = useState<SignInInput | null>(null);
  const player = useSlot(account);
  const isSent = useSaves(() => entry.isSent(), false);
  const isGuests = useSaves(() => entry.isGuests(), true);
  const needsSignIn = useSaves(() => entry.needsSignIn(), false);
  const flagged = useSaves(() => entry.flagged(), undefined);
  // The outbox has got it through, or an account has taken it over. Sending it again enters nothing,
  // and gives its rank.
  useEffect(() => {
    if (isSent) send({ type: 'retried' });
  }, [isSent, send]);
  useEffect(() => {
    if (!isGuests) send({ type: 'ownerChanged' });
  }, [isGuests, send]);

  const { name, placing } = state.context;
  const enterAs = (given: string): void => send({ type: 'named', name: ownerNamed(given).name });
  const askToSignIn = (): void => setDialog({ opening: 'signIn', name: name ?? '' });
  /** A guest's run under the player's own name is left for the takeover to offer. */
  function enterAsPlayer(): void {
    const signedIn = account.read();
    if (!signedIn || !entry.isGuests() || ownerNamed(entry.name ?? '').player) return;
    send({ type: 'switchAsked' });
    enterAs(signedIn.name);
  }

  // With a keyboard the field must have the keys, or the r in a name would restart the game.
  const takesFocus = useDevice() === 'keyboard' || isFirst || name !== null;
  const level = entry.board.level.id;
  const failed = state.matches({ settled: 'failed' });
  const entered = state.matches({ settled: 'entered' }) ? placing : null;
  const sent = entered as SentRun | null;
  const canClaim = !player && isGuests && (entered || state.matches({ settled: 'notBest' }));
  const isMasked = entered?.name === MASK;
  const isUnrankedGuest = entered?.fairRank === null && entered.player === null;
  return (
    <>
      {state.matches('naming') ? (
        <NameForm
          autoFocus={takesFocus}
          onName={enterAs}
          onCancel={() => send({ type: 'cancelled' })}
        >
          {player ? (
            <button
              type="button"
              className={styles.textButton}
              onClick={() => enterAs(player.name)}
            >
              Play as <bdi>{player.name}</bdi>
            </button>
          ) : (
            <TextButton text="Sign in" onClick={askToSignIn} />
          )}
        </NameForm>
      ) : (
        <div className={styles.entry}>
          <p role="status">
            <Outcome {...{ state, entry }} />
          </p>
          <Suspense>
            {sent && (sent.cup ?? sent.practice ?? sent.refusal) && <CupNote {...sent} />}
            {(flagged || isMasked || isUnrankedGuest) && (
              <RunNotes {...{ flagged, isMasked, isUnrankedGuest }} />
            )}
          </Suspense>
          <div className={styles.inline}>
            {canClaim && name && (
              <button
                type="button"
                className={styles.claim}
                onClick={() => setDialog({ opening: 'claimNow', name })}
              >
                Claim this name
              </button>
            )}
            {needsSignIn && <TextButton text="Sign in" onClick={askToSignIn} />}
            {failed && !needsSignIn && (
              <TextButton text="Send again" onClick={() => send({ type: 'retried' })} />
            )}
            <Link
              href={
                sent?.cup ? ROUTES.cupBoard(game, level, sent.cup.id) : ROUTES.board(game, level)
              }
              prefetch={false}
            >
              Leaderboard
            </Link>
            <TextButton
              text={name === null ? 'Give a name' : 'Switch name'}
              onClick={() => send({ type: 'switchAsked' })}
            />
          </div>
        </div>
      )}
      <Suspense>
        {dialog && (
          <SignInDialog {...dialog} onSignedIn={enterAsPlayer} onClose={() => setDialog(null)} />
        )}
      </Suspense>
    </>
  );
}
