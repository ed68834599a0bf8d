import { capitalised } from '@/components/editor/shell/fields';
import type { Figure, Tile } from '@/components/editor/grid/look';
import type { Art } from '@/components/stage/pixel-art';
import { FIGURES } from '@/lib/games/giselda/monsters/figures';
import { schemeOf } from '@/components/games/giselda/art/looks';
import type { AreaNotes } from '@/lib/games/giselda/format/notes';
import {
  ANY_ENEMY,
  DOORS,
  EXITS,
  MONSTERS,
  PICKUPS,
  PRIZE,
  SIGNS,
  START,
} from '@/lib/games/giselda/format/legend';
import { GLYPH } from '@/components/games/giselda/art/font';
import { HERO_INKS, POSES } from '@/components/games/giselda/art/hero';
import {
  frameOf,
  INK,
  print,
  printText,
  SHADED,
  type Inks,
} from '@/components/games/giselda/art/print';
import * as things from '@/components/games/giselda/art/things';

type Entry = Omit<Tile, 'group' | 'colour'>;

/** A symbol marks the centre of what it stands for. */
const centred = (art: Art): Figure => ({
  art,
  x: -((art.width / GLYPH.width) >> 1) * GLYPH.width,
  y: -((art.height / GLYPH.height) >> 1) * GLYPH.height,
});

const drawn = ({ frames, inks }: things.Drawing): Art => print(frameOf(frames, 0), inks);
const sample = (row: string, ink: string): Art => printText([row, row], [ink], SHADED);
const mark = (symbol: string, ink: string): Figure => centred(printText([symbol], [ink], SHADED));

const each = <Kind>(
  table: Readonly<Partial<Record<string, Kind>>>,
  entry: (kind: Kind, symbol: string) => Omit<Entry, 'symbol'>,
): Entry[] =>
  Object.entries(table).flatMap(([symbol, kind]) =>
    kind ? { symbol, ...entry(kind, symbol) } : [],
  );

const DOOR_MARKS = {
  lock: ['#', INK.gold],
  shutter: ['I', INK.white],
  gate: ['X', INK.pink],
} as const;
const ARROWS = { up: '^', down: 'v', left: '<', right: '>' };

export function palette(notes: AreaNotes): Tile[] {
  const { ornament, ornamentInks } = schemeOf({ ...notes, north: 0, east: 0, rows: [] });
  const toggle = (symbol: string, kind: keyof typeof things.SWITCHES): Entry => {
    const { frames, inks } = things.SWITCHES[kind];
    return {
      symbol,
      name: capitalised(kind),
      figure: centred(print(frameOf(frames, 0), frameOf<Inks>(inks, 0))),
    };
  };
  const groups: Record<string, Entry[]> = {
    Basics: [
      { symbol: 'w', name: 'Wall', icon: sample('###', INK.grey) },
      { symbol: '~', name: 'Water', icon: sample('~~~', INK.blue) },
      { symbol: '=', name: 'Paving', icon: sample('[_]', INK.brown) },
      { symbol: '.', name: 'Litter', icon: printText(['. ,', " ' "], [INK.grey]) },
      {
        symbol: 't',
        name: 'Torch',
        figure: { ...centred(drawn(things.FLAME)), y: -2 * GLYPH.height },
      },
      { symbol: 's', name: 'False wall', icon: sample('%/\\', INK.grey) },
      { symbol: 'o', name: 'Ornament', icon: print(ornament, ornamentInks) },
      { symbol: 'Q', name: 'Giselda', figure: centred(drawn(things.CAPTIVE)) },
      { symbol: START, name: 'Start', figure: centred(print(frameOf(POSES.down, 0), HERO_INKS)) },
      {
        symbol: ANY_ENEMY,
        name: 'Any monster',
        figure: centred(printText(['.---.', '( ? )', "'---'"], [INK.red], SHADED)),
      },
    ],
    Monsters: each(MONSTERS, (kind) => ({
      name: capitalised(kind),
      figure: centred(print(frameOf(FIGURES[kind].down, 0), things.MONSTER_INKS[kind])),
    })),
    Treasure: each(PICKUPS, (kind, symbol) => {
      const drawing = things.PICKUP_DRAWINGS[kind];
      return symbol === PRIZE
        ? {
            name: 'Key for clearing',
            figure: centred(drawn({ ...drawing, inks: things.STATE_INKS.winded })),
          }
        : { name: capitalised(kind), figure: centred(drawn(drawing)) };
    }),
    Puzzles: [
      ...each(DOORS, (kind) => {
        const [pattern, ink] = DOOR_MARKS[kind];
        return {
          name: capitalised(kind),
          figure: mark(pattern, ink),
          icon: sample(pattern.repeat(3), ink),
        };
      }),
      { symbol: 'P', name: 'Block', figure: centred(drawn(things.BLOCK)) },
      toggle('_', 'plate'),
      toggle('i', 'crystal'),
      ...each(EXITS, (way) => ({ name: `Exit ${way}`, figure: mark(ARROWS[way], INK.teal) })),
    ],
    Signs: SIGNS.map((symbol) => ({
      symbol,
      name: `Sign ${symbol}`,
      figure: centred(printText([` ${symbol} `], [INK.white], INK.black)),
      icon: printText(
        frameOf(things.SIGN.frames, 0).map((row) => row.replace('?', symbol)),
        [INK.brown, { [symbol]: INK.white }],
        SHADED,
      ),
    })),
  };
  return Object.entries(groups).flatMap(([group, entries]) =>
    entries.map((entry) => ({ ...entry, group, colour: INK.grey })),
  );
}
