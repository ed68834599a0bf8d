import { cue } from '@/lib/engine/world';
import { cannon } from '../entities/cannon';
import { createHorde, horde } from '../entities/horde';
import type { Level } from '../format/level';
import { bossOf } from '../format/raid';
import type { InvadersWorld, RaidWorld } from '../world';
import { buildBunkers } from '../world/bunkers';
import type { Raid, RaidWaveState } from '../world/raid';
import { createBoss } from './boss';
import { createChain } from './chain';
import { inventWave } from './endless';
import { createGun } from './gun';
import { createRaiders } from './raiders';

function createWave(level: Level, wave: number, tick: number, seed: number): RaidWaveState {
  const plan = level.waves[wave - 1] ?? inventWave(seed, wave);
  const name = bossOf(plan);
  return {
    plan,
    wave,
    beganTick: tick,
    raiders: createRaiders(plan, tick),
    ...(name ? createBoss(name, tick) : { boss: null, parts: [] }),
    sinceReform: 0,
    lapses: 0,
    kills: 0,
    prize: 0,
  };
}

export function createRaid(level: Level, tick: number, seed: number): Raid {
  return {
    ...createWave(level, 1, tick, seed),
    seed,
    chain: createChain(tick),
    gun: createGun(tick),
    weaponKills: 0,
    earned: { targets: 0, extras: 0, chain: 0, sets: 0, perfect: 0 },
  };
}

export const hasWavesLeft = ({ raid, level }: InvadersWorld): boolean =>
  raid !== null && (level.endless || raid.wave < level.waves.length);

/** Once the sky is clear, begins the next wave. The chain and the weapon carry over. */
export function callNextWave(world: RaidWorld): void {
  if (!horde.is(world.horde, 'gone') || !cannon.is(world.cannon, 'manned')) return;
  const { raid, level, tick } = world;
  Object.assign(raid, createWave(level, raid.wave + 1, tick, raid.seed));
  world.horde = createHorde(tick);
  world.bunkers = buildBunkers(level.bunkers);
  if (raid.boss) cue(world, 'bossCalled', world.cannon);
  else cue(world, 'waveCalled', world.cannon);
}
