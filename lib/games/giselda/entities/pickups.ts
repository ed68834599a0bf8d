import { Behaviour } from '@/lib/engine/behaviour';
import { overlaps, type Box } from '@/lib/engine/collision';
import { award, cue } from '@/lib/engine/world';
import { pickupChart } from '@/machines/games/giselda/pickup';
import { SIZES, type PickupKind } from '../format/legend';
import { centredOn } from '../world/space';
import { HEART, HERO, POINTS } from '../tuning';
import { setFlag, type GiseldaWorld, type Hero, type Pickup } from '../world';

const PICKUP_EFFECTS: Readonly<Partial<Record<PickupKind, (hero: Hero) => void>>> = {
  key: (hero) => hero.keys++,
  heart: (hero) => (hero.health = Math.min(hero.health + HEART, hero.fullHealth)),
  boomerang: (hero) => (hero.hasBoomerang = true),
  container(hero) {
    hero.fullHealth = Math.min(hero.fullHealth + HEART, HERO.mostHealth);
    hero.health = hero.fullHealth;
  },
};

const PICKUP_POINTS: Readonly<Partial<Record<PickupKind, number>>> = POINTS;

export const pickup = new Behaviour<typeof pickupChart, Pickup, GiseldaWorld>(pickupChart, {
  give(taken, world) {
    const points = PICKUP_POINTS[taken.kind];
    PICKUP_EFFECTS[taken.kind]?.(world.hero);
    if (points) award(world, points, taken);
    cue(world, taken.kind, taken);
    setFlag(world, taken);
  },
});

export function drop(world: GiseldaWorld, kind: PickupKind, at: Box): void {
  const body = { ...centredOn(at, SIZES[kind]), id: --world.lastId, kind };
  world.pickups.push(pickup.create(body, world.tick, { origin: 'drop' }));
}

/** Collects the pickups that the hero touches, and returns the treasure to hold up, if any. */
export function gather(world: GiseldaWorld): PickupKind | null {
  let trophy: PickupKind | null = null;
  for (const each of world.pickups) {
    pickup.wake(each, world);
    if (pickup.is(each, 'carried')) {
      Object.assign(each, centredOn(world.boomerang ?? world.hero, SIZES[each.kind]));
    }
    const isTaken = overlaps(each, world.hero) && pickup.send(each, 'touched', world);
    if (isTaken && (each.kind === 'boomerang' || each.kind === 'container')) trophy = each.kind;
  }
  return trophy;
}
