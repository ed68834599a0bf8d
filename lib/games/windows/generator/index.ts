/** Generates Jumping Windows levels. */

import { repeated, type Design, type LevelGenerator } from '@/lib/engine/generator';
import { drag, LEFT, RIGHT, type Hold } from '@/lib/engine/input';
import type { Marks } from '@/lib/engine/level';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { pick, roll, shuffled, type RandomState } from '@/lib/engine/random';
import { SHORTEST_HOLD_TICKS } from '@/lib/engine/solver';
import { JUMP } from '../buttons';
import type { Level } from '../format/level';
import { DRAG_CAP, WINDOW } from '../tuning';
import { element, type Sketch } from './lane';
import { Dealer } from './dealer';
import { street, tower, type Size } from './layouts';
import { INDOORS, OUTDOORS, type Look } from './looks';
import { tryAsPerson } from './person';
import { Pilot } from './pilot';
import { CRATES } from './pieces/crates';
import { EDGES } from './pieces/edges';
import { GAPS, HEIGHTS } from './pieces/jumps';
import type { Idea } from './pieces/piece';
import { NOTES, POP_UPS, SWITCHES } from './pieces/pins';

const TRIES = 8;
const BLIND_TICKS = 40 * TICKS_PER_SECOND;
/** A framed level has only three storeys, which is too short for the hardest days. */
const HARDEST_FRAMED = 3;

function backdrops({ scene }: Look, { width, height }: Size): string[] {
  const count = Math.round(width / WINDOW.width);
  const panel = (left: number, span: number): string =>
    element(
      'Backdrop',
      left + span / 2,
      height / 2,
      `width="${span}" height="${height}" scene="${scene}"`,
    );
  const edge = (at: number): number => Math.round((at * width) / count);
  const panels = Array.from({ length: count }, (_, at) => panel(edge(at), edge(at + 1) - edge(at)));
  // One as large as the level, behind the rest, keeps the view from scrolling past its ends.
  return count > 1 ? [panel(0, width), ...panels] : panels;
}

function styleOf({ colours: [background, solid, sticky, player] }: Look): string[] {
  const colours = {
    Background: background,
    Foreground: solid,
    Sticky: sticky,
    Player: player,
    FontColor: solid,
  };
  return Object.entries(colours).map(([tag, colour]) => `  <${tag}>${colour}</${tag}>`);
}

function design(dice: RandomState, difficulty: number): Design<Level> {
  const sketch: Sketch = { dice, elements: [], route: [], channels: 0 };
  const isStreet = roll(dice, 5) < 2;
  const isFramed = !isStreet && difficulty <= HARDEST_FRAMED && roll(dice, 2) === 0;
  const puzzles = shuffled(dice, [NOTES, CRATES, SWITCHES, ...(isStreet ? [POP_UPS] : [])]);
  const jumps = pick(dice, [GAPS, HEIGHTS]);
  const ideas = [...puzzles.slice(0, difficulty > 2 && !isFramed ? 2 : 1), jumps];
  const dealer = new Dealer(sketch, ideas, difficulty);
  const size = isStreet ? street(dealer) : tower(dealer, isFramed);
  const look = pick(dice, isStreet ? OUTDOORS : INDOORS);
  const shown = [...(isFramed ? [EDGES] : []), ...ideas].filter((idea) => dealer.hasUsed(idea));
  const [first = jumps, second = GAPS]: Idea[] = shown;
  const name = `${pick(dice, look.words)} ${pick(dice, first.nouns)}`;
  const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

  const write = (marks: Marks | null): string[] => [
    `<Name>${name}</Name>`,
    `<About>Expect ${first.subject}, and ${second.subject}.</About>`,
    `<Hint>${first.hint} ${second.hint}</Hint>`,
    ...(marks ? [`<Par>${marks[0]}</Par>`] : []),
    ...['<Style>', ...styleOf(look), '</Style>'],
    ...['<Map>', ...indented([...backdrops(look, size), ...sketch.elements]), '</Map>'],
  ];
  return {
    write: (marks) => ({
      'level.xml': ['<Level>', ...indented(write(marks)), '</Level>', ''].join('\n'),
    }),
    solve: (course) =>
      new Pilot(course, SHORTEST_HOLD_TICKS).follow(sketch.route.flat().join(';')).holds,
    playAsPerson: (course, _, luck) =>
      Array.from({ length: TRIES }, () => tryAsPerson(course, sketch.route, luck)),
  };
}

/** Walking one way, and hopping with a pull. */
function* blindPlays(): Generator<Hold[]> {
  for (const [walk, way] of [
    [RIGHT, 1],
    [LEFT, -1],
  ] as const) {
    for (const down of [0, DRAG_CAP]) {
      const pattern = [
        { input: walk | drag(way * DRAG_CAP, -down), ticks: 28 },
        { input: walk | JUMP, ticks: 6 },
        { input: walk | drag(-way * DRAG_CAP, down), ticks: 42 },
      ];
      yield repeated(pattern, BLIND_TICKS);
    }
  }
}

export const generator: LevelGenerator<Level> = {
  design,
  blindPlays,
  // The format states only the par, and derives the other two.
  marksFrom: ({ jumps }) => [jumps, jumps + 1, jumps + 3],
};
