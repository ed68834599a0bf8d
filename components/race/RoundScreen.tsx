import { useEffect, useState, type ReactElement } from 'react';
import { useCountdownBeep } from '@/components/cabinet/use-sound';
import type { Racer } from '@/lib/api/races';
import { keepRaceRun } from '@/lib/browser/race/keep-run';
import { LiveRound } from '@/lib/play/live-round';
import { Racing } from './Racing';
import type { RoundProps } from './room-props';
import { Watching } from './Watching';

type Props = Omit<RoundProps, 'live' | 'order' | 'now'>;

const REDRAW_MS = 200;
/** How long a racer's own finish plays out before they watch the others. */
const OUTRO_MS = 2000;

/** By time, whoever has finished is in front. By score, a finished run may still be passed. */
function inOrder({ room, level }: Props, live: LiveRound): Racer[] {
  const tier = ({ entry }: Racer): number => {
    if (entry?.state === 'unplaced') return 2;
    return level.wonBy === 'time' && entry?.state !== 'racing' ? 0 : 1;
  };
  const placeOf = ({ entry }: Racer): number =>
    level.wonBy === 'time' && entry?.state === 'placed' ? entry.place : Number.MAX_SAFE_INTEGER;
  return room.racers
    .filter(({ entry }) => entry !== null)
    .sort((a, b) => tier(a) - tier(b) || placeOf(a) - placeOf(b) || live.compare(a.id, b.id));
}

/** A round, from its countdown to its end: one's own game while racing, and otherwise the others'. */
export function RoundScreen(props: Props): ReactElement {
  const { link, room, round, own, loaded } = props;
  const [live] = useState(() => {
    const tapes = link.tapesOf(round.id);
    const entrants = room.racers
      .filter(({ entry }) => entry !== null)
      .map(({ id, name }) => ({ id, name, tape: tapes.of(id) }));
    return new LiveRound(loaded, entrants, own?.entry?.state === 'racing' ? own.id : null);
  });
  useEffect(() => live.keepOnly(room.racers.map(({ id }) => id)), [live, room.racers]);

  const [now, setNow] = useState(() => link.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(link.now()), REDRAW_MS);
    return () => clearInterval(timer);
  }, [link]);
  useCountdownBeep(Math.max(0, Math.ceil((round.startsAt - now) / 1000)));

  const isRacing = own?.entry?.state === 'racing';
  const [isPlaying, setPlaying] = useState(isRacing);
  const isOver = room.phase === 'judging';
  useEffect(() => {
    if (isRacing || isOver) return;
    const timer = setTimeout(() => setPlaying(false), OUTRO_MS);
    return () => clearTimeout(timer);
  }, [isRacing, isOver]);

  const hostedId = own?.entry?.state === 'placed' ? own.entry.run : undefined;
  const name = own?.name;
  useEffect(() => {
    if (!hostedId || !name || !live.own) return;
    keepRaceRun(loaded.game, loaded.listing, live.own, { name, hostedId });
  }, [hostedId, name, live, loaded]);

  const shown = { ...props, live, now, order: inOrder(props, live) };
  return isPlaying && own && live.own ? (
    <Racing {...shown} own={own} run={live.own} />
  ) : (
    <Watching {...shown} />
  );
}
