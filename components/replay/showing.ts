/** Getting a run ready to watch, from wherever it is kept. */

import { loadCartridge } from '@/components/games';
import type { GameView } from '@/components/games/view';
import { fetchLevelText, fetchReplay } from '@/lib/browser/api';
import { Playback } from '@/lib/browser/playback';
import { ROUTES } from '@/lib/browser/routes';
import type { RunSummary } from '@/lib/engine/board';
import { readCourse, type Course } from '@/lib/engine/course';
import { checkReplaySize, readReplayFile, type Replay } from '@/lib/engine/replay';
import { decodeText } from '@/lib/engine/text/decode';

export interface Showing {
  readonly view: GameView;
  readonly playback: Playback;
  readonly course: Course;
  /** It carries its level, so that a download plays anywhere. */
  readonly replay: Replay;
  readonly player: string | null;
  readonly links: Partial<Readonly<Record<'board' | 'play' | 'race' | 'share', string>>>;
}

export async function showReplay(
  given: Replay,
  player: Showing['player'] = null,
  links: Showing['links'] = {},
): Promise<Showing> {
  const { game, view } = await loadCartridge(given.game);
  const { files, index } = given.files
    ? { ...given, files: given.files }
    : await fetchLevelText(given.game, given.level, given.levelHash);
  const course = readCourse(game, files, index);
  const playback = await Playback.load(game, course, given);
  return { view, playback, course, replay: { ...given, files, index }, player, links };
}

/** `offered` says whether the run's level can still be played here. */
export async function showHosted(run: RunSummary, offered: boolean): Promise<Showing> {
  const { id, game, level, name } = run;
  const onward = {
    board: ROUTES.board(game, level),
    play: ROUTES.play(game, level),
    race: ROUTES.race(game, level, id),
  };
  return showReplay(await fetchReplay(id), name, {
    ...(offered && onward),
    share: ROUTES.replay(id),
  });
}

export async function showFile(file: File): Promise<Showing> {
  checkReplaySize(file.size);
  return showReplay(readReplayFile(decodeText(new Uint8Array(await file.arrayBuffer()))));
}
