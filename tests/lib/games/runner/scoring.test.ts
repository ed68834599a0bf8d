import { describe, expect, test } from 'vitest';
import { campaign, cellOf, classic, house, levelText, stateOf } from './vault';

describe('under house rules', () => {
  test("a coin scores twice the level's number, and the last one wins for 50 times it", () => {
    const vault = house('@*.* ####', { number: 3 });
    expect(vault.play('right*12').world).toMatchObject({ score: 6, outcome: 'playing' });
    expect(vault.play('right*24').world).toMatchObject({ score: 162, outcome: 'won' });
  });

  const GIFT = '@+..........#* ##############';

  test('a gift gives a life, ten seconds or points, and shows which', () => {
    const take = (gifts) => house(GIFT, { gifts, seconds: 30, number: 4 }).play('right*12');
    expect(take('life').lives).toBe(4);
    expect(take('time').world.clock.ticksLeft).toBe(40 * 60 - 12);
    expect(take('points').world.score).toBe(8);
    expect(stateOf(take('time').world.gifts[0])).toBe('time');
    expect(take('life').play('idle*200').lives).toBe(4);
  });

  test('the bad gift adds an enemy, never next to the runner', () => {
    for (let seed = 0; seed < 30; seed++) {
      const roomy = house(GIFT, { gifts: 'enemy' }, { seed }).play('right*12');
      expect(cellOf(roomy.enemy)[0]).toBeGreaterThanOrEqual(7);
      const cramped = house('@+..#* ######', { gifts: 'enemy' }, { seed }).play('right*12');
      expect(cellOf(cramped.enemy)[0]).toBeGreaterThanOrEqual(3);
    }
  });

  test("a gift's kind is drawn from the seed, and is never time where there is no limit", () => {
    const kinds = (header) =>
      new Set(
        Array.from({ length: 40 }, (_, seed) =>
          stateOf(house(GIFT, header, { seed }).play('right*12').world.gifts[0]),
        ),
      );
    expect(kinds({ seconds: 30 })).toEqual(new Set(['life', 'time', 'points', 'enemy']));
    expect(kinds({})).toEqual(new Set(['life', 'points', 'enemy']));
  });

  test('a time limit chimes through its last ten seconds, and then costs a life', () => {
    const vault = house('@#* ###', { seconds: 15 });
    expect(vault.play('idle*299').heard('chimed')).toBe(0);
    expect([vault.play('idle*600').heard('chimed'), vault.lives]).toEqual([10, 3]);
    expect([vault.play('idle').state, vault.lives]).toEqual(['dying', 2]);
  });

  test('losing a life resets the level: places, coins, gifts, enemies, clock, score and a found life', () => {
    const header = { seconds: 20, gifts: 'life enemy time', enemies: 'patroller' };
    const picture = '@*+++.......#%.* ################';
    const fresh = house(picture, header);
    const vault = house(picture, header).play('right*50 dig-left');
    expect([vault.lives, vault.world.enemies.length, vault.world.score]).toEqual([4, 2, 2]);
    vault.play('retry');
    vault.until(({ state }) => state === 'standing');

    const look = ({ at, coins, world }) => ({
      ...{ at, coins, score: world.score, ticksLeft: world.clock.ticksLeft, holes: world.holes },
      ...{ enemies: world.enemies.map(cellOf), gifts: world.gifts.map(stateOf) },
    });
    expect(look(vault)).toEqual(look(fresh));
    expect(vault.lives).toBe(2);
  });

  test('with no lives left the game is over', () => {
    const vault = house('@.%#* #####', { enemies: 'hunter' }).play('idle*1000');
    expect([vault.world.outcome, vault.lives, vault.heard('died')]).toEqual(['lost', 0, 3]);
  });
});

describe('under classic rules', () => {
  test('gold scores 250 and the level 1,500, and with no hidden ladder the last gold wins', () => {
    expect(classic('&$$ ###').play('right*24').world).toMatchObject({
      score: 2000,
      outcome: 'won',
    });
  });

  test('hidden ladders appear with the last gold, and then the top row wins', () => {
    const vault = classic('.S. .S. &S$ ###');
    expect(vault.play('right*12 up*30').at).toEqual([1, 2]);
    expect(vault.play('right*12 left*12 up*23').world).toMatchObject({
      score: 250,
      outcome: 'playing',
    });
    expect(vault.play('up').world).toMatchObject({ score: 1750, outcome: 'won' });
  });

  test('the top row does not win before the last gold', () => {
    expect(classic('H.S H&$ ###').play('left*12 up*60').world.outcome).toBe('playing');
  });

  test('a Board.txt level can choose them', () => {
    expect(house('@* ##', { rules: 'classic' }).play('right*12').world.score).toBe(1750);
  });
});

test('a campaign carries lives and score, and a lost life goes back to the start of its level', () => {
  const vault = campaign(
    levelText('@+* ###', { gifts: 'life' }),
    levelText('@*.* ####', { number: 2 }),
  );
  vault.play('right*24');
  vault.until(({ world }) => world.levelIndex === 1);
  expect([vault.lives, vault.world.score, vault.at]).toEqual([4, 52, [0, 0]]);
  vault.play('right*12 retry idle*80');
  expect([vault.lives, vault.world.score, vault.world.levelIndex]).toEqual([3, 52, 1]);
  expect(vault.play('right*36').world).toMatchObject({ score: 160, outcome: 'won' });
});
