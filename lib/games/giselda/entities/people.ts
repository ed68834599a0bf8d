import { Behaviour } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import { personChart } from '@/machines/games/giselda/person';
import type { GiseldaWorld, Person } from '../world';
import { CELL, grown } from '../level/space';

/** How near the hero must be to hear a person or read a sign. */
export const EARSHOT = 4 * CELL;

export const person = new Behaviour<typeof personChart, Person, GiseldaWorld>(personChart, {});

export function greetPeople(world: GiseldaWorld): void {
  for (const each of world.people) {
    person.send(each, overlaps(grown(each, EARSHOT), world.hero) ? 'heroCame' : 'heroWent', world);
  }
}
