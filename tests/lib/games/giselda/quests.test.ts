import { describe, expect, test } from 'vitest';
import { campaign, dungeon, TinyRun, room, stateOf } from './tiny';

/** The stairs are above the start, a ghoul is penned in to the east, and the cage is below. */
const overworld = (cage = 'Q') =>
  dungeon(
    { '0-0': `wwwwwww w>wwwww w..wwww wcg.~Jw w..wwww w...www w.${cage}.www w...www wwwwwww` },
    'area: 0-0\nstairs: dungeon 1',
  );
/** The way out is to the west, and the only monster to the north. */
const DUNGEON = dungeon(
  { '0-0': 'wwwww wwJww ww~ww w>ckw wwwbw wwwww' },
  'kit: bow\nhearts: 8\narea: 0-0\nstairs: out',
);

const DOWN = 'up*30 idle*40';
const OUT = 'left*20 idle*40';
const WIN = 'idle*40 up+attack idle*200';

const begin = (cage?) => new TinyRun(campaign(overworld(cage), DUNGEON));

describe('stairs', () => {
  const cave = () =>
    new TinyRun(
      dungeon(
        { '0-0': 'wwwww w>wJw w.www wcwww wwwww', '5-5': 'www w.w w>w w.w www' },
        'area: 0-0\nstairs: 5-5\narea: 5-5\nstairs: 0-0',
      ),
    );

  test('lead to the foot of the other stairs, and back', () => {
    const run = cave().play(DOWN);
    expect([run.world.room.area.north, run.at]).toEqual([5, [7.5, 10.5]]);
    expect(run.play(DOWN).world.room.area.north).toBe(0);
  });

  test('do not take back a hero who is still holding up', () => {
    expect(cave().play('up*300').count('descended')).toBe(1);
  });

  test('out of a dungeon are shut when it is played alone', () => {
    expect(new TinyRun(DUNGEON).play(OUT).count('descended')).toBe(0);
  });
});

describe('a quest', () => {
  test('ignores the kit of a dungeon, which counts when it is played alone', () => {
    const run = begin().play(DOWN);
    expect([run.world.levelIndex, run.hero.items, run.hero.fullHealth]).toEqual([1, [], 6]);
    expect(new TinyRun(DUNGEON).hero).toMatchObject({ items: ['bow'], fullHealth: 16 });
  });

  test('keeps gems and items throughout, and leaves keys with their dungeon', () => {
    const run = begin().play(
      `right*15 left*30 ${DOWN} right*30 down*20 idle*60 up*20 left*20 ${OUT}`,
    );
    expect(run.world.levelIndex).toBe(0);
    expect(run.hero).toMatchObject({ gems: 1, items: ['boomerang'], keys: 0 });
    expect(run.play(DOWN).hero.keys).toBe(1);
    expect(run.world.pickups).toEqual([]);
  });

  test('does not count lives', () => {
    const run = begin().play('retry idle*90 '.repeat(6));
    expect([run.lives, run.world.outcome, stateOf(run.hero)]).toEqual([
      null,
      'playing',
      'standing',
    ]);
  });

  const penless = dungeon(
    { '0-0': 'wwwww w>www w..Uw wc$.w wwwww' },
    'hearts: 1\narea: 0-0\nstairs: dungeon 1',
  );

  test('takes five gems for a death, or all that there are, and heals the hero', () => {
    const run = new TinyRun(campaign(penless, DUNGEON)).play('right*15');
    const afterDying = () => {
      run.until(() => run.hero.health === 0);
      run.until(() => run.hero.health > 0);
      return [run.hero.gems, run.hero.health];
    };
    expect([afterDying(), afterDying(), afterDying()]).toEqual([
      [5, 2],
      [0, 2],
      [0, 2],
    ]);
  });

  test('neither heals nor fines a hero who gives up', () => {
    const run = new TinyRun(campaign(penless, DUNGEON)).play('right*15');
    run.until(() => run.hero.health === 1);
    expect(run.play('retry idle*82').hero).toMatchObject({ gems: 10, health: 1 });
  });

  test('has a boomerang that fetches nothing through a wall on its way home', () => {
    const field = dungeon(
      { '0-0': 'wwwwwww wc....w w.wwwww w.wgwww w.wwwww w.wwwww w.wwwww w>wwwww w.wwwww wwwwwww' },
      'kit: boomerang\narea: 0-0\nstairs: dungeon 1',
    );
    const gemsIn = (files) =>
      new TinyRun(files).play('right item idle*8 left*4 down*58 idle*90').hero.gems;
    expect([gemsIn(campaign(field, DUNGEON)), gemsIn(field)]).toEqual([0, 1]);
  });

  test('is won at the cage, but only after its dungeons', () => {
    const run = begin().play('down*60 idle*10');
    expect(run.world.outcome).toBe('playing');
    run.play(`up*70 idle*40 ${WIN}`);
    expect([run.world.levelIndex, run.world.outcome, run.count('triumphed')]).toEqual([
      0,
      'playing',
      1,
    ]);
    expect(run.play('down*60').world.outcome).toBe('won');
  });

  test('with no cage is won with its last dungeon', () => {
    expect(begin('.').play(`${DOWN} ${WIN}`).world.outcome).toBe('won');
  });

  test('brings the monsters of the overworld back after stairs', () => {
    const run = begin().play('idle*40 right+attack idle*80');
    expect(run.world.monsters).toEqual([]);
    expect(run.play(`${DOWN} ${OUT}`).world.monsters).toHaveLength(1);
  });

  test('lets the menu take the hero out of a dungeon from its first area', () => {
    expect(begin().play(`${DOWN} menu idle down idle attack idle*40`).world.levelIndex).toBe(0);
  });
});

describe('a shop', () => {
  const shop = (tiles, prices, kit = '') =>
    new TinyRun({
      '0-0.txt': room(tiles),
      'dungeon.txt': `kit: ${kit}\narea: 0-0\nprices: ${prices}`,
    });

  test('sells to a hero who has the gems, and takes them', () => {
    expect(shop('c$gb', 'boomerang 8').play('right*80').hero).toMatchObject({
      gems: 3,
      items: ['boomerang'],
    });
  });

  test('tells one who has not, and keeps the ware', () => {
    const run = shop('cgb', 'boomerang 8').play('right*120');
    expect([run.hero.gems, run.hero.items, run.count('tooDear') > 0]).toEqual([1, [], true]);
  });

  test('cannot be robbed with the boomerang', () => {
    expect(
      shop('c..H', 'container 5', 'boomerang').play('right item idle*90').hero.fullHealth,
    ).toBe(6);
  });

  test('sells no heart to a hero who needs none', () => {
    expect(shop('c$h', 'heart 3').play('right*60').hero.gems).toBe(10);
  });
});

test('four heart pieces make a container', () => {
  const run = new TinyRun(room('cvvv.v'));
  run.until(() => run.hero.pieces === 3, 'right');
  expect(run.hero.fullHealth).toBe(6);
  expect(run.play('right*200').hero).toMatchObject({ pieces: 0, fullHealth: 8, health: 8 });
});

test('a person talks while the hero is near', () => {
  const run = new TinyRun(room('c..z'));
  const after = (inputs) => stateOf(run.play(inputs).world.people[0]);
  expect(['idle', 'right*40', 'left*40'].map(after)).toEqual(['idling', 'talking', 'idling']);
});
