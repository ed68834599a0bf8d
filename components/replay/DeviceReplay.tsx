import type { ReactElement } from 'react';
import { openLevel } from '@/lib/browser/levels/open-level';
import { ROUTES } from '@/lib/api/routes';
import { LocalBoard } from '@/lib/browser/saves/device-board';
import type { Catalogue } from '@/lib/api/catalogue';
import { loadGame } from '@/lib/games';
import { ReplayLoader } from './ReplayPage';
import { loadReplay, type LoadedReplay } from './load-replay';

interface Props {
  readonly catalogue: Catalogue;
  readonly level: string;
  readonly fragment: string;
  /** The id of a run on this device. */
  readonly run: string;
}

async function loadDeviceReplay({
  catalogue,
  level,
  fragment,
  run: id,
}: Props): Promise<LoadedReplay> {
  const game = await loadGame(catalogue.about.id);
  const { listing, text } = await openLevel(game, catalogue, level, fragment);
  const board = new LocalBoard(game, listing);
  const run = board.runs.read().find((each) => each.id === id);
  if (!run) throw new Error('This device does not have that run');
  const hash = fragment && `#${fragment}`;
  return loadReplay({ ...board.replayOf(run), ...text }, run.name, {
    board: board.isHosted ? ROUTES.board(game.about.id, level) : undefined,
    play: ROUTES.play(game.about.id, level) + hash,
    race: ROUTES.race(game.about.id, level, id) + hash,
  });
}

/** The viewer of a run that this device keeps. It lives on the play page, so it works offline. */
export default function DeviceReplay(props: Props): ReactElement {
  return (
    <ReplayLoader id={`${props.run} ${props.fragment}`} load={() => loadDeviceReplay(props)} />
  );
}
