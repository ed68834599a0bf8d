import type { ReactElement } from 'react';
import { loadGameWithView } from '@/components/games';
import type { Catalogue } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { openLevel, openVersion } from '@/lib/browser/levels/open-level';
import { LevelHistory } from '@/lib/browser/saves/level-history';
import { loadReplay, type LoadedReplay } from './load-replay';
import { ReplayLoader } from './ReplayPage';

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
  const { game } = await loadGameWithView(catalogue.about.id);
  const address = { game, catalogue, id: level, fragment };
  const found = new LevelHistory(game.about.id, (await openLevel(address)).listing).findRun(id);
  if (!found) throw new Error('This device does not have that run');
  const { board, run } = found;
  const { text } = await openVersion(address, board.level);
  const hash = fragment && `#${fragment}`;
  return loadReplay({ ...board.replayOf(run), ...text }, run.name, {
    board: board.isHosted ? ROUTES.board(game.about.id, level) : undefined,
    race: ROUTES.against(game.about.id, level, id) + hash,
  });
}

/** The viewer of a run that this device keeps. It lives on the play page, so it works offline. */
export default function DeviceReplay(props: Props): ReactElement {
  return (
    <ReplayLoader id={`${props.run} ${props.fragment}`} load={() => loadDeviceReplay(props)} />
  );
}
