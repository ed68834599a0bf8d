import { describe, expect, test } from 'vitest';
import { is } from '@/lib/engine/behaviour';
import { figureOf, touchesFigure } from '@/lib/games/giselda/monsters/figures';
import { CELL, lengthOf, offset } from '@/lib/games/giselda/level/space';
import { TinyRun, room, stateOf } from './tiny';

const arena = (symbol: string, { invincible = true } = {}): TinyRun =>
  new TinyRun(room(`....... ....... cb..${symbol}.. ....... .......`, { keeper: false }), {
    invincible,
  });

function wayToBoss(run: TinyRun): string {
  const { x, y } = offset(run.hero, run.monster);
  return Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down';
}

/** Makes for the boss, and swings once it is near. */
function strike(run: TinyRun): TinyRun {
  const isTime = lengthOf(offset(run.hero, run.monster)) < 100 && run.world.tick % 2;
  return run.play(`${wayToBoss(run)}${isTime ? '+attack' : ''}`);
}

/** Fights until the boss is in a state. */
function fightUntil(run: TinyRun, state: string): TinyRun {
  while (!is(run.monster, state)) {
    if (strike(run).world.tick > 20_000) throw new Error(`The boss was never ${state}`);
  }
  return run;
}

const shotsOf = (run: TinyRun, kind: string) =>
  run.world.shots.filter((shot) => shot.kind === kind);

describe('every boss', () => {
  test('is hurt only while it is winded', () => {
    const run = fightUntil(arena('D'), 'winded');
    expect([run.monster.health, run.count('clanked') > 0]).toEqual([15, true]);
  });

  test.each([
    ['O', ['pawing', 'crouching']],
    ['D', ['inhaling', 'crouching', 'glowing']],
    ['Y', ['muttering', 'beckoning', 'chanting', 'cackling']],
  ])('%s learns an attack each phase, tells before each, and its death wins', (symbol, tells) => {
    const run = arena(symbol);
    const seen = new Set();
    let told = 0;
    while (run.world.outcome === 'playing' && run.world.tick < 20_000) {
      const { monster } = run;
      if (is(monster, 'telling')) {
        told++;
        seen.add(stateOf(monster));
      } else if (is(monster, 'fighting') && !is(monster, 'stalking'))
        expect(told).toBeGreaterThanOrEqual(40);
      else told = 0;
      strike(run);
    }
    expect([[...seen], run.world.outcome]).toEqual([tells, 'won']);
  });

  test.each([...'ODY'])('%s hurts with its body, and never with a limb', (symbol) => {
    const { monster } = arena(symbol).play('idle*40');
    const cell = (column: number) => ({
      x: monster.x + column * CELL,
      y: monster.y + CELL,
      width: CELL,
      height: CELL,
    });
    const row = figureOf(monster, 40).at(-5)!;
    expect(row.trim().length).toBeGreaterThan(12);
    expect([-2, 4, 9].map((column) => touchesFigure(monster, cell(column), 40))).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('falls before the run ends, and drops nothing that could not be picked up', () => {
    const run = fightUntil(arena('O'), 'fallen');
    const { lastId } = run.world;
    expect(run.until(() => run.world.outcome === 'won')).toBeGreaterThan(45);
    expect(run.world.pickups.filter(({ id }) => id < lastId)).toEqual([]);
  });
});

test('the ogre comes down where the hero was when he leapt', () => {
  const run = fightUntil(arena('O'), 'crouching');
  run.until(() => is(run.monster, 'leaping'), run.at[0]! < 22 ? 'right' : 'left');
  const mark = { ...run.hero };
  const distance = lengthOf(offset(run.monster, mark));
  run.until(() => is(run.monster, 'quaking'), 'up');
  expect(distance).toBeGreaterThan(50);
  expect(lengthOf(offset(run.monster, mark))).toBeLessThan(35);
});

test("the dragon's embers smoulder before they burn, and no shield stops them", () => {
  const run = fightUntil(arena('D'), 'aloft');
  run.until(() => shotsOf(run, 'ember').length > 0);
  const [ember] = shotsOf(run, 'ember');
  const { x, y } = ember;
  expect(run.until(() => is(ember, 'burning'))).toBe(30);
  const parried = run.count('parried');
  run.play('up').until(() => shotsOf(run, 'ember').some((each) => is(each, 'bursting')));
  expect([ember.x, ember.y, run.count('parried')]).toEqual([x, y, parried]);
  expect(is(run.monster, 'aloft')).toBe(true);
});

describe('the witch', () => {
  test('casts hexes that turn toward the hero', () => {
    const run = arena('Y');
    run.until(() => shotsOf(run, 'hex').length > 0);
    const [hex] = shotsOf(run, 'hex');
    const aim = () => {
      const way = offset(hex, run.hero);
      const along = hex.bearing.x * way.x + hex.bearing.y * way.y;
      return along / lengthOf(way) / lengthOf(hex.bearing);
    };
    const before = aim();
    run.play('idle*15');
    expect(aim()).toBeGreaterThan(before + 0.15);
  });

  test('summons bats, which do not outlive her', () => {
    const run = fightUntil(arena('Y'), 'summoning');
    expect(run.world.monsters.map(({ kind }) => kind)).toEqual(['witch', 'bat', 'bat', 'bat']);
    fightUntil(run, 'fallen');
    expect(run.world.monsters).toHaveLength(1);
  });

  test('is winded by the boomerang as she begins a spell, but not twice running', () => {
    const run = arena('Y').play('right*12 idle*60');
    const isCutShort = (): boolean => {
      const dazed = run.count('dazed');
      run.until(() => is(run.monster, 'shimmering'));
      const isNear = () => lengthOf(offset(run.hero, run.monster)) < 30;
      while (!is(run.monster, 'winded')) {
        const isTime = isNear() && is(run.monster, 'telling') && run.world.tick % 2;
        run.play(`${wayToBoss(run)}${isTime ? '+item' : ''}`);
      }
      return run.count('dazed') > dazed;
    };
    expect([isCutShort(), isCutShort(), isCutShort()]).toEqual([true, false, true]);
  });
});

test('the ogre stalks no nearer than a few steps, so that only an attack hurts', () => {
  const run = arena('O', { invincible: false }).play('right*20');
  run.until(() => is(run.monster, 'telling'));
  expect(lengthOf(offset(run.monster, run.hero))).toBeCloseTo(110, -1);
  expect(run.count('hurt')).toBe(0);
});
