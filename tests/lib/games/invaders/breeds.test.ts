import { expect, test } from 'vitest';
import { centreX } from '@/lib/engine/collision';
import { battle, changes, stateOf } from './battle';

/** A quarter of a second. */
const REACTION = 'idle*15';
const PLACES = [14, 18, 24, 60, 111, 160, 199, 205, 209];
const toRoom = (run) => (run.x < 112 ? 'right' : 'left');
const shipIs = (state) => (world) => stateOf(world.mothership) === state;

test('armour takes the first hit, for no points', () => {
  const run = battle('A').snipe('cracked');
  expect([stateOf(run.first), run.world.score]).toEqual(['cracked', 0]);
  expect(run.snipe('killed').world.score).toBe(40);
});

test('a phantom is solid for 160 ticks, the last 30 fading, and then faded for 100', () => {
  const run = battle('P');
  const states = run.trace('idle*261', () => stateOf(run.first));
  expect(changes(states)).toEqual(['marching', 'fading', 'faded', 'marching']);
  expect([states.indexOf('fading'), states.indexOf('faded')]).toEqual([130, 160]);
  expect(states.lastIndexOf('faded')).toBe(259);
});

test('shots pass through faded phantoms, which drop no bombs', () => {
  const run = battle('PPPPPPPPPPPP PPPPPPPPPPPP', { bombs: 400, invincible: true });
  const from = run.play('idle*185').world.tick;
  run.moveTo(centreX(run.world.invaders[6])).play('fire idle*50');
  expect(run.world.score).toBe(0);
  expect(run.ticksOf('bombed').filter((tick) => tick > from)).toEqual([]);
});

test('a diver shudders, dives, and returns from above to its slot', () => {
  const run = battle('D', { invincible: true });
  const states = changes(run.trace('idle*400', () => stateOf(run.first)));
  expect(states.slice(0, 4)).toEqual(['marching', 'shuddering', 'diving', 'returning']);
  run.until(() => stateOf(run.first) === 'marching');
  expect([run.first.x, run.first.y]).toEqual([run.first.slotX, run.first.slotY]);
});

test('a diver is worth 40 in rank and 80 in its dive', () => {
  expect(battle('D').snipe('killed').world.score).toBe(40);
  const run = battle('11111111111 .....D.....').until(
    ({ invaders }) => stateOf(invaders[0]) === 'diving',
  );
  expect(run.snipe('scored').world.score).toBe(80);
});

test('a diver that strikes the cannon costs a life and dies, for no points', () => {
  const run = battle('1D1').untilCue('died');
  expect([run.lives, run.world.invaders.length, run.world.score]).toEqual([2, 2, 0]);
});

test.each(PLACES)('a cannon at %i can step aside after a diver stops steering', (x) => {
  const run = battle('1111D1111').moveTo(x);
  const diver = () => run.world.invaders[4];
  run.until(() => diver().y >= 160).play(REACTION);
  const gap = centreX(diver()) - x;
  run.play(`${Math.abs(gap) < 12 ? toRoom(run) : 'idle'}*35`);
  expect([run.lives, stateOf(diver())]).toEqual([3, 'returning']);
});

test('the mothership hunts, aims, beams and cools', () => {
  const run = battle('', { mothership: 4, invincible: true });
  const states = changes(run.trace('idle*500', ({ mothership }) => stateOf(mothership)));
  expect(states).toEqual(['cruising', 'hunting', 'aiming', 'beaming', 'cooling', 'cruising']);
});

test('the beam burns through a bunker to a cannon that stands still', () => {
  const run = battle('', { mothership: 4, bunkers: 1 }).untilCue('beamed');
  expect(run.lives).toBe(2);
  expect(run.world.bunkers[0].rows.filter((row) => row & (1 << 10))).toEqual([]);
});

test.each(PLACES)("a cannon at %i can outrun even an enraged mothership's aim", (x) => {
  const run = battle('', { mothership: 2 }).snipe('dented').moveTo(x).untilCue('aimed');
  const { lives } = run;
  run.play(`${REACTION} ${toRoom(run)}*15`).until(shipIs('cooling'));
  expect(run.lives).toBe(lives);
});

test('with half its hull gone, the mothership aims for 48 ticks instead of 64', () => {
  const aim = (run) => run.untilCue('beamed').world.tick - run.ticksOf('aimed').at(-1);
  const run = battle('', { mothership: 2, invincible: true });
  expect(aim(run)).toBe(64);
  expect(aim(run.snipe('dented'))).toBe(48);
});

test('each hit on the mothership is worth 20, and the last 500', () => {
  const run = battle('', { mothership: 3, invincible: true }).snipe('dented').snipe('dented');
  expect(run.world.score).toBe(40);
  expect(run.snipe('wrecked').world.score).toBe(540);
});

test("the mothership's shield turns shots away until the horde is gone", () => {
  const run = battle('1', { mothership: 1, invincible: true }).snipe('deflected');
  expect([run.world.score, run.world.hits]).toEqual([0, 0]);
  expect(run.snipe('killed').play('idle*300').world.outcome).toBe('playing');
  expect(run.snipe('wrecked').play('idle*300').world.outcome).toBe('won');
});

test('with no horde left, the mothership bombs from its wings, but only on the move', () => {
  const run = battle('', { mothership: 4, bombs: 400, invincible: true });
  const drops = run.trace('idle*900', ({ cues, mothership: ship }) =>
    cues.filter(({ type }) => type === 'bombed').map(({ x }) => [stateOf(ship), x - centreX(ship)]),
  );
  const states = new Set(drops.flat().map(([state]) => state));
  expect(states).toContain('cruising');
  expect([...states].filter((state) => ['beaming', 'cooling'].includes(state))).toEqual([]);
  for (const [, gap] of drops.flat()) expect(Math.abs(gap)).toBeGreaterThanOrEqual(16);
});

test.each([40, 180])('the wreck comes down clear of a cannon at %i', (x) => {
  const run = battle('', { mothership: 1 }).snipe('wrecked', x).untilCue('crashed');
  expect(Math.abs(run.cues.at(-1).x - run.x)).toBeGreaterThan(40);
  expect(run.play('idle*130').world.outcome).toBe('won');
});

test('losing a life after the last invader does not stall a fight with the mothership', () => {
  const run = battle('1', { mothership: 1 }).snipe('killed').play('retry idle*110');
  expect(run.snipe('wrecked').play('idle*400').world.outcome).toBe('won');
});
