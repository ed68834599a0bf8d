import { levelSeed, type Course } from '@/lib/engine/course';
import { cue, NEW_LEVEL_CUE, newWorld, type Setup } from '@/lib/engine/world';
import { cannon, createCannon } from '../entities/cannon';
import { createHorde, horde } from '../entities/horde';
import { createInvaders } from '../entities/invaders';
import { createMothership } from '../entities/mothership';
import { createSaucer } from '../entities/saucer';
import { createTally, tally } from '../entities/tally';
import type { Level } from '../format/level';
import { createRaid, hasWavesLeft } from '../raid/waves';
import { WAVE_DROPS } from '../tuning';
import type { InvadersWorld, Wave } from '../world';
import { buildBunkers } from '../world/bunkers';

function createWave(level: Level, wave: number, tick: number, seed: number): Wave {
  const lower = wave === 1 ? 0 : (WAVE_DROPS[(wave - 2) % WAVE_DROPS.length] ?? 0);
  return {
    horde: createHorde(tick),
    invaders: createInvaders(level, level.drop + (level.endless ? lower : 0), tick),
    bunkers: buildBunkers(level.bunkers),
    saucer: level.saucer ? createSaucer(tick) : null,
    mothership: level.mothership > 0 ? createMothership(level.mothership, tick) : null,
    shots: [],
    explosions: [],
    tally: level.endless ? null : createTally(tick),
    shotsFired: 0,
    hits: 0,
    shotsToLastHit: 0,
    raid: level.waves.length > 0 ? createRaid(level, tick, seed) : null,
  };
}

export function startWorld(course: Course<Level>, setup: Setup): InvadersWorld {
  const [first] = course.levels;
  const random = levelSeed(course, first, setup.seed);
  return newWorld(setup, {
    ...createWave(first.level, 1, 0, random),
    random,
    course,
    levelIndex: 0,
    level: first.level,
    wave: 1,
    cannon: createCannon(),
    nextId: 0,
  });
}

/**
 * After a cleared wave, an endless level repeats lower down. Any other pays its bonuses and ends.
 */
export function endWave(world: InvadersWorld): void {
  if (!horde.is(world.horde, 'gone') || !cannon.is(world.cannon, 'manned')) return;
  if (world.tally) {
    tally.send(world.tally, world.raid ? 'raidCleared' : 'skyCleared', world);
    tally.wake(world.tally, world);
    if (!tally.is(world.tally, 'paid')) return;
    const next = world.course.levels[world.levelIndex + 1];
    if (!next) {
      world.outcome = 'won';
      return;
    }
    world.levelIndex++;
    world.level = next.level;
    world.random = levelSeed(world.course, next, world.setup.seed);
  }
  Object.assign(world, createWave(world.level, ++world.wave, world.tick, world.random));
  cannon.send(world.cannon, 'waveBegan', world);
  cue(world, NEW_LEVEL_CUE, world.cannon);
}

/** An endless level has no tally, and is never cleared. */
export const isLastLevelCleared = (world: InvadersWorld): boolean =>
  world.tally !== null &&
  !hasWavesLeft(world) &&
  world.levelIndex === world.course.levels.length - 1 &&
  (horde.is(world.horde, 'cleared') || horde.is(world.horde, 'gone'));
