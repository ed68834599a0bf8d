/** Getting a run ready to watch, from wherever it is kept. */

import { loadGameWithView } from '@/components/games';
import type { GameView } from '@/components/stage/game-view';
import { MASK, type RunSummary } from '@/lib/api/boards';
import { ROUTES } from '@/lib/api/routes';
import { fetchLevelText, fetchReplay } from '@/lib/browser/network/api';
import { type Course } from '@/lib/engine/course';
import { readPlayed } from '@/lib/engine/readings';
import { checkReplaySize, readReplayFile, type Replay } from '@/lib/engine/replay';
import { Playback } from '@/lib/play/playback';

export interface LoadedReplay {
  readonly view: GameView;
  readonly playback: Playback;
  readonly course: Course;
  /** It carries its level, so that a download plays anywhere. */
  readonly replay: Replay;
  readonly player: string | null;
  /** Set for a run that the server holds. */
  readonly hosted?: RunSummary;
  readonly links: Partial<Readonly<Record<'board' | 'race' | 'share', string>>>;
}

export async function loadReplay(
  given: Replay,
  player: LoadedReplay['player'] = null,
  links: LoadedReplay['links'] = {},
): Promise<LoadedReplay> {
  const { game, view } = await loadGameWithView(given.game);
  const carried = given.files
    ? { files: given.files, index: given.index }
    : await fetchLevelText(given.game, given.level, given.levelHash);
  const { course, text } = readPlayed(game, carried, given.levelHash);
  const playback = await Playback.load(game, course, given);
  await view.prepare?.(course);
  return { view, playback, course, replay: { ...given, ...text }, player, links };
}

export interface HostedRun {
  readonly run: RunSummary;
  /** Whether the run's level can still be played here. */
  readonly offered?: boolean;
  /** Whether the level's title is masked. */
  readonly masked?: boolean;
}

export async function loadHostedReplay({ run, offered, masked }: HostedRun): Promise<LoadedReplay> {
  const { id, game, level, name } = run;
  const onward = {
    board: ROUTES.board(game, level),
    race: ROUTES.against(game, level, id),
  };
  const loaded = await loadReplay(await fetchReplay(id), name, {
    ...(offered && onward),
    share: ROUTES.replay(id),
  });
  return { ...loaded, hosted: run, course: { ...loaded.course, ...(masked && { name: MASK }) } };
}

export async function loadReplayFile(file: File): Promise<LoadedReplay> {
  checkReplaySize(file.size);
  const { decodeText } = await import('@/lib/files/decode');
  return loadReplay(readReplayFile(decodeText(new Uint8Array(await file.arrayBuffer()))));
}
