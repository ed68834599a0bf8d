import { existsSync } from 'node:fs';
import { readCourse, type Course, type Files } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { Refusal } from '@/lib/engine/refusal';
import { stem } from '@/lib/engine/text/lines';
import { underRules } from '@/lib/engine/versions';
import { GAME_IDS } from '@/lib/games';
import { filesOf, readLevelFiles } from '@/lib/server/disk/level-files';
import { recogniseGame } from '@/lib/server/disk/recognise';
import { shippedCourse } from '@/lib/server/levels/shipped';

export interface LevelOptions {
  readonly game?: string;
  readonly index?: number;
  readonly rules?: number;
}

export interface OpenLevel {
  readonly game: Game;
  readonly id: string;
  readonly course: Course;
  /** What a replay of the level must carry to play elsewhere: nothing, for a shipped one. */
  readonly carried: { readonly files?: Files; readonly index?: number };
}

async function openShipped(gameId: string, id: string, options: LevelOptions): Promise<OpenLevel> {
  const { game, course } = await shippedCourse(gameId, id);
  if ((options.game ?? gameId) !== gameId || (options.index ?? 1) !== 1) {
    throw new Refusal('unknown', `${gameId}/${id} is one level of ${game.about.title}`);
  }
  return { game, id, course, carried: {} };
}

async function openFile(path: string, options: LevelOptions): Promise<OpenLevel> {
  const naming = (error: unknown): never => {
    throw error instanceof Refusal ? new Refusal(error.code, `${path}: ${error.message}`) : error;
  };
  const { index } = options;
  const source = await readLevelFiles(path).catch(naming);
  const files = filesOf(source);
  const game = await recogniseGame(source, options.game).catch(naming);
  return {
    game,
    id: stem(path),
    course: readCourse(game, files, index),
    carried: { files, index },
  };
}

/** Opens a path or `<game>/<level>`. Where it could be either, a file that exists wins. */
export async function openLevel(level: string, options: LevelOptions): Promise<OpenLevel> {
  const [, gameId = '', id = ''] = /^([^/]+)\/([^/.]+)$/.exec(level) ?? [];
  const isShipped = GAME_IDS.includes(gameId) && !existsSync(level);
  const opened = await (isShipped ? openShipped(gameId, id, options) : openFile(level, options));
  return { ...opened, course: underRules(opened.game, opened.course, options.rules) };
}
