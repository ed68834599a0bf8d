import { useEffect, useState, type ReactElement } from 'react';
import { Problem } from '@/components/forms/parts';
import cabinet from '@/components/cabinet/Cabinet.module.css';
import { LevelName } from '@/components/cabinet/LevelName';
import { useGameSound } from '@/components/cabinet/use-sound';
import type { GameView } from '@/components/stage/game-view';
import { accentOf } from '@/components/ui/accent';
import { Button } from '@/components/ui/Button';
import type { Racer } from '@/lib/api/races';
import { useAnimationFrame } from '@/lib/browser/hooks/use-animation-frame';
import type { RunStore } from '@/lib/play/run-store';
import { AskFirst } from './AskFirst';
import { JoinForm } from './JoinForm';
import { RemoveButton } from './RacerTable';
import { RaceScene } from './RaceScene';
import styles from './Round.module.css';
import type { RoundProps } from './room-props';
import { Countdown, noteOn, RoundStatus } from './RoundStatus';

/** How many games can be drawn at once and still be made out. A larger field takes turns. */
const screensThatFit = (): number => (innerWidth < 700 || innerHeight < 500 ? 1 : 4);
const TURN_MS = 8000;

/** Those who are still racing, a screenful at a time. Their places on the screen do not change with the order. */
function takingTurns({ room, round, now, own }: RoundProps): Racer[] {
  const others = room.racers.filter((racer) => racer.entry !== null && racer !== own);
  const size = screensThatFit();
  const racing = others.filter(({ entry }) => entry?.state === 'racing');
  const field = others.length <= size || racing.length === 0 ? others : racing;
  if (field.length <= size) return field;
  const first = Math.max(0, Math.floor((now - round.startsAt) / TURN_MS)) * size;
  return [...field, ...field].slice(first % field.length).slice(0, size);
}

function Sound({ view, store }: { view: GameView; store: RunStore }): null {
  useGameSound(view, store, { music: true, effects: true });
  return null;
}

/** A round as a spectator or a projector sees it: one racer's game, or everyone's. */
export function Watching(props: RoundProps): ReactElement {
  const { link, room, round, seat, own, level, loaded, live, order, problem } = props;
  const [followedId, follow] = useState<number | null>(null);
  const followed = order.find(({ id }) => id === followedId);
  const shown = followed ? [followed] : takingTurns(props);
  const shownIds = shown.map(({ id }) => id).join();
  useEffect(() => live.show(shownIds.split(',').map(Number)), [live, shownIds]);
  useAnimationFrame(true, (elapsedMs) => live.frame(elapsedMs, link.now() - round.startsAt));
  const heard = shown.length === 1 && shown[0] ? live.runOf(shown[0].id) : undefined;

  return (
    <main
      className={`${cabinet.cabinet} ${styles.watching}`}
      style={accentOf(loaded.game.about)}
      data-screen="watch"
    >
      <div className={cabinet.screen}>
        <div className={styles.screens} data-count={shown.length}>
          {shown.map((racer) => {
            const store = live.runOf(racer.id)?.store;
            return (
              <figure key={racer.id}>
                <div>{store && <RaceScene view={loaded.view} store={store} />}</div>
                <figcaption>
                  {order.indexOf(racer) + 1}. <bdi>{racer.name}</bdi>
                </figcaption>
              </figure>
            );
          })}
        </div>
        {heard && <Sound view={loaded.view} store={heard.store} />}
        <RoundStatus {...props} />
      </div>
      <div className={cabinet.front}>
        <Countdown {...props} />
      </div>
      <aside className={cabinet.sidebar}>
        <header>
          Level {room.next + 1} of {room.levels.length} · Room <b>{room.code}</b>
          <LevelName name={level.name} />
        </header>
        {!own && !seat.isHost && <JoinForm {...props} />}
        <Problem text={problem} />
        <ol className={styles.field} aria-label="Running order">
          {order.map((racer, place) => (
            <li key={racer.id}>
              <button
                type="button"
                aria-pressed={racer === followed}
                onClick={() => follow(racer === followed ? null : racer.id)}
              >
                <i>{place + 1}</i>
                <bdi>{racer.name}</bdi>
                <span>{noteOn(racer, order[0], props)}</span>
              </button>
              {seat.isHost && racer !== own && <RemoveButton {...{ link, racer }} />}
            </li>
          ))}
        </ol>
        <footer>
          {followed ? (
            <Button onClick={() => follow(null)}>Watch all</Button>
          ) : (
            <small>Pick a name to follow that racer.</small>
          )}
          {seat.isHost && room.phase === 'racing' && (
            <AskFirst onSure={() => link.act({ type: 'endRound' })}>End the round</AskFirst>
          )}
        </footer>
      </aside>
    </main>
  );
}
