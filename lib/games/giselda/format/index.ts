import type { LevelFormat, SourceFile } from '@/lib/engine/level';
import { sampleLines } from '@/lib/engine/text/lines';
import { marksIn, nameOf, NO_KIT, type Area, type Dungeon } from '../level/dungeon';
import { isEnemy, isKnown, PICKUPS } from '../level/legend';
import { COLUMNS, ROWS } from '../level/space';
import { isPart, NOTES_FILE } from '../level/names';
import { writeNotes } from './notes';
import { headingOf, joinParts } from './parts';
import { writePrices } from '../level/play-notes';
import { readDungeon } from './read';

/** Kept below 1, so that a format which finds its own keywords in a file wins over a bare grid. */
const BEST_RESEMBLANCE = 0.7;
const LEAST_KNOWN_SHARE = 0.8;
/** Prose uses the same letters as an area, but never has this many wall symbols. */
const LEAST_WALL_SHARE = 0.25;

function resemblance(text: string): number {
  const lines = sampleLines(text);
  if (lines[0] && isPart(headingOf(lines[0]) ?? '')) return 1;
  const symbols = Array.from(lines.map((line) => line.text.replaceAll(' ', '')).join(''));
  const share = (test: (symbol: string) => boolean): number =>
    symbols.filter(test).length / symbols.length;
  const isGrid =
    share(isKnown) >= LEAST_KNOWN_SHARE &&
    share((symbol) => 'w~'.includes(symbol)) >= LEAST_WALL_SHARE;
  return isGrid && symbols.includes('w') ? share(isKnown) * BEST_RESEMBLANCE : 0;
}

function writeArea({ rows }: Area): string {
  return Array.from({ length: ROWS }, (_, row) => `${rows[row] ?? ''}\n`).join('');
}

function writeFolder(dungeon: Dungeon): SourceFile[] {
  return [
    { name: NOTES_FILE, text: writeNotes(dungeon) },
    ...dungeon.areas.map((area) => ({ name: `${nameOf(area)}.txt`, text: writeArea(area) })),
  ];
}

/** A row without its decoration. Its length is kept, because that sets the area's edge. */
const bare = (row: string): string =>
  row
    .replace(/[.=s:]/g, ' ')
    .replace(/t/g, 'w')
    .replace(/\d/g, '1')
    .replace(/[fz?]/g, 'p');

/** A note that has its default is left out, so that a dungeon without any keeps its hash. */
function canonical({ kit, areas }: Dungeon): string {
  const drawn = areas.map(({ north, east, rows, stairs, switches, prices }) => {
    const hasNotes = stairs !== '' || switches.length + Object.keys(prices).length > 0;
    return [
      north,
      east,
      rows.map(bare),
      ...(hasNotes ? [stairs, switches, writePrices(prices)] : []),
    ];
  });
  const hasKit = kit.items.length > 0 || kit.hearts !== NO_KIT.hearts;
  return JSON.stringify(hasKit ? [...drawn, [kit.items, kit.hearts]] : drawn);
}

export const FORMAT: LevelFormat<Dungeon> = {
  resemblance,
  read: (file) => readDungeon(file.name, [file]),
  write: (dungeon) => joinParts(writeFolder(dungeon)),
  folder: { claims: isPart, read: readDungeon, write: writeFolder },
  canonical,
  summarise({ areas }) {
    const count = (test: (symbol: string) => boolean): number =>
      areas.reduce((sum, area) => sum + marksIn(area, test).length, 0);
    const keys = count((symbol) => PICKUPS[symbol] === 'key');
    const counts = { areas: areas.length, enemies: count(isEnemy), keys };
    return { width: COLUMNS, height: ROWS, timeLimit: null, counts };
  },
};
