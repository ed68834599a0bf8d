/** Steers a beam search through a raid, toward a long chain more than toward speed. */

import { is } from '@/lib/engine/behaviour';
import { centreX } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import type { Game, Guide } from '@/lib/engine/game';
import { IDLE, LEFT, RIGHT } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { FIRE, WEAPON } from '../buttons';
import { cannon } from '../entities/cannon';
import { isBomb } from '../entities/shots';
import type { Level } from '../format/level';
import { setKindOf, setSizeOf, timesOf } from '../raid/chain';
import { gun, weaponOf } from '../raid/gun';
import { hullOf } from '../raid/parts';
import { kindOf } from '../raid/raiders';
import { isRaid, type InvadersWorld, type RaidWorld } from '../world';
import { guideFor } from '.';

/** An endless raid cannot be won, so its solution clears this many waves and then loses. */
const PROOF_WAVES = 10;

/** What each thing weighs in an estimate. */
const COSTS = {
  level: 1_000_000,
  wave: 20_000,
  life: 4000,
  lapse: 150,
  /** A hit still to be made. It is small, so that a kill out of order is seldom worth it. */
  hit: 6,
  point: -0.1,
  chain: -60,
  setKill: -26,
  weapon: -22,
  pixel: 0.12,
} as const;
/** With no kill in sight the search must still see progress, or it would turn back. */
const TICK_CREDIT = 0.05;

const isProved = ({ level, raid }: InvadersWorld): boolean =>
  level.endless && raid !== null && raid.wave > PROOF_WAVES;

const isShooting = (world: RaidWorld): boolean =>
  gun.is(world.raid.gun, 'charging') || world.shots.some((each) => !isBomb(each));

/** How far the cannon is from under something that it should shoot next. */
function gapToTarget({ raid, cannon: body }: RaidWorld): number {
  const solid = raid.raiders.filter((each) => is(each, 'solid'));
  const wanted = solid.filter((each) => setSizeOf(raid) > 0 && kindOf(each) === setKindOf(raid));
  const open = raid.parts.filter((each) => is(each, 'open'));
  const targets = wanted.length > 0 ? wanted : [...solid, ...open];
  return Math.min(60, ...targets.map((each) => Math.abs(centreX(each) - centreX(body))));
}

function costOf(world: RaidWorld): number {
  const { raid, level } = world;
  const waves = level.endless ? PROOF_WAVES : level.waves.length;
  return (
    (waves - raid.wave) * COSTS.wave +
    (raid.raiders.length + hullOf(raid.parts)) * COSTS.hit +
    Math.min(raid.lapses, 1) * COSTS.lapse +
    world.score * COSTS.point +
    timesOf(raid) * COSTS.chain +
    setSizeOf(raid) * COSTS.setKill +
    (weaponOf(raid) ? COSTS.weapon : 0)
  );
}

export function raidGuideFor(
  game: Game<Level, InvadersWorld>,
  course: Course<Level>,
): Guide<InvadersWorld> {
  const arcade = guideFor(game, course);

  /** The world once every shot in the air has struck, so that good aim is credited at once. */
  function afterShots(world: RaidWorld): RaidWorld {
    if (!isShooting(world)) return world;
    const later = { ...game.copy(world), setup: { ...world.setup, invincible: true } };
    while (later.outcome === 'playing' && isRaid(later) && isShooting(later)) {
      advance(game, later, IDLE);
    }
    return isRaid(later) ? later : world;
  }

  return {
    search: 'beam',
    moves(world) {
      const buttons = [IDLE, FIRE, ...(world.raid && weaponOf(world.raid) ? [WEAPON] : [])];
      return [IDLE, LEFT, RIGHT].flatMap((way) => buttons.map((button) => way | button));
    },
    estimate(world) {
      const ahead = (course.levels.length - 1 - world.levelIndex) * COSTS.level;
      if (!isRaid(world)) return ahead + arcade.estimate(world, 0);
      const { lives } = cannon.context(world.cannon);
      if (isProved(world)) return lives * COSTS.life - world.tick - COSTS.level;
      if (lives === 0) return Infinity;
      const here = gapToTarget(world) * COSTS.pixel - world.tick * TICK_CREDIT;
      return ahead + costOf(afterShots(world)) + (4 - lives) * COSTS.life + here;
    },
    key: (world) => `${arcade.key(world)} ${world.raid?.gun.chartState.snapshot.key}`,
    place: ({ cannon: body, score }) => `${body.x >> 4} ${score}`,
    isGoal: (world) =>
      world.outcome === 'won' ||
      (world.outcome === 'lost' && (isRaid(world) ? isProved(world) : !!arcade.isGoal?.(world))),
  };
}
