import { describe, expect, test } from 'vitest';
import { is } from '@/lib/engine/behaviour';
import { figureOf, touchesFigure } from '@/lib/games/giselda/monsters/figures';
import { CELL, lengthOf, offset } from '@/lib/games/giselda/world/space';
import { Quest, room, stateOf } from './quest';

const arena = (symbol: string, { invincible = true } = {}): Quest =>
  new Quest(room(`....... ....... cb..${symbol}.. ....... .......`, { keeper: false }), {
    invincible,
  });

function wayToBoss(quest: Quest): string {
  const { x, y } = offset(quest.hero, quest.monster);
  return Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down';
}

/** Makes for the boss, and swings once it is near. */
function strike(quest: Quest): Quest {
  const isTime = lengthOf(offset(quest.hero, quest.monster)) < 100 && quest.world.tick % 2;
  return quest.play(`${wayToBoss(quest)}${isTime ? '+attack' : ''}`);
}

/** Fights until the boss is in a state. */
function fightUntil(quest: Quest, state: string): Quest {
  while (!is(quest.monster, state)) {
    if (strike(quest).world.tick > 20_000) throw new Error(`The boss was never ${state}`);
  }
  return quest;
}

const shotsOf = (quest: Quest, kind: string) =>
  quest.world.shots.filter((shot) => shot.kind === kind);

describe('every boss', () => {
  test('is hurt only while it is winded', () => {
    const quest = fightUntil(arena('D'), 'winded');
    expect([quest.monster.health, quest.count('clanked') > 0]).toEqual([15, true]);
  });

  test.each([
    ['O', ['pawing', 'crouching']],
    ['D', ['inhaling', 'crouching', 'glowing']],
    ['Y', ['muttering', 'beckoning', 'chanting', 'cackling']],
  ])('%s learns an attack each phase, tells before each, and its death wins', (symbol, tells) => {
    const quest = arena(symbol);
    const seen = new Set();
    let told = 0;
    while (quest.world.outcome === 'playing' && quest.world.tick < 20_000) {
      const { monster } = quest;
      if (is(monster, 'telling')) {
        told++;
        seen.add(stateOf(monster));
      } else if (is(monster, 'fighting') && !is(monster, 'stalking'))
        expect(told).toBeGreaterThanOrEqual(40);
      else told = 0;
      strike(quest);
    }
    expect([[...seen], quest.world.outcome]).toEqual([tells, 'won']);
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
    const quest = fightUntil(arena('O'), 'fallen');
    const { lastId } = quest.world;
    expect(quest.until(() => quest.world.outcome === 'won')).toBeGreaterThan(45);
    expect(quest.world.pickups.filter(({ id }) => id < lastId)).toEqual([]);
  });
});

test('the ogre comes down where the hero was when he leapt', () => {
  const quest = fightUntil(arena('O'), 'crouching');
  quest.until(() => is(quest.monster, 'leaping'), quest.at[0]! < 22 ? 'right' : 'left');
  const mark = { ...quest.hero };
  const distance = lengthOf(offset(quest.monster, mark));
  quest.until(() => is(quest.monster, 'quaking'), 'up');
  expect(distance).toBeGreaterThan(50);
  expect(lengthOf(offset(quest.monster, mark))).toBeLessThan(35);
});

test("the dragon's embers smoulder before they burn, and no shield stops them", () => {
  const quest = fightUntil(arena('D'), 'aloft');
  quest.until(() => shotsOf(quest, 'ember').length > 0);
  const [ember] = shotsOf(quest, 'ember');
  const { x, y } = ember;
  expect(quest.until(() => is(ember, 'burning'))).toBe(30);
  const parried = quest.count('parried');
  quest.play('up').until(() => shotsOf(quest, 'ember').some((each) => is(each, 'bursting')));
  expect([ember.x, ember.y, quest.count('parried')]).toEqual([x, y, parried]);
  expect(is(quest.monster, 'aloft')).toBe(true);
});

describe('the witch', () => {
  test('casts hexes that turn toward the hero', () => {
    const quest = arena('Y');
    quest.until(() => shotsOf(quest, 'hex').length > 0);
    const [hex] = shotsOf(quest, 'hex');
    const aim = () => {
      const way = offset(hex, quest.hero);
      const along = hex.bearing.x * way.x + hex.bearing.y * way.y;
      return along / lengthOf(way) / lengthOf(hex.bearing);
    };
    const before = aim();
    quest.play('idle*15');
    expect(aim()).toBeGreaterThan(before + 0.15);
  });

  test('summons bats, which do not outlive her', () => {
    const quest = fightUntil(arena('Y'), 'summoning');
    expect(quest.world.monsters.map(({ kind }) => kind)).toEqual(['witch', 'bat', 'bat', 'bat']);
    fightUntil(quest, 'fallen');
    expect(quest.world.monsters).toHaveLength(1);
  });

  test('is winded by the boomerang as she begins a spell, but not twice running', () => {
    const quest = arena('Y').play('right*12 idle*60');
    const isCutShort = (): boolean => {
      const dazed = quest.count('dazed');
      quest.until(() => is(quest.monster, 'shimmering'));
      const isNear = () => lengthOf(offset(quest.hero, quest.monster)) < 30;
      while (!is(quest.monster, 'winded')) {
        const isTime = isNear() && is(quest.monster, 'telling') && quest.world.tick % 2;
        quest.play(`${wayToBoss(quest)}${isTime ? '+item' : ''}`);
      }
      return quest.count('dazed') > dazed;
    };
    expect([isCutShort(), isCutShort(), isCutShort()]).toEqual([true, false, true]);
  });
});

test('the ogre stalks no nearer than a few steps, so that only an attack hurts', () => {
  const quest = arena('O', { invincible: false }).play('right*20');
  quest.until(() => is(quest.monster, 'telling'));
  expect(lengthOf(offset(quest.monster, quest.hero))).toBeCloseTo(110, -1);
  expect(quest.count('hurt')).toBe(0);
});
