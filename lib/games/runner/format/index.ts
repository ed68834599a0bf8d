import type { LevelFormat } from '@/lib/engine/level';
import { writeFields, writeInfo } from '@/lib/engine/text/header';
import { sampleLines } from '@/lib/engine/text/lines';
import { DIALECTS } from './dialects';
import { writeTiles } from './grid';
import type { Level, Tile } from './level';
import { ANY_KIND, dialectOf, gridLines, readLevels } from './read';
import { isRemark } from './blocks';
import { FIRST_READING } from './first-reading';

/** Kept below 1, so that a format which finds its own keywords in a file wins over a bare grid. */
const BEST_RESEMBLANCE = 0.6;
const LEAST_KNOWN_SHARE = 0.7;
const MOST_REMARKS_A_ROW = 10;

function resemblance(text: string): number {
  const lines = sampleLines(text);
  const { symbols } = dialectOf(lines);
  const drawn = gridLines(lines).map((line) => line.text.replaceAll(' ', ''));
  const all = Array.from(drawn.join(''));
  const tiles = all.flatMap((symbol) => symbols[symbol] ?? []);
  const share = tiles.length / all.length;
  const isProse = lines.filter(isRemark).length > MOST_REMARKS_A_ROW * drawn.length;
  const peopled = tiles.includes('player') || tiles.includes('coin') || tiles.includes('enemy');
  return peopled && !isProse && share >= LEAST_KNOWN_SHARE ? share * BEST_RESEMBLANCE : 0;
}

function write(level: Level): string {
  const { width, height, tiles, variant, exit, waypoints, hint, timeLimit } = level;
  const order =
    variant === 'classic'
      ? (['classic', 'board', 'floors'] as const)
      : (['board', 'floors', 'classic'] as const);
  const symbols = order.find((name) => writeTiles(tiles, width, DIALECTS[name]));
  if (!symbols)
    throw new Error('A level cannot have gifts together with false bricks or hidden ladders');
  const kinds = (named: readonly (string | null)[]): string =>
    named.some(Boolean) ? named.map((kind) => kind ?? ANY_KIND).join(' ') : '';
  return [
    ...writeInfo(level),
    ...writeFields({
      hint,
      number: String(level.number),
      rules: variant,
      exit: exit === 'top' ? '' : exit,
      symbols,
    }),
    ...writeFields({ enemies: kinds(level.enemies), gifts: kinds(level.gifts), waypoints }),
    `${height} ${width} ${timeLimit ?? -1}`,
    ...(writeTiles(tiles, width, DIALECTS[symbols]) ?? []),
    '',
  ].join('\n');
}

const canonical = ({ number, variant, timeLimit, width, tiles, enemies, gifts }: Level): string =>
  JSON.stringify([
    number,
    variant,
    timeLimit,
    width,
    tiles,
    variant === 'house' ? enemies : [],
    gifts,
  ]);

function keepFirstReading(text: string): string {
  if (text.startsWith(FIRST_READING)) return text;
  const kept = `${FIRST_READING}\n${text}`;
  const today = readLevels({ name: '', text });
  const { levels, errors } = readLevels({ name: '', text: kept });
  const isSame =
    today.errors.length === 0 &&
    today.levels.length === levels.length &&
    today.levels.every((level, place) => canonical(level) === canonical(levels[place] ?? level));
  return isSame || errors.length > 0 ? text : kept;
}

export const FORMAT: LevelFormat<Level> = {
  resemblance,
  read: readLevels,
  write,
  keepFirstReading,
  canonical,
  summarise({ width, height, timeLimit, tiles }) {
    const count = (wanted: Tile): number => tiles.filter((tile) => tile === wanted).length;
    const counts = { enemies: count('enemy'), coins: count('coin'), gifts: count('gift') };
    return { width, height, timeLimit, counts };
  },
};
