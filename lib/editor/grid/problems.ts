/** A level is judged by its game's own reader, so the editor and `statecade check` always agree. */

import type { Problem } from '@/lib/engine/level';
import { messageOf } from '@/lib/engine/refusal';
import type { Finding } from '../adapter';
import type { GridFormat, Neighbours } from './format';
import { regionAt } from './grid';
import type { Focus, GridLevel } from './pack';

export type LevelFinding = Finding<Omit<Focus, 'level'>>;

/** A map's areas are written in an order of the format's own, so each is found by its name. */
function locate<Level, S>(
  { gridHeading, map }: GridFormat<Level, S>,
  { areas }: GridLevel<S>,
  lines: readonly string[],
  { line, message }: Problem,
): LevelFinding['where'] {
  const heading = lines.slice(0, line).findLastIndex((text) => gridHeading.test(text));
  if (heading < 0) return undefined;
  const name = gridHeading.exec(lines[heading] ?? '')?.[1];
  const before = lines.slice(0, heading).filter((text) => gridHeading.test(text)).length;
  const place = map ? areas.findIndex((each) => map.nameOf(each) === name) : before;
  const area = areas[place] ? place : 0;
  const column = /column (\d+)/.exec(message)?.[1];
  if (column) return { area, region: regionAt({ x: Number(column) - 1, y: line - heading - 2 }) };
  return areas.length > 1 ? { area } : undefined;
}

export function inspectLevel<Level, S>(
  game: GridFormat<Level, S>,
  level: GridLevel<S>,
  neighbours: Neighbours,
): LevelFinding[] {
  const { format } = game;
  try {
    const built = game.fromAreas(level, neighbours);
    const text = format.write(built);
    const { prev, next } = neighbours;
    // A level that was taken out of a pack plays alone, whatever it still links to.
    const { prev: before = [], next: after = [] } =
      (prev ?? next) ? neighbours : (format.linksOf?.(built) ?? {});
    const beside = [before, after].flat();
    const { errors, warnings } = format.read({ name: '', text }, beside, format.assetsOf?.(built));
    const lines = text.split('\n');
    const found = (
      severity: LevelFinding['severity'],
      problems: readonly Problem[],
    ): LevelFinding[] =>
      problems.map((problem) => ({
        severity,
        message: problem.message,
        where: locate(game, level, lines, problem),
      }));
    return [...found('error', errors), ...found('warning', warnings)];
  } catch (error) {
    return [{ severity: 'error', message: messageOf(error) }];
  }
}
