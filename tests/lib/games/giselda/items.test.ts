import { describe, expect, test } from 'vitest';
import { is } from '@/lib/engine/behaviour';
import { dungeon, TinyRun, room, stateOf, withKit } from './tiny';

const doorsIn = (run) => run.world.doors.length;
const switchesIn = (run) => run.world.switches.map(stateOf);

describe('a bomb', () => {
  test('breaks rubble, which nothing else does', () => {
    const run = withKit('bombs bow lantern', '...c%.');
    run.play('right*10 attack idle*30 swap idle item idle*30 swap idle item idle*60');
    expect(doorsIn(run)).toBe(1);
    run.play('swap idle item idle*8 left*60 idle*60');
    expect([doorsIn(run), run.hero.health]).toEqual([0, 6]);
  });

  test('hurts a hero who stays by it', () => {
    expect(withKit('bombs', '.c.').play('item idle*100').hero.health).toBe(5);
  });

  test('strikes a crystal through a wall', () => {
    const run = withKit('bombs', 'iwww wwww c...');
    expect(switchesIn(run.play('up attack idle*30'))).toEqual(['off']);
    expect(switchesIn(run.play('item idle*100'))).toEqual(['on']);
  });

  test('wounds twice over, and past a shield', () => {
    const run = withKit('bombs', '... .N. ... ~~~ ~c~', { invincible: true });
    expect(run.play('item idle*95').monster).toMatchObject({ kind: 'knight', health: 1 });
  });
});

describe('the pouch', () => {
  test('holds three charges, and a fourth press does nothing', () => {
    const run = withKit('bow', 'c......').play('right item idle*9 '.repeat(4));
    expect([run.count('twanged'), run.count('emptied'), run.hero.charges]).toEqual([3, 1, 0]);
  });

  test('gets a charge back every two seconds, until it is full', () => {
    const run = withKit('bow', 'c......').play('item idle*9 '.repeat(3));
    const after = (ticks) => run.play(`idle*${ticks}`).hero.charges;
    expect([after(80), after(20), after(120), after(600)]).toEqual([0, 1, 2, 3]);
  });

  test('holds two more with each pouch that is found', () => {
    expect(withKit('bow', 'cy').play('right*30').hero).toMatchObject({
      charges: 5,
      fullCharges: 5,
    });
  });
});

describe('an arrow', () => {
  test('crosses water to an eye, which no other weapon opens', () => {
    const run = withKit('boomerang bow', 'c~~@').play('right item idle*80');
    expect(switchesIn(run)).toEqual(['off']);
    expect(switchesIn(run.play('swap item idle*40'))).toEqual(['on']);
  });

  test('turns at a mirror, and the other way once the sword has turned that', () => {
    const run = withKit('bow', '.@ .. c/ .. .@').play('right item idle*60');
    expect(switchesIn(run)).toEqual(['on', 'off']);
    expect(switchesIn(run.play('attack idle*20 item idle*60'))).toEqual(['on', 'on']);
  });

  test('lights braziers and burns thorns only after it has passed a fire', () => {
    const shot = (tiles) => withKit('bow', tiles).play('right item idle*80');
    expect([shot('c*^*&'), shot('c*.*&')].map((run) => [switchesIn(run), doorsIn(run)])).toEqual([
      [['off', 'on'], 0],
      [['off', 'off'], 1],
    ]);
  });

  test('that mirrors send round in a loop comes down in the end', () => {
    const run = withKit('bow', '/.\\ ... \\c/').play('right item idle*300');
    expect(run.world.arrows).toHaveLength(1);
    expect(run.play('idle*200').world.arrows).toEqual([]);
  });
});

describe('the grapple', () => {
  test('pulls the hero over water and raised pegs to a post', () => {
    const run = withKit('grapple', 'c~~+~.| xwwwwww').play('right item idle*80');
    expect([run.at[0], stateOf(run.hero)]).toEqual([33.5, 'standing']);
  });

  test.each([
    ['is out of range', 'c~~~~~.|'],
    ['has no floor before it', 'c~~|.'],
  ])('leaves him where he is when the post %s', (_, tiles) => {
    const run = withKit('grapple', tiles).play('right item idle*80');
    expect(run.at[0]).toBeLessThan(8);
    expect([stateOf(run.hero), run.world.hook]).toEqual(['standing', null]);
  });

  test('cannot be given up in mid-air', () => {
    const run = withKit('grapple', 'c~~~.|').play('right item');
    run.until(() => is(run.hero, 'flying'));
    expect(run.play('idle*10 retry idle*60').lives).toBe(3);
  });

  test('pulls a block one step, but never into water or onto the hero', () => {
    const columnAfter = (tiles, pulls) =>
      withKit('grapple', tiles).play(`right ${'item idle*70 '.repeat(pulls)}`).world.blocks[0].x /
      70;
    expect([1, 2, 3].map((pulls) => columnAfter('c~..P', pulls))).toEqual([20, 15, 15]);
    expect(columnAfter('c..P', 4)).toBe(15);
  });

  test('fetches a key', () => {
    expect(withKit('grapple', 'c~~~k').play('right item idle*80').hero.keys).toBe(1);
  });
});

