import type { ReactElement } from 'react';
import { openLevel } from '@/lib/browser/open-level';
import { ROUTES } from '@/lib/browser/routes';
import { LocalBoard } from '@/lib/browser/saves/runs';
import type { Catalogue } from '@/lib/engine/catalogue';
import { loadGame } from '@/lib/games';
import { Theatre } from './ReplayPage';
import { showReplay, type Showing } from './showing';

interface Props {
  readonly catalogue: Catalogue;
  readonly level: string;
  readonly fragment: string;
  /** The id of a run on this device. */
  readonly run: string;
}

async function showDeviceRun({ catalogue, level, fragment, run: id }: Props): Promise<Showing> {
  const game = await loadGame(catalogue.about.id);
  const { listing, text } = await openLevel(game, catalogue, level, fragment);
  const board = new LocalBoard(game, listing);
  const run = board.runs.read().find((each) => each.id === id);
  if (!run) throw new Error('This device does not have that run');
  const hash = fragment && `#${fragment}`;
  return showReplay({ ...board.replayOf(run), ...text }, run.name, {
    board: board.isHosted ? ROUTES.board(game.about.id, level) : undefined,
    play: ROUTES.play(game.about.id, level) + hash,
    race: ROUTES.race(game.about.id, level, id) + hash,
  });
}

/** The viewer of a run that this device keeps. It lives on the play page, so it works offline. */
export default function DeviceReplay(props: Props): ReactElement {
  return <Theatre id={`${props.run} ${props.fragment}`} load={() => showDeviceRun(props)} />;
}
