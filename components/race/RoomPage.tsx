'use client';

import { useMachine } from '@xstate/react';
import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { loadGameWithView } from '@/components/games';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Page } from '@/components/ui/Page';
import type { RaceLevel } from '@/lib/api/races';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { openText } from '@/lib/browser/levels/open-level';
import { fetchLevelText } from '@/lib/browser/network/api';
import { RoomLink } from '@/lib/browser/race/room-link';
import { loadMeter } from '@/lib/games/meters';
import { visitChart, type Farewell } from '@/machines/races/visit';
import { Lobby } from './Lobby';
import type { LoadedLevel, RoomProps } from './room-props';
import { RoundScreen } from './RoundScreen';

async function loadLevel({ game: gameId, id, hash, rules }: RaceLevel): Promise<LoadedLevel> {
  const [{ game, view }, text] = await Promise.all([
    loadGameWithView(gameId),
    fetchLevelText(gameId, id, hash),
  ]);
  const level = openText(game, id, { ...text, rules });
  const [meter] = await Promise.all([loadMeter(game, level.course), view.prepare?.(level.course)]);
  return { game, view, meter, ...level };
}

/** The level that is next is loaded while the room waits, so that nobody starts late. */
function InRoom(props: RoomProps): ReactElement {
  const { levels, next, round } = props.room;
  const level = levels[next] as RaceLevel;
  const loaded = useLoaded(`${level.game} ${level.id} ${level.hash}`, () => loadLevel(level));
  if (round && loaded.value) {
    const key = `${round.id} ${props.own?.entry ? props.own.id : ''}`;
    return <RoundScreen key={key} {...props} {...{ round, level }} loaded={loaded.value} />;
  }
  return <Lobby {...props} {...{ level, loaded }} />;
}

const TITLES: Readonly<Record<string, string>> = {
  unknown: 'No such room',
  removed: 'You were removed',
  replaced: 'Open elsewhere',
};

function Dismissed({ why, message }: Farewell): ReactElement {
  const actions = (
    <>
      {(why === 'replaced' || why === 'refused') && (
        <Button primary onClick={() => location.reload()}>
          {why === 'replaced' ? 'Race here instead' : 'Try again'}
        </Button>
      )}
      <ButtonLink href={ROUTES.newRace()}>Another room</ButtonLink>
    </>
  );
  return (
    <Notice title={TITLES[why] ?? 'Not let in'} actions={actions}>
      {message}.
    </Notice>
  );
}

export function RoomPage({
  code,
  games,
}: Pick<RoomProps, 'games'> & { code: string }): ReactElement {
  const [link] = useState(() => new RoomLink(code));
  const [visit, send] = useMachine(visitChart);
  useEffect(() => link.open(send), [link, send]);
  const { view: room, seat, problem } = useStore(link.state);

  const isConnected = visit.matches('present');
  if (room && seat && (isConnected || visit.matches('reconnecting'))) {
    const own = room.racers.find(({ id }) => id === seat.racer);
    return <InRoom {...{ games, link, room, seat, own, problem, isConnected }} />;
  }
  const { farewell } = visit.context;
  return (
    <Page>
      {farewell ? (
        <Dismissed {...farewell} />
      ) : (
        <Notice title="Live race">
          {visit.matches('unreachable')
            ? 'The room is not answering. The server may be down or full, or this network may block WebSockets. Still trying…'
            : 'Finding the room…'}
        </Notice>
      )}
    </Page>
  );
}
