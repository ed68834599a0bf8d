import { expect, test } from 'vitest';
import { isIn, raid } from './battle';

const three = (name) => [name, name, name];
const formed = (rows, settings = {}) => raid(rows, { invincible: true, ...settings }).formUp();

test('three of a kind in a row raise the chain, which multiplies what follows', () => {
  const game = formed('BBBBB MMMWW').kill('moth', 'moth');
  expect([game.times, game.world.score]).toEqual([1, 40]);
  game.kill('moth');
  expect([game.times, game.world.score]).toEqual([2, 60 + 2 * 50]);
  expect(game.kill('wasp').world.score).toBe(160 + 2 * 20);
});

test('the same kills in another order raise nothing', () => {
  const game = formed('BBBBB MMMWW').kill('moth', 'moth', 'wasp', 'moth');
  expect([game.times, game.world.score]).toEqual([1, 80]);
});

test('a miss lowers the chain by one, never below one, and keeps the set', () => {
  const game = formed('MMMWWWB').miss();
  expect(game.times).toBe(1);
  expect(game.kill(...three('moth'), 'wasp', 'wasp').miss().times).toBe(1);
  expect(game.kill('wasp').times).toBe(2);
});

test('the chain stops at eight, and carries into the next wave', () => {
  const game = formed(['MMMMMM MMMMMM', 'MMMMMM MMMMMM', 'W']);
  game.kill(...Array(12).fill('moth')).untilCue('waveCalled');
  expect(game.times).toBe(5);
  expect(game.formUp().kill(...Array(12).fill('moth')).times).toBe(8);
});

test('a shot into the empty sky between waves is no miss', () => {
  const game = formed(['MMM', 'W']).kill(...three('moth'));
  game.untilCue('waveCalled', 'fire').play('idle*40');
  expect([game.ticksOf('missed').length > 1, game.times, game.raid.lapses]).toEqual([true, 2, 0]);
});

test('a lost cannon loses the chain and the weapon', () => {
  const game = formed('BBBBB MMMWW').kill(...three('moth'));
  expect([game.times, game.weapon]).toEqual([2, 'fan']);
  game.play('retry');
  expect([game.times, game.weapon]).toEqual([1, null]);
});

test('a wave with no miss is perfect, and pays by the chain', () => {
  const perfect = formed('MMM').kill(...three('moth'));
  const spoilt = formed('MMM')
    .miss()
    .kill(...three('moth'));
  expect([perfect.raid.earned.perfect, spoilt.raid.earned.perfect]).toEqual([2 * 100, 0]);
});

test('one tap of fire is one shot, however near its target', () => {
  const game = formed('M M M M M M', { dives: 25 });
  game
    .until(({ horde }) => horde.y >= 45)
    .until(
      () => Math.abs(game.raid.raiders.at(-1).x - 106) < 2 && game.raid.raiders.at(-1).y > 160,
    );
  game.play('fire*14 idle*40');
  expect([game.ticksOf('fired').length, game.left]).toEqual([1, 'mmmmm']);
});

test.each([
  ['wasp', 2],
  ['beetle', 1],
])('after two wasps, a mimic shot as a %s leaves a chain of %i', (guise, times) => {
  const game = formed('WWC').kill('wasp', 'wasp');
  const [mimic] = game.raid.raiders;
  game.until(() => !isIn(mimic, guise)).until(() => isIn(mimic, guise) && isIn(mimic, 'ranked'));
  expect([game.kill('mimic').left, game.times]).toEqual(['', times]);
});
