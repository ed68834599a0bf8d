import { Suspense, useState, type ReactElement } from 'react';
import { Badges } from '@/components/boards/Badges';
import { Picture } from '@/components/stage/Picture';
import { Button } from '@/components/ui/Button';
import { Medal } from '@/components/ui/Medal';
import { optional } from '@/components/ui/optional';
import { useEntrance } from '@/components/ui/use-entrance';
import type { Listing } from '@/lib/api/catalogue';
import { awardFor, AWARDS, describeMark, type Award as Metal } from '@/lib/api/awards';
import { traitsOf } from '@/lib/api/level-source';
import { usePrompts } from '@/lib/browser/input/prompts';
import type { Finish } from '@/lib/browser/session/session';
import { formatGap, formatMeasure, formatTime } from '@/lib/engine/display';
import { compareRuns } from '@/lib/engine/ranking';
import { WaysOut } from './buttons';
import { Choices, Panel, Prompt } from './Panel';
import styles from './Panel.module.css';
import type { ScreenProps } from './screen-props';
import { ShareButton } from './ShareButton';
import { Submission } from './Submission';

const DeviceBoard = optional(async () => ({
  default: (await import('@/components/boards/DeviceBoard')).DeviceBoard,
}));

const RaceResult = optional(() => import('./rivals/RaceResult'));

const LikeButton = optional(() => import('./PickButtons'));

function GapToBest({ finish, level }: { finish: Finish; level: Listing }): ReactElement {
  const { result, bestBefore, entry } = finish;
  const kind = entry?.isAssisted ? 'assisted ' : '';
  if (!bestBefore) {
    const isFirstOfAll = entry?.board.runs.read().length === 1;
    return (
      <b className={styles.better}>
        Your first {isFirstOfAll ? '' : kind || 'unassisted '}result here.
      </b>
    );
  }
  const first = level.terms.measure;
  const gap = formatGap(first, result, bestBefore);
  const order = compareRuns(first, result, bestBefore);
  if (order < 0)
    return (
      <b className={styles.better}>
        New {kind}best, by {gap}!
      </b>
    );
  return <b>{order === 0 ? `Exactly your ${kind}best.` : `${gap} behind your ${kind}best.`}</b>;
}

function Award({ metal }: { metal: Metal }): ReactElement {
  const medal = useEntrance<HTMLSpanElement>('scale(2.2) rotate(-25deg)', {
    duration: 0.7,
    bounce: 0.5,
  });
  return (
    <span ref={medal}>
      <Medal metal={metal} />
    </span>
  );
}

/** The figure that the board ranks by, its medal, and what the next medal asks. */
function Standing({ finish, level }: { finish: Finish; level: Listing }): ReactElement {
  const { result } = finish;
  const { measure } = level.terms;
  const metal = awardFor(level, result);
  const above = AWARDS[(metal ? AWARDS.indexOf(metal) : AWARDS.length) - 1];
  const mark = above && describeMark(level, above);
  return (
    <>
      <p className={styles.result}>
        {metal && <Award metal={metal} />}
        {formatMeasure(measure, result[measure])}
        {measure !== 'ticks' && <small>in {formatTime(result.ticks)}</small>}
      </p>
      <p>
        {!finish.unranked && <GapToBest finish={finish} level={level} />}
        {mark && ` For ${above === 'author' ? 'the author’s medal' : above}: ${mark}.`}
      </p>
    </>
  );
}

/** Victory and game over. Either may be a ranked run, as the level's terms say. */
export function EndScreen(props: ScreenProps & { finish: Finish }): ReactElement {
  const { session, view, state, send, finish, onNext, onStopDemo, challenge, Watch } = props;
  const { nextLabel = 'Next level' } = props;
  const { result, unranked, entry } = finish;
  const won = result.outcome === 'won';
  const { world } = session.run.store.getState();
  const ending = won ? view.ending?.(world) : null;
  const summary = view.summary?.(world) ?? [];
  const hosted = entry && !session.run.assist && session.board.isHosted;
  const { device, restart } = usePrompts(session.game.about);
  /** Counts the times that the run has been sent from the Share dialog, which `Submission` must then show. */
  const [shares, setShares] = useState(0);
  const isReply = Boolean(challenge && hosted && won);
  const onward = won && !session.isDemo && onNext !== undefined;
  const share = hosted && (
    <ShareButton {...{ session, entry }} primary={isReply} onSent={() => setShares(shares + 1)}>
      {challenge ? 'Send it back' : 'Challenge a friend'}
    </ShareButton>
  );

  return (
    <Panel label={won ? 'Victory' : 'Game over'}>
      {ending && <Picture art={ending.art} className={styles.art} />}
      <h2>{won ? (ending?.headline ?? view.verdicts.won) : 'Game over'}</h2>
      {(ending || !won) && <p>{ending?.text ?? view.verdicts.lost}</p>}
      {(won || (unranked !== 'lost' && unranked !== 'practice')) && (
        <Standing finish={finish} level={session.listing} />
      )}
      {summary.length > 0 && (
        <ul className={styles.summary}>
          {summary.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {!unranked && session.listing.badges && (
        <p>
          <Badges view={view} level={session.listing} named />
        </p>
      )}
      {unranked === 'lost' && result.score > 0 && (
        <p>
          {formatMeasure('score', result.score)} points in {formatTime(result.ticks)}
        </p>
      )}
      <Suspense>
        {finish.rivals.length > 0 && (
          <RaceResult finish={finish} measure={session.listing.terms.measure} />
        )}
      </Suspense>
      {unranked === 'practice' && <p>That was practice, so it is not ranked.</p>}
      {unranked === 'demo' && (
        <p>
          That was the {traitsOf(session.listing.id).solvedBy ?? 'solver'}’s run. Can you beat it?
        </p>
      )}
      {unranked === 'too-long' && <p>This run went past two hours, so it is not ranked.</p>}
      {!unranked && session.run.assist && <p>Assisted: this run counts on this device alone.</p>}
      {hosted && (
        <Submission
          key={shares}
          game={session.game.about.id}
          entry={entry}
          isFirst={!finish.bestBefore}
        />
      )}
      {!unranked && !session.board.isHosted && (
        <Suspense>
          <DeviceBoard
            game={session.game.about}
            level={session.listing}
            most={3}
            linked={props.onRace !== undefined}
          />
        </Suspense>
      )}
      <Choices>
        {session.isDemo && (
          <Button primary onClick={onStopDemo}>
            Play it yourself
          </Button>
        )}
        {onward && (
          <Button primary onClick={onNext}>
            {nextLabel}
          </Button>
        )}
        {isReply && share}
        <Button
          primary={!onward && !isReply && !session.isDemo}
          onClick={() => send({ type: 'restartAsked' })}
        >
          Restart
        </Button>
        {!onward && onNext && <Button onClick={onNext}>{nextLabel}</Button>}
        {Watch && session.isKept && unranked !== 'too-long' && (
          <Button onClick={() => send({ type: 'watchAsked' })}>Watch</Button>
        )}
        {!isReply && share}
        <Suspense>{session.options.onAttempt && <LikeButton id={session.listing.id} />}</Suspense>
        <WaysOut {...props} />
      </Choices>
      {!won && (
        <Prompt lit={state.hasTag('promptLit')}>
          {device === 'touch' ? 'Tap' : 'Press'} {restart[0]} to try again
        </Prompt>
      )}
    </Panel>
  );
}
