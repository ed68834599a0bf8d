import { lazy } from '@/components/stage/lazy';
import { frameAt } from '@/components/stage/animation';
import type { Sprite } from '@/components/stage/sprite';
import type { Cell } from '@/lib/games/pizza/level/map';
import { wayBackIsOpen } from '@/lib/games/pizza/rules/maps';
import { Ground, type Terrain } from '@/lib/games/pizza/world/terrain';
import { TILE_PIXELS } from '@/lib/games/pizza/tuning';
import type { PizzaWorld } from '@/lib/games/pizza/world';
import { SPRITES } from '../art/sprites';

/** One marker stands at the foot of each column of exit tiles. */
const markersOf = lazy((terrain: Terrain) => {
  const feet = (ground: Ground): Cell[] =>
    terrain.cellsOf(ground).filter(({ column, row }) => terrain.at(column, row + 1) !== ground);
  return { onward: feet(Ground.exitOn), back: feet(Ground.exitBack) };
});

export function exitSprites(world: PizzaWorld, clock: number): Sprite[] {
  const { onward, back } = markersOf(world.terrain);
  const marker = ({ column, row }: Cell, state: keyof typeof SPRITES.exit): Sprite => ({
    id: `exit:${column}:${row}`,
    entity: 'exit',
    state,
    art: frameAt(SPRITES.exit[state], clock),
    x: (column + 0.5) * TILE_PIXELS,
    y: (row + 1) * TILE_PIXELS,
  });
  return [
    ...onward.map((cell) => marker(cell, 'open')),
    ...back.map((cell) => marker(cell, wayBackIsOpen(world) ? 'back' : 'closed')),
  ];
}
