/** Doors and pegs, which take the shape of the cells that they are drawn in. */

import type { Art } from '@/components/stage/pixel-art';
import type { PegsKind } from '@/lib/games/giselda/level/legend';
import type { Doorway, Patch } from '@/lib/games/giselda/world/room';
import { CELL, COLUMNS } from '@/lib/games/giselda/level/space';
import { noise, patternAt } from './brush';
import { PEG_STYLES } from './fixtures';
import { INK, mix, Page } from './print';

/** How many frames a door takes to draw back from its middle. */
export const DOOR_FRAMES = 6;

const STYLES = {
  lock: { pattern: '#', badge: '(o=F)', ink: '#c8963c', badgeInk: INK.gold, paper: '#2a1c06' },
  shutter: { pattern: '|I', badge: '(x_x)', ink: '#c8d2e6', badgeInk: INK.red, paper: '#141820' },
  gate: { pattern: 'X', badge: '', ink: '#d070a8', badgeInk: INK.white, paper: '#26101e' },
};

interface Heap {
  readonly pattern: readonly string[];
  readonly ink: string;
  readonly paper: string;
  readonly accents: Readonly<Partial<Record<string, string>>>;
  /** Three characters that it turns to as it goes. */
  readonly remains: string;
  readonly remainsInk: string;
}

/** Rubble and thorns have no badge: they look as if they had fallen or grown there. */
const HEAPS: Readonly<Record<'rubble' | 'thorns', Heap>> = {
  rubble: {
    pattern: ['(_)o(__)', 'O(_).(_)', '_)(__)o('],
    ink: '#a89478',
    paper: '#342a20',
    accents: { o: '#c8b494', O: '#c8b494' },
    remains: 'o.:',
    remainsInk: '#c8b494',
  },
  thorns: {
    pattern: ['x}>&<{x*', '<&x{*x}>', '}x*<&>x{'],
    ink: '#88984c',
    paper: '#22160e',
    accents: { '*': '#e05878', x: '#b08858' },
    remains: '&)%',
    remainsInk: INK.orange,
  },
};

/** Calls `draw` with each cell of a patch, counted from the corner of the patch's box. */
function drawPatch(
  { box, cells }: Patch<unknown>,
  draw: (page: Page, column: number, row: number) => void,
): Art {
  const page = new Page(box.width / CELL, box.height / CELL);
  for (const cell of cells)
    draw(page, (cell % COLUMNS) - box.x / CELL, Math.floor(cell / COLUMNS) - box.y / CELL);
  return page.toArt();
}

function drawDoor(doorway: Doorway, frame: number): Art {
  const { kind } = doorway;
  if (kind === 'rubble' || kind === 'thorns') return drawHeap(doorway, HEAPS[kind], frame);
  const { pattern, badge, ink, badgeInk, paper } = STYLES[kind];
  return drawPatch(doorway, (page, column, row) => {
    const { columns, rows } = page;
    const text = columns >= badge.length ? badge : badge.slice(1, -1);
    const share = columns > 2 * rows ? (column + 0.5) / columns : (row + 0.5) / rows;
    if (Math.abs(2 * share - 1) < frame / DOOR_FRAMES) return;
    const letter = row === rows >> 1 ? text[column - ((columns - text.length) >> 1)] : undefined;
    const symbol = letter ?? pattern.charAt(column % pattern.length);
    page.put(column, row, symbol, letter ? badgeInk : ink, paper);
  });
}

/** It crumbles or burns away, a scatter of cells each frame. */
function drawHeap(doorway: Doorway, heap: Heap, frame: number): Art {
  return drawPatch(doorway, (page, column, row) => {
    const luck = noise(column, row);
    if (luck < (100 * frame) / DOOR_FRAMES) return;
    if (frame > 0) page.put(column, row, heap.remains.charAt(luck % 3), heap.remainsInk);
    else {
      const symbol = patternAt(heap.pattern, column, row);
      page.put(column, row, symbol, heap.accents[symbol] ?? heap.ink, heap.paper);
    }
  });
}

/** Lowered pegs lie in a grey plate, which no floor or water is like. */
const SOCKET_PAPER = '#34343a';

function drawPegs(patch: Patch<PegsKind>, isRaised: boolean): Art {
  const { raised, lowered, ink } = PEG_STYLES[patch.kind];
  return drawPatch(patch, (page, column, row) => {
    if (isRaised) page.put(column, row, raised, ink, mix(ink, 42));
    else page.put(column, row, (column + row) % 2 ? ' ' : lowered, mix(ink, 85), SOCKET_PAPER);
  });
}

const drawn = new WeakMap<Patch<unknown>, Art[]>();

function framesOf(patch: Patch<unknown>): Art[] {
  const frames = drawn.get(patch) ?? [];
  drawn.set(patch, frames);
  return frames;
}

export const doorArt = (doorway: Doorway, frame: number): Art =>
  (framesOf(doorway)[frame] ??= drawDoor(doorway, frame));

export const pegsArt = (patch: Patch<PegsKind>, isRaised: boolean): Art =>
  (framesOf(patch)[Number(isRaised)] ??= drawPegs(patch, isRaised));
