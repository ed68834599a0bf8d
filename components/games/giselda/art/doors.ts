import type { Art } from '@/components/stage/pixel-art';
import type { Doorway } from '@/lib/games/giselda/world/room';
import { CELL, COLUMNS } from '@/lib/games/giselda/world/space';
import { INK, Page } from './print';

/** How many frames a door takes to draw back from its middle. */
export const DOOR_FRAMES = 6;

const STYLES = {
  lock: { pattern: '#', badge: '(o=F)', ink: '#c8963c', badgeInk: INK.gold, paper: '#2a1c06' },
  shutter: { pattern: '|I', badge: '(x_x)', ink: '#c8d2e6', badgeInk: INK.red, paper: '#141820' },
  gate: { pattern: 'X', badge: '< o >', ink: '#d070a8', badgeInk: INK.white, paper: '#26101e' },
};

function drawDoor({ kind, box, cells }: Doorway, frame: number): Art {
  const { pattern, badge, ink, badgeInk, paper } = STYLES[kind];
  const [columns, rows] = [box.width / CELL, box.height / CELL];
  const page = new Page(columns, rows);
  const text = columns >= badge.length ? badge : badge.slice(1, -1);
  for (const cell of cells) {
    const column = (cell % COLUMNS) - box.x / CELL;
    const row = Math.floor(cell / COLUMNS) - box.y / CELL;
    const share = columns > 2 * rows ? (column + 0.5) / columns : (row + 0.5) / rows;
    if (Math.abs(2 * share - 1) < frame / DOOR_FRAMES) continue;
    const letter = row === rows >> 1 ? text[column - ((columns - text.length) >> 1)] : undefined;
    page.put(
      column,
      row,
      letter ?? pattern.charAt(column % pattern.length),
      letter ? badgeInk : ink,
      paper,
    );
  }
  return page.toArt();
}

const drawn = new WeakMap<Doorway, Art[]>();

export function doorArt(doorway: Doorway, frame: number): Art {
  const frames = drawn.get(doorway) ?? [];
  drawn.set(doorway, frames);
  return (frames[frame] ??= drawDoor(doorway, frame));
}
