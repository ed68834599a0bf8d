import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatInputs } from '@/lib/engine/input';
import { runner } from '@/lib/games/runner';
import { CELL } from '@/lib/games/runner/tuning';
import { anyHolds, seeded } from '@/tests/support/worlds';
import { bodiesInWalls } from './contract';
import { cellOf, classic, house, stateOf } from './vault';

const holes = ({ world }) => world.holes.map(cellOf);

test('Z and X dig the floor diagonally below', () => {
  expect(holes(house('.@.#* #####').play('dig-left'))).toEqual([[0, 1]]);
  expect(holes(house('.@.#* #####').play('dig-right'))).toEqual([[2, 1]]);
});

test('digging works from a ladder and from a pole, but not in a fall', () => {
  expect(holes(house('@.* H.. H## H..').play('down*12 dig-right'))).toEqual([[1, 2]]);
  expect(holes(house('@.* -.. .## ...').play('idle*12 dig-right'))).toEqual([[1, 2]]);
  expect(holes(house('@.* .## .## ...').play('dig-right*15'))).toEqual([]);
});

test('a dig tapped during another follows it', () => {
  const vault = house('.@.#* #####').play('dig-left*2 idle*2 dig-right*2 idle*12');
  expect(holes(vault).flat()).toEqual([0, 1, 2, 1]);
});

test('a dig tapped just before landing is made, and one from high up is forgotten', () => {
  const SHAFT = '.@#* ..## ..## ####';
  expect(holes(house(SHAFT).play('idle*15 dig-left*2 idle*20'))).toEqual([[0, 3]]);
  expect(holes(house(SHAFT).play('idle*2 dig-left*2 idle*40'))).toEqual([]);
});

test('a tap that finds nothing to dig is not kept for the next brick', () => {
  expect(holes(house('@...#* #H####').play('dig-right right*20'))).toEqual([]);
});

test.each([
  ['nothing', '@.* #.#'],
  ['a ladder', '@.* #H#'],
  ['a wall that has a wall on top', '@#* ###'],
  ['a wall that has a ladder on top', '@H* ###'],
  ['a solid block', '@.* ^#^'],
])('there is no digging %s', (_, picture) => {
  const vault = house(picture).play('dig-right*5');
  expect([holes(vault), vault.state, vault.heard('refused')]).toEqual([[], 'standing', 1]);
});

test('a refused dig is answered at its cell, and does not slow the runner', () => {
  const vault = house('@...#* ^#####').play('dig-right+right*12');
  expect(vault.cues).toMatchObject([{ type: 'refused', x: 1.5 * CELL, y: 1.5 * CELL }]);
  expect(vault.at).toEqual([1, 0]);
});

test('a tap that waited for another dig is answered too, and a good dig is not refused', () => {
  expect(house('.@.#* ^^#^^').play('dig-left*2 dig-right*2 idle*40').heard('refused')).toBe(1);
  expect(house('.@.#* #####').play('dig-left*40').heard('refused')).toBe(0);
});

describe('under house rules', () => {
  const THIN_FLOOR = '@...#* ###### ...... ######';

  test('a hole lasts 3 seconds, and warns before it closes', () => {
    const vault = house(THIN_FLOOR).play('dig-right');
    expect(vault.until(({ world }) => stateOf(world.holes[0]) === 'warning')).toBe(120);
    expect(vault.until(({ world }) => world.holes.length === 0)).toBe(60);
  });

  test('a hole holds the runner with nothing beneath it, then lifts him onto the floor', () => {
    const vault = house(THIN_FLOOR).play('dig-right idle*12 right*30 down*30 up*30 left*30');
    expect([vault.at, vault.state]).toEqual([[1, 1], 'held']);
    vault.play('idle*50');
    expect([vault.at, vault.state, vault.lives]).toEqual([[1, 0], 'standing', 3]);
  });

  test('a hole holds an enemy, the runner crosses its head, and it is lifted out', () => {
    const vault = house('@...%...#* ########## ..........', { enemies: 'hunter' }).play(
      'dig-right',
    );
    vault.until(({ enemy }) => stateOf(enemy) === 'held');
    expect(cellOf(vault.enemy)).toEqual([1, 1]);
    expect([vault.play('right*60').at, vault.lives]).toEqual([[5, 0], 3]);
    vault.until(({ world }) => world.holes.length === 0);
    expect([cellOf(vault.enemy), stateOf(vault.enemy)]).toEqual([[1, 0], 'chasing']);
  });

  test('a hole under a wall that has closed lifts its prisoner through to the top', () => {
    const vault = house('@..* H### H### ####');
    vault.play('dig-right idle*12 down*12 dig-right idle*12 down*12 right*14');
    expect([vault.at, vault.state]).toEqual([[1, 2], 'held']);
    expect([vault.play('idle*200').at, vault.lives]).toEqual([[1, 0], 3]);
  });
});

describe('under classic rules', () => {
  test('the runner drops through a hole', () => {
    const vault = classic('&..$ #### .... ####').play('dig-right idle*12 right*8 idle*40');
    expect(vault.at).toEqual([1, 2]);
  });

  test('a hole stays open 8 seconds, and kills the runner if it closes on him', () => {
    const vault = classic('&..$ #### @@@@').play('dig-right idle*12 right*8');
    expect(21 + vault.until(({ state }) => state === 'dying')).toBe(481);
    expect(vault.lives).toBe(2);
  });

  test('digging in steps goes down through a thick floor', () => {
    const vault = classic('.&... ##### ##### ..$.. #####');
    vault.play('dig-right*12 left*12 dig-right*12 right*12 idle*14 dig-right*12 right*12 idle*30');
    expect(vault.world.outcome).toBe('won');
  });
});

test('on any board, under either rules, no input puts a body in a wall or loses gold', () => {
  const cells = fc.array(fc.constantFrom(...'.....#####HH-$0XS@'), {
    minLength: 63,
    maxLength: 63,
  });
  fc.assert(
    fc.property(
      fc.noBias(cells),
      fc.constantFrom('house', 'classic'),
      anyHolds(runner, 60),
      (drawn, rules, holds) => {
        const picture = `${drawn.toSpliced(13, 1, '&').toSpliced(62, 1, '$').join('').replace(/.{9}/g, '$& ')}`;
        const faults = [];
        classic(picture, { rules }, { invincible: true }).play(
          formatInputs(holds, runner.buttons),
          ({ world }) => {
            const carried = world.enemies.filter(({ goldFrom }) => goldFrom).length;
            const lying = world.coins.reduce((sum, count) => sum + count, 0);
            if (lying + carried !== world.coinsLeft) faults.push('gold was lost');
            faults.push(...bodiesInWalls(world));
          },
        );
        expect(faults.slice(0, 1)).toEqual([]);
      },
    ),
    seeded(150),
  );
});
