import { expect, test } from 'vitest';
import { centreX } from '@/lib/engine/collision';
import { hullOf } from '@/lib/games/invaders/raid/parts';
import { changes, isIn, raid, stateOf } from './battle';

const partsOf = (game, role) => game.raid.parts.filter((each) => each.role === role);

/** Holds fire under the lowest open part of a role, until a test passes. */
function attack(game, role, goal = () => partsOf(game, role).length === 0) {
  return game.until(goal, () => {
    const [target] = partsOf(game, role)
      .filter((each) => isIn(each, 'open'))
      .sort((a, b) => b.y - a.y);
    if (!target) return 'idle';
    const gap = centreX(target) - game.x;
    return Math.abs(gap) < 3 ? 'fire' : `${game.toward(centreX(target))}+fire`;
  });
}
const fight = (boss) => raid(`${boss}:`, { invincible: true, weapons: 'none' });

test("the crab's strike is shown first, kills a cannon that stays, and misses one that leaves late", () => {
  const livesAfter = (inputs) => raid('crab:').untilCue('aimed').play(inputs).lives;
  expect([livesAfter('idle*100'), livesAfter('idle*40 left*60')]).toEqual([2, 3]);
});

test('a claw is open only while it draws back', () => {
  const game = fight('crab');
  const seen = game.trace('idle*480', ({ raid: { boss } }) => {
    const open = partsOf(game, 'claw').filter((each) => isIn(each, 'open'));
    return `${stateOf(boss)} ${open.length}`;
  });
  expect(changes(seen)).toEqual([
    'arriving 0',
    'roaming 0',
    'stalking 0',
    'aiming 0',
    'striking 0',
    'rising 1',
    'roaming 0',
  ]);
});

test("the crab's core opens when both claws are broken, and then it spits", () => {
  const game = fight('crab');
  attack(game, 'claw', () => partsOf(game, 'claw').length === 1).play('idle');
  expect(stateOf(partsOf(game, 'core')[0])).toBe('shut');
  attack(game, 'claw').untilCue('spat');
  expect([stateOf(partsOf(game, 'core')[0]), game.sparks.length]).toEqual(['open', 3]);
});

test('a crab with one claw spits at a cannon that hides beyond its reach', () => {
  const game = fight('crab');
  attack(game, 'claw', () => partsOf(game, 'claw').length === 1);
  const far = partsOf(game, 'claw')[0].offset < 0 ? 'right' : 'left';
  expect(game.play(`${far}*900`).ticksOf('spat').length).toBeGreaterThan(0);
});

test('parts that are left when the core breaks score nothing', () => {
  const game = attack(attack(fight('crab'), 'claw'), 'core');
  const { targets } = game.raid.earned;
  expect(partsOf(game, 'turret').length).toBeGreaterThan(0);
  expect(game.play('idle*400').world.outcome).toBe('won');
  expect(game.raid.earned.targets).toBe(targets);
});

test("the serpent's head is shut, and never strikes, until its tail is gone", () => {
  const game = fight('serpent');
  attack(game, 'segment', () => partsOf(game, 'segment').length === 1);
  expect([hullOf(partsOf(game, 'head')), game.ticksOf('aimed')]).toEqual([24, []]);
  attack(game, 'segment').untilCue('slammed');
  expect(attack(game, 'head').play('idle*400').world.outcome).toBe('won');
});

test.each(['crab', 'serpent'])('neither corner is safe from the %s', (boss) => {
  for (const way of ['left', 'right']) {
    expect(raid(`${boss}:`).play(`${way}*9000`).world.outcome, way).toBe('lost');
  }
});
