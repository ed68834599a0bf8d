/** The stored solutions, which anyone can download from the site. */

import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { solutionFile } from '@/lib/api/catalogue';
import { isGenerated } from '@/lib/api/level-source';
import type { Game } from '@/lib/engine/game';
import { parseInputs } from '@/lib/engine/input';
import { readReplayFile } from '@/lib/engine/replay';
import { loadGame } from '@/lib/games';
import { namesIn } from '../disk/level-folder';
import { levelsFolder } from '../levels/shipped';
import type { Database, LevelKey } from '../storage/schema';
import { edgesOf, type Edge } from './edges';
import type { Evidence } from './evidence';
import type { Passage } from '../storage/fairness-schema';
import { compare, passageAt } from './passages';
import { eachPhrase } from './phrases';
import { bitsForStretch, changesOf } from './timing';

/** A good player can hit every tick of a solution with fewer changes, so it flags nobody. */
const LEAST_CHANGES = 7;

interface Solution {
  readonly level: string;
  readonly levelHash: string;
  readonly edges: readonly Edge[];
  /** Where each phrase is first found, by its hash. It is made when the level is first played. */
  places?: ReadonlyMap<number, number>;
}

/** Keyed by path, and holding only what was read without fault. */
const folders = new Map<string, readonly Solution[]>();

/** Nothing, for one that is too short to tell a copy by. */
function solutionIn(game: Game, text: string): Solution[] {
  const { level, levelHash, inputs } = readReplayFile(text);
  const edges = edgesOf(game, parseInputs(inputs, game.buttons));
  return changesOf(edges).length >= LEAST_CHANGES ? [{ level, levelHash, edges }] : [];
}

async function solutionsOf(gameId: string): Promise<readonly Solution[]> {
  const folder = levelsFolder(gameId);
  const known = folders.get(folder);
  if (known) return known;
  const game = await loadGame(gameId);
  const names = (await namesIn(folder)).filter((name) => name.endsWith(solutionFile('')));
  const texts = names.map((name) =>
    readFile(path.join(/* turbopackIgnore: true */ folder, name), 'utf8'),
  );
  const solutions = (await Promise.all(texts)).flatMap((text) => solutionIn(game, text));
  folders.set(folder, solutions);
  return solutions;
}

async function generatedSolutions(db: Database, { game, level }: LevelKey): Promise<Solution[]> {
  const { solution } = await db
    .selectFrom('cup_levels')
    .select('solution')
    .where((eb) => eb.and({ game, level }))
    .where('seed', 'is not', null)
    .executeTakeFirstOrThrow();
  return solution === null ? [] : solutionIn(await loadGame(game), solution);
}

function placesOf(edges: readonly Edge[]): Map<number, number> {
  const places = new Map<number, number>();
  eachPhrase(edges, (hash, place) => places.has(hash) || places.set(hash, place));
  return places;
}

function repeats(solution: Solution, { changes, opening, samples }: Evidence): boolean {
  const places = (solution.places ??= placesOf(solution.edges));
  function repeatsAt(place: number | undefined, passage: Passage): boolean {
    if (place === undefined) return false;
    const { bits, isExact } = compare(passageAt(solution.edges, place), passage);
    return isExact || bits >= bitsForStretch(changes);
  }
  // A short solution has few phrases, and one edit can spoil them all. So the openings are compared too.
  return (
    repeatsAt(0, opening) || samples.some((sample) => repeatsAt(places.get(sample.hash), sample))
  );
}

/** Whether a run repeats the solution of its level, or of a shipped level that plays just like it. */
export async function repeatsSolution(
  db: Database,
  run: LevelKey,
  evidence: Evidence,
): Promise<boolean> {
  return (await (isGenerated(run.level) ? generatedSolutions(db, run) : solutionsOf(run.game)))
    .filter(({ level, levelHash }) => levelHash === run.level_hash || level === run.level)
    .some((solution) => repeats(solution, evidence));
}
