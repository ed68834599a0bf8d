import { expect, test } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { invaders } from '@/lib/games/invaders';
import { raid, raidText, stageText } from './battle';

const KIND_NAMES = { M: 'moth', W: 'wasp', B: 'beetle' };

/** A set of one kind has been shot, and then a second wave has formed. */
function armed(symbol, rows, settings = {}) {
  const game = raid([symbol.repeat(3), rows], { invincible: true, ...settings }).formUp();
  return game
    .kill(...Array(3).fill(KIND_NAMES[symbol]))
    .untilCue('waveCalled')
    .formUp();
}
const lowestMiddle = ({ raid: { raiders } }) => {
  const row = raiders.filter(({ y }) => y === raiders.at(-1).y);
  return row[row.length >> 1];
};

test.each([
  ['M', 'fan'],
  ['W', 'lance'],
  ['B', 'burst'],
])('a set of %s earns the %s, if the stage grants it', (symbol, weapon) => {
  expect(armed(symbol, 'M').weapon).toBe(weapon);
  expect(armed(symbol, 'M', { weapons: 'none' }).weapon).toBe(null);
});

test('the fan takes three abreast, for double, triple and four times their points', () => {
  const game = armed('M', 'WBMBW');
  const before = game.world.score;
  game.shoot(lowestMiddle(game), 'weapon');
  expect([game.left, game.weapon]).toEqual(['ww', null]);
  expect(game.world.score - before).toBe(20 * (2 + 3 + 4) * 2);
});

test('each shot of the fan that misses lowers the chain', () => {
  const game = armed('M', 'W..WW..W');
  game.shoot(lowestMiddle(game), 'weapon');
  expect([game.left, game.times]).toEqual(['ww', 1]);
});

test('the lance takes a whole column through a shield that stops a plain shot', () => {
  const game = armed('W', 'BMB BMB .S.');
  const warden = game.raid.raiders.at(-1);
  expect([game.shoot(warden).left.length, game.ticksOf('deflected').length]).toEqual([7, 1]);
  expect(game.shoot(warden, 'weapon').left).toBe('bbbb');
});

test('the cannon cannot move for the 42 ticks of the lance', () => {
  const game = armed('W', 'M').play('weapon');
  const from = game.x;
  expect(game.trace('left*60', () => game.x).filter((x) => x === from)).toHaveLength(41);
});

test('the burst takes three by three, and its shrapnel falls back', () => {
  const game = armed('B', 'WMMMW WMMMW WMMMW');
  const target = lowestMiddle(game);
  game.until(
    ({ horde }) => horde.x === 0 && horde.y > 0,
    () => game.toward(target.slotX + 6 - 9),
  );
  game.play('weapon').untilCue('blasted');
  expect([game.left, game.sparks.length]).toEqual(['wwwwww', 3]);
});

test('holding the weapon button fires one weapon, not each that is earned', () => {
  const game = armed('M', 'WMMMW');
  const target = lowestMiddle(game);
  game.until(
    () => Math.abs(game.x - target.x - 9) < 2,
    () => game.toward(target.x + 9),
  );
  game.play('weapon*80');
  expect([game.left, game.ticksOf('fanned').length, game.weapon]).toEqual(['ww', 1, 'fan']);
});

test('the weapon button is offered only where a stage grants a weapon', () => {
  const unused = (text) => invaders.unusedButtons(readCourse(invaders, { 'stage.txt': text }));
  expect([stageText('1'), raidText('M', { weapons: 'none' }), raidText('M')].map(unused)).toEqual([
    ['weapon'],
    ['weapon'],
    [],
  ]);
});
