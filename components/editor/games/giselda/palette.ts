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
  PEOPLE,
  PICKUPS,
  PRIZE,
  SIGNS,
  STAIRS,
  START,
} from '@/lib/games/giselda/level/legend';
import { GLYPH } from '@/components/games/giselda/art/font';
import { HERO_INKS, POSES, REVERSED } from '@/components/games/giselda/art/hero';
import { BOLD, frameOf, INK, print, printText, SHADED } from '@/components/games/giselda/art/print';
import * as fixtures from '@/components/games/giselda/art/fixtures';
import { CAPTIVE, PEOPLE_DRAWINGS } from '@/components/games/giselda/art/people';
import { PICKUP_DRAWINGS } from '@/components/games/giselda/art/pickups';
import { pickupName } from '@/components/games/giselda/hud/captions';
import * as things from '@/components/games/giselda/art/things';

type Entry = Omit<Tile, 'group' | 'colour'>;

/** A symbol marks the centre of what it stands for. */
const centred = (art: Art): Figure => ({
  art,
  x: -((art.width / GLYPH.width) >> 1) * GLYPH.width,
  y: -((art.height / GLYPH.height) >> 1) * GLYPH.height,
});

const drawn = ({ frames, inks }: things.Drawing, frame = 0): Art =>
  print(frameOf(frames, frame), inks);
const sample = (row: string, ink: string): Art => printText([row, row], [ink], SHADED);
const mark = (symbol: string, ink: string): Figure => centred(printText([symbol], [ink], SHADED));

const each = <Kind>(
  table: Readonly<Partial<Record<string, Kind>>>,
  entry: (kind: Kind, symbol: string) => Omit<Entry, 'symbol'>,
): Entry[] =>
  Object.entries(table).flatMap(([symbol, kind]) =>
    kind ? { symbol, ...entry(kind, symbol) } : [],
  );

const thing = (symbol: string, name: string, drawing: things.Drawing, frame = 0): Entry => ({
  symbol,
  name,
  figure: centred(drawn(drawing, frame)),
});

/** For what fills one cell, and is painted in patches. */
const cell = (name: string, pattern: string, ink: string): Omit<Entry, 'symbol'> => ({
  name,
  figure: mark(pattern, ink),
  icon: sample(pattern.repeat(3), ink),
});

const DOOR_MARKS = {
  lock: ['#', INK.gold],
  shutter: ['I', INK.white],
  gate: ['X', INK.pink],
  rubble: ['%', INK.brown],
  thorns: ['&', INK.green],
} as const;
const ARROWS = { up: '^', down: 'v', left: '<', right: '>' };

export function palette(notes: AreaNotes): Tile[] {
  const { ornaments, ornamentInks } = schemeOf({ look: notes.look, north: 0 });
  const { red, blue } = fixtures.PEG_STYLES;
  const groups: Record<string, Entry[]> = {
    Basics: [
      { symbol: 'w', name: 'Wall', icon: sample('###', INK.grey) },
      { symbol: '~', name: 'Water', icon: sample('~~~', INK.blue) },
      { symbol: '=', name: 'Paving', icon: sample('[_]', INK.brown) },
      { symbol: '.', name: 'Litter', icon: printText(['. ,', " ' "], [INK.grey]) },
      {
        symbol: 't',
        name: 'Torch',
        figure: { ...centred(drawn(fixtures.TORCH)), y: -2 * GLYPH.height },
      },
      { symbol: 's', name: 'False wall', icon: sample('%/\\', INK.grey) },
      { symbol: 'o', name: 'Ornament', icon: print(frameOf(ornaments, 0), ornamentInks) },
      { symbol: 'Q', name: 'Giselda', figure: centred(drawn(CAPTIVE)) },
      {
        symbol: START,
        name: 'Start',
        figure: centred(print(frameOf(POSES.down, 0), HERO_INKS, REVERSED)),
      },
      {
        symbol: ANY_ENEMY,
        name: 'Any monster',
        figure: centred(printText(['.---.', '( ? )', "'---'"], [INK.red], SHADED)),
      },
    ],
    Monsters: each(MONSTERS, (kind) => ({
      name: capitalised(kind),
      figure: centred(print(frameOf(FIGURES[kind].down, 0), things.MONSTER_INKS[kind], BOLD)),
    })),
    Treasure: each(PICKUPS, (kind, symbol) => {
      const drawing = PICKUP_DRAWINGS[kind];
      return symbol === PRIZE
        ? {
            name: 'Key for clearing',
            figure: centred(drawn({ ...drawing, inks: things.STATE_INKS.winded })),
          }
        : { name: capitalised(pickupName(kind)), figure: centred(drawn(drawing)) };
    }),
    Puzzles: [
      ...each(DOORS, (kind) => cell(capitalised(kind), DOOR_MARKS[kind][0], DOOR_MARKS[kind][1])),
      thing('P', 'Block', fixtures.BLOCK),
      thing('_', 'Plate', fixtures.SWITCHES.plate[0]),
      thing('i', 'Crystal', fixtures.SWITCHES.crystal[0]),
      thing('@', 'Eye', fixtures.SWITCHES.eye[0]),
      thing('*', 'Brazier', fixtures.SWITCHES.brazier[0]),
      thing('^', 'Fire', fixtures.FIRE),
      thing('/', 'Rising mirror', fixtures.MIRROR),
      thing('\\', 'Falling mirror', fixtures.MIRROR, 1),
      thing('|', 'Post', fixtures.POST),
      thing('x', 'Orb', fixtures.ORBS.red),
      { symbol: '+', ...cell('Raised pegs', red.raised, red.ink) },
      { symbol: '-', ...cell('Lowered pegs', blue.lowered, blue.ink) },
      { symbol: ':', name: 'Hidden path', icon: sample('~:~', INK.blue) },
      thing(STAIRS, 'Stairs', fixtures.STAIRS),
      ...each(EXITS, (way) => ({ name: `Exit ${way}`, figure: mark(ARROWS[way], INK.teal) })),
    ],
    People: each(PEOPLE, (kind, symbol) => thing(symbol, capitalised(kind), PEOPLE_DRAWINGS[kind])),
    Signs: SIGNS.map((symbol) => ({
      symbol,
      name: `Sign ${symbol}`,
      figure: centred(printText([` ${symbol} `], [INK.white], INK.black)),
      icon: printText(
        frameOf(fixtures.SIGN.frames, 0).map((row) => row.replace('?', symbol)),
        [INK.brown, { [symbol]: INK.white }],
        SHADED,
      ),
    })),
  };
  return Object.entries(groups).flatMap(([group, entries]) =>
    entries.map((entry) => ({ ...entry, group, colour: INK.grey })),
  );
}
