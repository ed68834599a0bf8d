import { Behaviour } from '@/lib/engine/behaviour';
import { overlaps, type Box } from '@/lib/engine/collision';
import { award, cue } from '@/lib/engine/world';
import { pickupChart } from '@/machines/games/giselda/pickup';
import { SIZES, type PickupKind } from '../level/legend';
import { MOST_GEMS } from '../level/play-notes';
import { inMenuOrder, isItem, type Item } from '../level/items';
import { centredOn } from '../level/space';
import { GEMS, HEART, HERO, PIECES_A_HEART, POINTS, POUCH } from '../tuning';
import { setFlag, type GiseldaWorld, type Hero, type Pickup } from '../world';

/** A ware that he cannot afford says so once in this many ticks. */
const REFUSAL_TICKS = 45;

function addContainer({ hero, realm }: GiseldaWorld): void {
  const most = HERO.mostHealth[realm.isQuest ? 'quest' : 'dungeon'];
  hero.fullHealth = Math.min(hero.fullHealth + HEART, most);
  hero.health = hero.fullHealth;
}

function addItem(hero: Hero, item: Item): void {
  hero.items = inMenuOrder([...hero.items, item]);
  hero.item = item;
}

const addGems = (hero: Hero, gems: number): number =>
  (hero.gems = Math.min(hero.gems + gems, MOST_GEMS));

const PICKUP_EFFECTS: Readonly<Partial<Record<PickupKind, (world: GiseldaWorld) => void>>> = {
  key: ({ hero }) => hero.keys++,
  heart: ({ hero }) => (hero.health = Math.min(hero.health + HEART, hero.fullHealth)),
  gem: ({ hero }) => addGems(hero, GEMS.gem),
  chest: ({ hero }) => addGems(hero, GEMS.chest),
  container: addContainer,
  piece(world) {
    world.hero.pieces = (world.hero.pieces + 1) % PIECES_A_HEART;
    if (world.hero.pieces === 0) addContainer(world);
  },
  pouch({ hero }) {
    hero.fullCharges = Math.min(hero.fullCharges + POUCH.extraCharges, POUCH.mostCharges);
    hero.charges = hero.fullCharges;
  },
};

/** What he holds up when he finds it, besides items. */
const TREASURES: readonly PickupKind[] = ['container', 'piece', 'pouch', 'map'];

/** In gems. It is 0 for what is not for sale. */
export const priceOf = ({ room }: Pick<GiseldaWorld, 'room'>, kind: PickupKind): number =>
  room.area.prices[kind] ?? 0;

const PICKUP_POINTS: Readonly<Partial<Record<PickupKind, number>>> = POINTS;

export const pickup = new Behaviour<typeof pickupChart, Pickup, GiseldaWorld>(pickupChart, {
  give(taken, world) {
    const points = PICKUP_POINTS[taken.kind];
    if (isItem(taken.kind)) addItem(world.hero, taken.kind);
    PICKUP_EFFECTS[taken.kind]?.(world);
    if (points) award(world, points, taken);
    cue(world, taken.kind, taken);
    const isRestocked = taken.kind === 'heart' && priceOf(world, 'heart') > 0;
    if (!isRestocked) setFlag(world, taken);
  },
  pay: (bought, world) => (world.hero.gems -= priceOf(world, bought.kind)),
});

export function drop(world: GiseldaWorld, kind: PickupKind, at: Box): void {
  const body = { ...centredOn(at, SIZES[kind]), id: --world.lastId, kind };
  world.pickups.push(pickup.create(body, world.tick, { origin: 'drop' }));
}

/** Takes or buys a pickup that the hero touches, and returns whether he did. */
function take(world: GiseldaWorld, touched: Pickup): boolean {
  if (!pickup.is(touched, 'forSale')) return pickup.send(touched, 'touched', world);
  const { hero, tick } = world;
  if (touched.kind === 'heart' && hero.health === hero.fullHealth) return false;
  if (hero.gems >= priceOf(world, touched.kind)) return pickup.send(touched, 'bought', world);
  if (tick % REFUSAL_TICKS === 0) cue(world, 'tooDear', touched);
  return false;
}

/** Collects the pickups that the hero touches, and returns the treasure to hold up, if any. */
export function gather(world: GiseldaWorld): PickupKind | null {
  let trophy: PickupKind | null = null;
  for (const each of world.pickups) {
    pickup.wake(each, world);
    if (pickup.is(each, 'carried')) {
      Object.assign(each, centredOn(world.boomerang ?? world.hook ?? world.hero, SIZES[each.kind]));
    }
    const isTaken = overlaps(each, world.hero) && take(world, each);
    if (isTaken && (isItem(each.kind) || TREASURES.includes(each.kind))) trophy = each.kind;
  }
  return trophy;
}
