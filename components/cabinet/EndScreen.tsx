import type { ReactElement } from 'react';
import { Badges } from '@/components/boards/Badges';
import { DeviceBoard } from '@/components/boards/DeviceBoard';
import { Picture } from '@/components/stage/Picture';
import { Button } from '@/components/ui/Button';
import { Medal } from '@/components/ui/Medal';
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
import { RaceResult } from './Race';
import type { ScreenProps } from './screen-props';
import { Submission } from './Submission';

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
  const { session, view, state, send, finish, onNext, onTakeOver } = props;
  const { result, unranked, entry } = finish;
  const won = result.outcome === 'won';
  const { world } = session.run.store.getState();
  const ending = won ? view.ending?.(world) : null;
  const summary = view.summary?.(world) ?? [];
  const hosted = entry && !session.run.assist && session.board.isHosted;
  const { device, restart } = usePrompts(session.game.about);
  const onward = won && !session.isDemo && onNext !== undefined;

  return (
    <Panel label={won ? 'Victory' : 'Game over'}>
      {ending && <Picture art={ending.art} className={styles.art} />}
      <h2>{won ? (ending?.headline ?? view.verdicts.won) : 'Game over'}</h2>
      {(ending || !won) && <p>{ending?.text ?? view.verdicts.lost}</p>}
      {unranked !== 'lost' && <Standing finish={finish} level={session.listing} />}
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
      {finish.rivals.map((rival, index) => (
        <RaceResult key={index} {...{ finish, rival }} measure={session.listing.terms.measure} />
      ))}
      {unranked === 'demo' && (
        <p>
          That was the {traitsOf(session.listing.id).solvedBy ?? 'solver'}’s run. Can you beat it?
        </p>
      )}
      {unranked === 'too-long' && <p>This run went past two hours, so it is not ranked.</p>}
      {!unranked && session.run.assist && <p>Assisted: this run counts on this device alone.</p>}
      {hosted && (
        <Submission game={session.game.about.id} entry={entry} isFirst={!finish.bestBefore} />
      )}
      {!unranked && !session.board.isHosted && (
        <DeviceBoard
          game={session.game.about}
          level={session.listing}
          most={3}
          linked={props.onRace !== undefined}
        />
      )}
      <Choices>
        {session.isDemo && (
          <Button primary onClick={onTakeOver}>
            Play it yourself
          </Button>
        )}
        {onward && (
          <Button primary onClick={onNext}>
            Next level
          </Button>
        )}
        <Button primary={!onward && !session.isDemo} onClick={() => send({ type: 'restartAsked' })}>
          Restart
        </Button>
        {!onward && onNext && <Button onClick={onNext}>Next level</Button>}
        <WaysOut session={session} />
      </Choices>
      {!won && (
        <Prompt lit={state.hasTag('promptLit')}>
          {device === 'touch' ? 'Tap' : 'Press'} {restart[0]} to try again
        </Prompt>
      )}
    </Panel>
  );
}
