import { useState, type ReactElement } from 'react';
import { TextButton } from '@/components/forms/parts';
import { pointsForPlace } from '@/lib/api/cups';
import type { RaceLevel, Racer } from '@/lib/api/races';
import { ROUTES } from '@/lib/api/routes';
import { ordinal } from '@/lib/engine/display';
import { rankOf } from './Podium';
import styles from './RacerTable.module.css';
import type { RoomProps } from './room-props';
import { describeEntry } from './wording';

/** It asks once, since a removed racer cannot come back. */
export function RemoveButton({
  link,
  racer,
}: Pick<RoomProps, 'link'> & { racer: Racer }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const remove = (): void => link.act({ type: 'remove', racer: racer.id });
  return (
    <TextButton
      aria-label={`${isAsking ? 'Yes, remove' : 'Remove'} ${racer.name}`}
      onClick={isAsking ? remove : () => setAsking(true)}
      onBlur={() => setAsking(false)}
    >
      {isAsking ? 'Remove?' : '✕'}
    </TextButton>
  );
}

function LastResult({ racer: { entry }, level }: { racer: Racer; level: RaceLevel }): ReactElement {
  if (entry?.state !== 'placed') return <small>{entry ? describeEntry(entry, level) : ''}</small>;
  return (
    <small>
      {ordinal(entry.place)}, {/* A tab of its own keeps this one in the room. */}
      <a href={ROUTES.replay(entry.run)} target="_blank">
        {describeEntry(entry, level)}
      </a>{' '}
      <ins>+{pointsForPlace(entry.place)}</ins>
    </small>
  );
}

/** Who is in the room: whether they are ready and, once there has been a round, how they stand. */
export function RacerTable({ link, room, seat, own }: RoomProps): ReactElement {
  const hasStandings = room.phase === 'results' || room.phase === 'podium';
  const lastLevel = room.levels.at(room.next - 1) as RaceLevel;
  return (
    <ol className={styles.racers} aria-label="Racers" data-standings={hasStandings}>
      {room.racers
        .toSorted((a, b) => b.points - a.points)
        .map((racer) => (
          <li key={racer.id} data-own={racer === own} data-away={racer.isAway}>
            {hasStandings && <i>{racer.points > 0 ? rankOf(racer, room.racers) : '–'}</i>}
            <span>
              <bdi>{racer.name}</bdi>
              {racer.isHost && <em>host</em>}
              {hasStandings && <LastResult racer={racer} level={lastLevel} />}
            </span>
            {racer.isReady && <mark>Ready</mark>}
            {racer.isAway && <em>away</em>}
            {hasStandings && <b>{racer.points}</b>}
            {seat.isHost && racer !== own && <RemoveButton {...{ link, racer }} />}
          </li>
        ))}
    </ol>
  );
}
