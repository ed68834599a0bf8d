import { Behaviour, is, type AnyBehaviour } from '@/lib/engine/behaviour';
import { mimicChart, raiderChart, wardenChart } from '@/machines/games/invaders/raider';
import { explode } from '../entities/explosions';
import { bossOf, KINDS, RAIDERS, type Kind, type RaiderBreed, type RaidWave } from '../format/raid';
import { CEILING, FIELD, HORDE } from '../tuning';
import type { RaidWorld } from '../world';
import type { Raider } from '../world/raid';
import { FORMATION, LAUNCH, RAIDER } from '../raid-tuning';

const EFFECTS = {
  explode: (raider: Raider, world: RaidWorld): void => explode(world, 'invader', raider),
  reenter(raider: Raider, { horde }: RaidWorld): void {
    raider.x = raider.slotX + horde.x;
    raider.y = CEILING;
  },
};

const plain = new Behaviour<typeof raiderChart, Raider, RaidWorld>(raiderChart, EFFECTS);

export const RAIDER_BEHAVIOURS: Readonly<
  Record<RaiderBreed['name'], AnyBehaviour<Raider, RaidWorld>>
> = {
  moth: plain,
  wasp: plain,
  beetle: plain,
  warden: new Behaviour<typeof wardenChart, Raider, RaidWorld>(wardenChart, EFFECTS),
  mimic: new Behaviour<typeof mimicChart, Raider, RaidWorld>(mimicChart, EFFECTS),
};

/** What a raider counts as in a set. A warden neither adds to a set nor breaks it. */
export const kindOf = (raider: Raider): Kind | null =>
  KINDS.find((kind) => kind === raider.breed.name || is(raider, kind)) ?? null;

/** The left edge of a raider in a row of `columns` cells that is centred in the field. */
export const slotXOf = (column: number, columns: number): number =>
  ((FIELD.width - columns * HORDE.cell + HORDE.cell - RAIDER.width) >> 1) + column * HORDE.cell;

export const topOf = (plan: Pick<RaidWave, 'event'>): number =>
  bossOf(plan) ? FORMATION.topUnderBoss : FORMATION.top;

/** A wave's raiders in the order that they fly in: by rows from the top, far side first. */
export function createRaiders(plan: RaidWave, tick: number): Raider[] {
  const gaps = LAUNCH[plan.event === 'bonus' ? 'bonus' : 'usual'];
  const { width, height } = RAIDER;
  const raiders: Raider[] = [];
  let [squadTick, lastTick] = [tick, tick];
  plan.rows.forEach((symbols, squad) => {
    if (squad % gaps.abreast === 0) squadTick = lastTick + gaps.squad;
    let launchTick = squadTick;
    const cells = [...symbols.entries()];
    for (const [column, symbol] of squad % 2 === 0 ? cells.reverse() : cells) {
      if (!symbol) continue;
      const breed = RAIDERS[symbol];
      const [x, y] = [slotXOf(column, symbols.length), topOf(plan) + squad * HORDE.cell];
      const place = { x, y, width, height, slotX: x, slotY: y };
      const body = { id: raiders.length, breed, squad, launchTick, ...place };
      raiders.push(RAIDER_BEHAVIOURS[breed.name].create(body, tick));
      launchTick += gaps.raider;
    }
    lastTick = Math.max(lastTick, launchTick);
  });
  return raiders;
}

/** The raiders in rank that have none under them, which alone may dive or drop a bomb. */
export function frontRank({ raid }: RaidWorld): Raider[] {
  const ranked = raid.raiders.filter((each) => is(each, 'ranked'));
  return ranked.filter(
    ({ slotX, slotY }) =>
      !ranked.some((other) => other.slotY > slotY && Math.abs(other.slotX - slotX) < RAIDER.width),
  );
}