describe('the lantern', () => {
  test('lights a brazier that is near, and not one that is far', () => {
    expect(
      switchesIn(withKit('lantern', '*~c*').play('right item idle*50 left item idle*50')),
    ).toEqual(['off', 'on']);
  });

  test('burns thorns, which a bomb does not', () => {
    const run = withKit('bombs lantern', 'c&. www www', { invincible: true }).play(
      'right item idle*120',
    );
    expect([doorsIn(run), doorsIn(run.play('swap item idle*60'))]).toEqual([1, 0]);
  });
});

describe('pegs', () => {
  test('swap at each blow on an orb', () => {
    const run = new TinyRun(room('xc+-'));
    const reach = () => run.play('right*80').at[0];
    expect(reach()).toBe(12.5);
    run.play('left*30 attack idle*20');
    expect(reach()).toBe(17.5);
  });

  test('stop the boomerang while they are raised', () => {
    const keysAfter = (tiles) => withKit('boomerang', tiles).play('right item idle*90').hero.keys;
    expect(['c+k.x', 'c-k.x'].map(keysAfter)).toEqual([0, 1]);
  });

  test('do not rise under the hero', () => {
    const run = new TinyRun(room('c-x')).play('right*40 attack idle*20');
    expect([run.world.isSwapped, run.count('jammed')]).toEqual([false, 1]);
  });

  test('swap behind a hero who has left a bomb by the orb', () => {
    const run = withKit('bombs', 'xc-.+. wwwwww wwwwww').play('item right*150');
    expect(run.at[0]).toBeGreaterThan(30);
  });

  test('swap in every area of the dungeon', () => {
    const areas = { '0-0': 'wwww xc.r wwww', '0-1': 'wwwwww l.+.wJ wwwwww' };
    const reach = (inputs) => new TinyRun(dungeon(areas)).play(`${inputs} right*200`).at[0];
    expect([reach('idle'), reach('left attack idle*20')]).toEqual([7.5, 17.5]);
  });

  test('go back, when the hero dies, to how they were as he came in', () => {
    const run = new TinyRun(room('xc+')).play('left attack idle*20');
    expect([run.world.isSwapped, run.play('retry idle*90').world.isSwapped]).toEqual([true, false]);
  });
});

test('a gate waits for the switches of the areas that it names', () => {
  const areas = { '0-0': 'wGww wc.r wwww', '0-1': 'wwwww l.iwJ wwwww' };
  const run = new TinyRun(dungeon(areas, 'area: 0-0\nswitches: 0-1')).play('idle*40');
  expect(doorsIn(run)).toBe(1);
  run.play('right*100 attack idle*20 left*80 idle*40');
  expect([run.world.room.area.east, doorsIn(run)]).toEqual([0, 0]);
});

describe.each([
  ['R', 'bombs'],
  ['F', 'bow'],
  ['C', 'grapple'],
  ['W', 'lantern'],
  ['X', 'bombs'],
  ['E', 'bow'],
  ['Z', 'grapple'],
])('the monster %s', (symbol, item) => {
  const blank = '.'.repeat(9);
  const arena = `${blank} ....${symbol}.... ${blank} ${blank} ${blank} ....c.... ${blank}`;
  const fight = (kit) => {
    const run = withKit(kit, arena, { invincible: true });
    const { health } = run.monster;
    const foe = run.monster;
    for (let turn = 0; turn < 150 && foe.health === health; turn++) {
      const [dx, dy] = [
        foe.x + foe.width / 2 - run.hero.x - 175,
        foe.y + foe.height / 2 - run.hero.y - 105,
      ];
      const way =
        Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up';
      run.play(`${way}*6 item idle*12 ${way}+attack idle*16 swap`);
    }
    return foe.health < health;
  };

  test(`is harmed with the help of the ${item}, and of no other item`, () => {
    const others = ['boomerang', 'bombs', 'bow', 'grapple', 'lantern'].filter(
      (each) => each !== item,
    );
    expect([fight(item), fight(others.join(' '))]).toEqual([true, false]);
  });
});

describe('the menu', () => {
  test('chooses an item with left and right, and Swap takes the next', () => {
    const run = withKit('lantern bombs bow', 'c');
    const held = (inputs) => run.play(`${inputs} idle`).hero.item;
    expect(
      ['idle', 'menu idle left', 'left', 'right idle right', 'menu idle swap'].map(held),
    ).toEqual(['bombs', 'lantern', 'bow', 'bombs', 'bow']);
    expect(stateOf(run.hero)).toBe('standing');
  });

  test('holds everything else still, so that it is no way to dodge', () => {
    const after = (wait) => {
      const run = withKit('bombs', 'c.....A').play(
        `idle*40 item idle*20 menu idle*${wait} menu idle*200`,
      );
      return [
        run.monster.x,
        run.monster.y,
        stateOf(run.monster),
        run.hero.health,
        run.hero.charges,
      ];
    };
    expect(after(500)).toEqual(after(1));
  });

  test('returns the hero to the start and resets the pegs, where he could be stranded', () => {
    const run = new TinyRun(room('c.x+')).play(
      'right*30 attack idle*20 menu idle down idle attack idle*40',
    );
    expect([run.at[0], run.world.isSwapped, run.lives]).toEqual([7.5, false, 3]);
  });

  test('offers no return in a dungeon that has only what 1.0.0 had', () => {
    const run = new TinyRun(room('c...')).play('right*60 menu idle down idle attack idle*40');
    expect(run.at[0]).toBe(22.5);
  });
});
