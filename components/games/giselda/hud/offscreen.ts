import type { Point, Size } from '@/components/stage/viewport';
import { is } from '@/lib/engine/behaviour';
import { clamp } from '@/lib/engine/numbers';
import { isBoss } from '@/lib/games/giselda/level/bestiary';
import { directionOf, type Cell } from '@/lib/games/giselda/level/space';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { GLYPH } from '../art/font';
import { footOf } from '../layout';

const POINTERS = { left: '<<!', right: '!>>', up: '^!^', down: 'v!v' };

export interface Warning extends Cell {
  readonly text: string;
  /** Whether the attack is about to come. */
  readonly isUrgent: boolean;
}

/** Pointers, at the edges of a view, to a boss or an attacking monster that lies beyond them. */
export function warningsOf({ monsters }: GiseldaWorld, corner: Point, view: Size): Warning[] {
  const columns = Math.floor(view.width / GLYPH.width);
  const rows = Math.floor(view.height / GLYPH.height);
  return monsters.flatMap((monster) => {
    const isUrgent = is(monster, 'telling');
    if (!isUrgent && !isBoss(monster.kind)) return [];
    const foot = footOf({ ...monster, height: monster.height / 2 });
    const column = Math.floor((foot.x - corner.x) / GLYPH.width);
    const row = Math.floor((foot.y - corner.y) / GLYPH.height);
    const beyond = { x: column - clamp(column, 0, columns), y: row - clamp(row, 0, rows) };
    if (beyond.x === 0 && beyond.y === 0) return [];
    const text = POINTERS[directionOf(beyond)];
    return {
      text,
      isUrgent,
      column: clamp(column - 1, 0, columns - text.length),
      row: clamp(row, 0, rows - 1),
    };
  });
}
