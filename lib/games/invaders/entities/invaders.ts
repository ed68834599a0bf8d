import { Behaviour, type AnyBehaviour } from '@/lib/engine/behaviour';
import { award } from '@/lib/engine/world';
import {
  armouredChart,
  diverChart,
  invaderChart,
  phantomChart,
} from '@/machines/games/invaders/invader';
import { explode } from './explosions';
import { horde } from './horde';
import { BREEDS, type Breed, type Level } from '../format/level';
import { CEILING, FIELD, HORDE } from '../tuning';
import type { Invader, InvadersWorld } from '../world';

const EFFECTS = {
  score(invader: Invader, world: InvadersWorld): void {
    world.score += invader.breed.points;
  },
  scoreDouble: (invader: Invader, world: InvadersWorld): void =>
    award(world, 2 * invader.breed.points, invader),
  explode(invader: Invader, world: InvadersWorld): void {
    explode(world, 'invader', invader);
    horde.send(world.horde, 'lostInvader', world);
  },
  reenter(invader: Invader): void {
    invader.x = invader.slotX;
    invader.y = CEILING;
  },
};

const plain = new Behaviour<typeof invaderChart, Invader, InvadersWorld>(invaderChart, EFFECTS);
export const diver = new Behaviour<typeof diverChart, Invader, InvadersWorld>(diverChart, EFFECTS);

export const BEHAVIOURS: Readonly<Record<Breed['name'], AnyBehaviour<Invader, InvadersWorld>>> = {
  grunt: plain,
  soldier: plain,
  scout: plain,
  armoured: new Behaviour<typeof armouredChart, Invader, InvadersWorld>(armouredChart, EFFECTS),
  phantom: new Behaviour<typeof phantomChart, Invader, InvadersWorld>(phantomChart, EFFECTS),
  diver,
};

/** A level's invaders in marching order, centred and `drop` pixels down, all still hidden. */
export function createInvaders({ formation }: Level, drop: number, tick: number): Invader[] {
  const left = (FIELD.width - (formation[0]?.length ?? 0) * HORDE.cell) >> 1;
  const invaders: Invader[] = [];
  for (const [row, symbols] of [...formation.entries()].reverse()) {
    symbols.forEach((symbol, column) => {
      if (!symbol) return;
      const breed = BREEDS[symbol];
      const x = left + column * HORDE.cell + ((HORDE.cell - breed.width) >> 1);
      const y = HORDE.top + drop + row * HORDE.cell;
      const box = { x, y, width: breed.width, height: HORDE.invaderHeight };
      const body = { id: invaders.length, breed, column, ...box, slotX: x, slotY: y, steps: 0 };
      invaders.push(BEHAVIOURS[breed.name].create(body, tick));
    });
  }
  return invaders;
}
