import { describe, expect, test } from 'vitest';
import { CELL } from '@/lib/games/runner/tuning';
import { cellOf, classic, house, stateOf } from './vault';

/** Every whole cell that the first enemy stands in. */
function trail(vault, inputs) {
  const cells = new Set();
  vault.play(inputs, ({ enemy }) => {
    if (cellOf(enemy).every(Number.isInteger)) cells.add(cellOf(enemy).join());
  });
  return [...cells].sort();
}

describe('a patroller', () => {
  test('turns at a wall and at an edge, and never falls', () => {
    const vault = house('.#.%.....#@ .####....## ........*..', { enemies: 'patroller' });
    expect(trail(vault, 'idle*600')).toEqual(['2,0', '3,0', '4,0']);
  });

  test('takes a hole for an edge, and does not go out along a pole', () => {
    const vault = house('@...%--#* #####..##', { enemies: 'patroller' });
    expect(trail(vault, 'dig-right idle*150')).toEqual(['2,0', '3,0', '4,0']);
  });
});

describe('a wanderer', () => {
  const MAZE = '.H...H.#@ #H###H### .H.%.H.#* #########';

  test('picks its way at random, from the seed', () => {
    const ends = [1, 2, 3, 4, 5, 6].map((seed) =>
      cellOf(house(MAZE, { enemies: 'wanderer' }, { seed }).play('idle*500').enemy).join(),
    );
    expect(new Set(ends).size).toBeGreaterThan(3);
  });

  test('gets everywhere in time', () => {
    expect(trail(house(MAZE, { enemies: 'wanderer' }), 'idle*6000')).toHaveLength(16);
  });
});

describe('a hunter', () => {
  test('finds the runner over a ladder, a pole and a drop, though it must first go away', () => {
    const vault = house('*#.----H #..#...H @..#%..H ########', { enemies: 'hunter' });
    expect(trail(vault, 'idle*340')).toEqual(expect.arrayContaining(['7,1', '4,0', '2,2']));
    expect(vault.lives).toBe(2);
  });

  test('with no way to the runner, comes as near as it can', () => {
    const vault = house('@*#...% #######', { enemies: 'hunter' }).play('idle*200');
    expect([cellOf(vault.enemy), stateOf(vault.enemy)]).toEqual([[3, 0], 'lurking']);
  });

  test('does not merge with another', () => {
    const vault = house(`@${'.'.repeat(20)}%%#* ${'#'.repeat(25)}`, { enemies: 'hunter hunter' });
    const [first, second] = vault.play('idle*200').world.enemies;
    expect(second.x - first.x).toBeGreaterThan(CELL * 0.8);
  });

  test('queues in a large crowd just as in a small one', () => {
    const placesWith = (extras) => {
      const penned = `#${'%#'.repeat(extras)}`.padEnd(45, '#');
      const rows = [
        `@${'.'.repeat(20)}%%#*`.padEnd(45, '#'),
        '#'.repeat(45),
        penned,
        '#'.repeat(45),
      ];
      const vault = house(rows.join(' '), { enemies: 'hunter hunter' }).play('idle*200');
      expect(vault.world.enemies).toHaveLength(2 + extras);
      return vault.world.enemies.slice(0, 2).map(cellOf);
    };
    expect(placesWith(20)).toEqual(placesWith(0));
  });
});

test.each(['patroller', 'wanderer', 'hunter'])(
  'a %s is slower than the runner, and catches him by touch',
  (enemies) => {
    const vault = house('#%....@#* #########', { enemies });
    expect(vault.play('idle*12').enemy.x / CELL - 1).toSatisfy((cells) => cells > 0 && cells < 1);
    vault.until(({ state }) => state === 'dying');
    expect(vault.lives).toBe(2);
  },
);

test("an enemy's kind is drawn from the seed unless the level names it", () => {
  const kinds = (header) =>
    new Set(
      Array.from({ length: 20 }, (_, seed) => house('@*#% ####', header, { seed }).enemy.kind),
    );
  expect(kinds({})).toEqual(new Set(['patroller', 'wanderer', 'hunter']));
  expect(kinds({ enemies: 'hunter' })).toEqual(new Set(['hunter']));
});

describe('a guard', () => {
  test("runs at two thirds of the runner's speed alone, and slower in company, down to 40%", () => {
    const shares = [1, 2, 3, 4, 5, 7].map((count) => {
      const vault = classic(`&........${'0.'.repeat(count)}@$ ${'#'.repeat(11 + 2 * count)}`);
      return Math.round(((9 - cellOf(vault.play('idle*60').enemy)[0]) / 5) * 100);
    });
    expect(shares).toEqual([67, 60, 52, 46, 40, 40]);
  });

  const CORRIDOR = '.......... ..&..0..@$ ########## @@@@@@@@@@';

  test('is held for 3 seconds, which scores 75, and climbs out toward the runner', () => {
    const vault = classic(CORRIDOR).play('dig-right');
    vault.until(({ enemy }) => stateOf(enemy) === 'stuck');
    expect(vault.world.score).toBe(75);
    expect(vault.until(({ enemy }) => stateOf(enemy) === 'climbingOut', 'left')).toBe(180);
    vault.until(({ enemy }) => stateOf(enemy) === 'chasing');
    expect(cellOf(vault.enemy)).toEqual([2, 1]);
  });

  const FAR = `${'.'.repeat(24)} &.....................0. ${'#'.repeat(24)} $${'@'.repeat(23)}`;

  test('is buried by a hole that closes on it, which scores 75, and returns near the top', () => {
    const vault = classic(FAR).play('dig-right');
    vault.until(({ enemy }) => stateOf(enemy) === 'buried');
    expect(vault.world.score).toBe(150);
    vault.until(({ enemy }) => stateOf(enemy) === 'arriving');
    const [column, row] = cellOf(vault.enemy);
    expect([column >= 5, row <= 1]).toEqual([true, true]);
  });

  test('scores only once for being trapped, and once for being buried', () => {
    const vault = classic(FAR, {}, { invincible: true }).play('dig-right*9000');
    expect([vault.heard('trapped') > 1, vault.world.score]).toEqual([true, 150]);
  });

  test('takes gold in passing, and leaves it above the hole that traps it', () => {
    const vault = classic('&..$.0 ###### @@@@@@').play('dig-right');
    vault.until(({ enemy }) => enemy.goldFrom);
    expect(vault.coins).toEqual([]);
    vault.until(({ enemy }) => stateOf(enemy) === 'stuck');
    expect(vault.coins).toEqual([[1, 0]]);
    expect(vault.play('right*12').world.outcome).toBe('won');
  });

  test('puts gold down after a while', () => {
    const vault = classic('&@...$0 #######');
    vault.until(({ enemy }) => enemy.goldFrom);
    expect(vault.until(({ coins }) => coins.length > 0)).toBe(300);
    expect(vault.coins).toEqual([[2, 0]]);
  });

  test('never leaves gold where it could not be fetched from: it goes back instead', () => {
    const vault = classic('&..$0 @@.@@ @@.@@ @@@@@', {}, { invincible: true });
    vault.play('right*24');
    vault.until(({ enemy }) => enemy.goldFrom && enemy.y === 2 * CELL);
    vault.until(({ enemy }) => !enemy.goldFrom);
    expect(vault.coins).toEqual([[3, 0]]);
  });
});
