import { useState, type ReactElement } from 'react';
import { Problem, TextButton } from '@/components/forms/parts';
import { SoundButton } from '@/components/cabinet/buttons';
import { Button } from '@/components/ui/Button';
import { Invitation } from '@/components/ui/Invitation';
import { Page } from '@/components/ui/Page';
import { ShareLink } from '@/components/ui/ShareLink';
import { useOrigin } from '@/components/ui/use-origin';
import { RACE_LIMITS, type RaceLevel, type RoomView } from '@/lib/api/races';
import { ROUTES } from '@/lib/api/routes';
import type { Loaded } from '@/lib/browser/hooks/use-loaded';
import { ordinal } from '@/lib/engine/display';
import { AskFirst } from './AskFirst';
import { ChangeLevels } from './ChangeLevels';
import { JoinForm } from './JoinForm';
import styles from './Lobby.module.css';
import { NextLevel } from './NextLevel';
import { Podium, rankOf } from './Podium';
import { RacerTable } from './RacerTable';
import type { LoadedLevel, RoomProps } from './room-props';
import { useLateFocus } from './use-late-focus';
import { MISSES, RECONNECTING } from './wording';

export interface LobbyProps extends RoomProps {
  /** The one that is next. */
  readonly level: RaceLevel;
  readonly loaded: Loaded<LoadedLevel>;
}

function headingOf({ phase, next, levels, round }: RoomView): string {
  if (round) return 'A race is on';
  if (phase === 'podium') return 'Final standings';
  return phase === 'results' ? `After level ${next} of ${levels.length}` : 'Live race';
}

/** What the room is waiting for. */
function statusOf({ room, seat }: RoomProps): string {
  const present = room.racers.filter(({ isAway }) => !isAway);
  const ready = present.filter(({ isReady }) => isReady).length;
  if (room.round) return 'Loading the level…';
  if (present.length < RACE_LIMITS.fewestRacers) {
    return `Waiting for ${present.length === 0 ? 'racers' : 'another racer'} to join.`;
  }
  const purpose = room.phase === 'podium' ? ' for a rematch' : '';
  if (ready < present.length) return `${ready} of ${present.length} ready${purpose}.`;
  return seat.isHost ? 'Everyone is ready.' : 'Everyone is ready. The host starts the race.';
}

function Actions(props: LobbyProps): ReactElement {
  const { link, room, seat, own, loaded, problem } = props;
  const canStart = room.racers.filter(({ isReady }) => isReady).length >= RACE_LIMITS.fewestRacers;
  const readyButton = useLateFocus(Boolean(own && loaded.value));
  const word = room.phase === 'podium' ? 'Rematch' : 'Ready';
  return (
    <section className={styles.actions} aria-label="Your part">
      <p role="status">
        {own &&
          own.points > 0 &&
          `You are ${ordinal(rankOf(own, room.racers))}, with ${own.points} points. `}
        {statusOf(props)}
      </p>
      {/* During a round this screen gives way to the race as soon as its level has loaded. */}
      {!own && (!room.round || loaded.error) && <JoinForm {...props} />}
      {own && loaded.value && (
        <Button
          ref={readyButton}
          primary={!own.isReady}
          onClick={() => link.act({ type: 'ready', isReady: !own.isReady })}
        >
          {own.isReady ? 'Not ready' : word}
        </Button>
      )}
      {seat.isHost && canStart && (
        <Button primary onClick={() => link.act({ type: 'start' })}>
          Start now
        </Button>
      )}
      <Problem text={problem} />
    </section>
  );
}

function RoomInvitation({ code }: { code: string }): ReactElement {
  const path = ROUTES.room(code);
  return (
    <section className={styles.invitation} aria-label="Invitation">
      <Invitation {...{ path, code }} entrance={ROUTES.newRace()} codeLabel="Room code" />
      <ShareLink href={useOrigin() + path} />
    </section>
  );
}

function Notes({ room, seat, own, isConnected }: RoomProps): ReactElement {
  const host = room.racers.find(({ isHost }) => isHost);
  const notes = [
    !isConnected && RECONNECTING,
    room.wasInterrupted &&
      'The server restarted during the race, so that level will be raced again. Earlier points are kept.',
    !room.isOpenerHost &&
      host &&
      `The host has left, so ${seat.isHost ? 'you are' : `${host.name} is`} the host now.`,
    own?.entry?.state === 'unplaced' && own.entry.miss !== 'gave-up' && MISSES[own.entry.miss][1],
  ];
  return (
    <div className={styles.notes} role="alert">
      {notes.map((note) => note && <p key={note}>{note}</p>)}
    </div>
  );
}

/** A room between rounds: before the first, after each, and after the last. */
export function Lobby(props: LobbyProps): ReactElement {
  const { link, room, seat, own, loaded } = props;
  const [isChanging, setChanging] = useState(false);
  const canChange = seat.isHost && (room.phase === 'lobby' || room.phase === 'podium');
  return (
    <Page game={loaded.value?.game.about}>
      <div className={styles.lobby} data-phase={room.phase} data-is-host={seat.isHost}>
        <h1>{headingOf(room)}</h1>
        <Notes {...props} />
        <div className={styles.main}>
          {room.phase === 'podium' && <Podium racers={room.racers} />}
          <Actions {...props} />
          {room.phase !== 'podium' && <NextLevel {...props} />}
          <RacerTable {...props} />
          {room.phase === 'podium' && <NextLevel {...props} />}
          <footer>
            <SoundButton />
            {canChange && <Button onClick={() => setChanging(true)}>Change levels</Button>}
            {seat.isHost && room.phase === 'results' && (
              <AskFirst onSure={() => link.act({ type: 'endRound' })}>End the match</AskFirst>
            )}
            {own && own.points === 0 && (
              <TextButton onClick={() => link.act({ type: 'leave' })}>Just watch</TextButton>
            )}
          </footer>
        </div>
        <RoomInvitation code={room.code} />
      </div>
      {canChange && isChanging && <ChangeLevels {...props} onClose={() => setChanging(false)} />}
    </Page>
  );
}
