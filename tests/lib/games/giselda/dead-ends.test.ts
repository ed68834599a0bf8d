import { describe, expect, test } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { play } from '@/lib/engine/run';
import { solve } from '@/lib/engine/solver';
import { giselda } from '@/lib/games/giselda';
import { campaign, dungeon, room } from './tiny';

const one = (tiles, kit = '') => ({
  '0-0.txt': room(tiles, { keeper: false }),
  'dungeon.txt': `kit: ${kit}`,
});

function warningsOf(files) {
  const findings = giselda.review!(readCourse(giselda, files));
  return findings.map(({ message }) => message);
}

function isSolved(files) {
  const course = readCourse(giselda, files);
  const steps = solve(giselda, course, 1);
  for (let step = steps.next(), left = 12; left > 0; step = steps.next(), left--) {
    if (step.done)
      return play(giselda, giselda.start(course, { seed: 1 }), step.value ?? []).outcome === 'won';
  }
  return false;
}

describe('the search for dead ends', () => {
  test('names the lock on which a key can be wasted, and the one that then stays shut', () => {
    expect(warningsOf(one('.LckL..U'))).toEqual([
      '0-0.txt:4: Opening the lock at row 4, column 11 can leave no way to win: the lock at row 4, column 26 of 0-0.txt has no key left',
    ]);
  });

  test('is content when that lock has a key behind it', () => {
    expect(warningsOf(one('kLckL..U'))).toEqual([]);
  });

  test('finds a key that can be wasted only with an item', () => {
    const island = '.L..~~ckL..U ww|.~~.wwwww';
    expect(warningsOf(one(island))).toEqual([]);
    expect(warningsOf(one(island, 'grapple'))).toEqual([
      expect.stringContaining('Opening the lock at row 4, column 11'),
    ]);
  });

  test('finds a block that can be sunk in the plate that another needs', () => {
    expect(warningsOf(one('c......ww w_.P._.GU wPw.wwwww w...wwwww'))).toEqual([
      expect.stringContaining('Sinking the wrong block'),
    ]);
  });

  test('says what is in the way of a dungeon that cannot be won', () => {
    expect(warningsOf(one('c..R..'))).toEqual([
      'The dungeon cannot be won: a monster in 0-0.txt needs the bombs',
    ]);
    expect(warningsOf(one('c&.U', 'bow'))).toEqual([
      expect.stringContaining('the thorns at row 4, column 11 of 0-0.txt needs fire'),
    ]);
  });

  test('does not count on beating a flier through a shut door', () => {
    expect(warningsOf(one('c.S.~V'))).toEqual([expect.stringContaining('cannot be won')]);
  });

  test('does not count on what is for sale in a lone dungeon', () => {
    const files = { ...one('c$q%.U'), 'dungeon.txt': 'area: 0-0\nprices: bombs 5' };
    expect(warningsOf(files)).toEqual([expect.stringContaining('needs bombs')]);
  });

  test('finds a key that can be wasted only by a hero who has been shopping', () => {
    const files = {
      ...one('.L..~~ckL..U ww|.~~$wwwww wwwwwwjwwwww'),
      'dungeon.txt': 'area: 0-0\nprices: grapple 5',
    };
    expect(warningsOf(files)).toEqual([
      expect.stringContaining('Opening the lock at row 4, column 11'),
    ]);
  });

  test('warns of an exit with no way back', () => {
    const text = dungeon({ '0-0': 'wwww wckr wwww', '0-1': 'wwww ..Uw wwww' });
    expect(warningsOf({ 'keep.txt': text })).toEqual([
      expect.stringMatching(/^0-0.txt:4: This exit has no way back/),
    ]);
  });

  describe('in a quest', () => {
    const overworld = (door) =>
      dungeon(
        { '0-0': 'wwww w>ww wc.r wwww', '0-1': `wwwww www>w l.${door}.w wwwww` },
        'area: 0-0\nstairs: dungeon 1\narea: 0-1\nstairs: dungeon 2',
      );
    const [armoury, plain] = ['wcq.Uw', 'wc..Uw'].map((row) =>
      dungeon({ '0-0': `wwwwww ${row} wwwwww` }),
    );

    test('carries an item from one dungeon to the door of the next', () => {
      expect(warningsOf(campaign(overworld('%'), armoury, plain))).toEqual([]);
    });

    test('finds an item that lies behind its own door', () => {
      expect(warningsOf(campaign(overworld('%'), plain, armoury))).toEqual([
        expect.stringMatching(/^The quest cannot be won: the rubble at .* needs bombs$/),
      ]);
    });

    test('counts on what is for sale, since gems come back', () => {
      const market = overworld('%')
        .replace('  c       ', '  c    q  ')
        .replace('area: 0-1', 'prices: bombs 5\narea: 0-1');
      expect(warningsOf(campaign(market, plain, plain))).toEqual([]);
    });

    test('finds an overworld that is not listed first', () => {
      expect(warningsOf(campaign(plain, overworld('.'), plain))).toEqual([
        expect.stringContaining('must be the first level'),
      ]);
    });

    test('finds stairs without a dungeon, and a dungeon without stairs', () => {
      expect(warningsOf(campaign(overworld('.'), plain))).toEqual([
        expect.stringContaining('lead to dungeon 2, but the quest has only 1'),
      ]);
      expect(warningsOf(campaign(overworld('.'), plain, armoury, plain))).toEqual([
        'No area of the overworld has "stairs: dungeon 3"',
      ]);
    });
  });
});

// The search plays by a model of the rules. Where it finds a way, the real rules must allow it.
test.each([
  ['a crystal behind a wall', 'bombs', 'iwwwww wwwwww c...GJ'],
  ['a bomb left by an orb', 'bombs', 'xwwwwww c.-.+.J'],
  ['an eye round a corner', 'bow', 'ww@ww ww~ww c.\\ww Gwwww J....'],
  ['a burning arrow', 'bow', 'c.^~* Gwwww J....'],
  ['a post', 'grapple', 'c~~~.|w wwww.ww wwww.Jw'],
  ['a post behind a gem', 'grapple', 'c~g~.|w wwww.ww wwww.Jw'],
  ['a block that must be pulled', 'grapple', 'c~._P Gwwww J....'],
  ['thorns', 'lantern', 'c.&..J'],
])('%s is won in the model and in play with the %s, and not without', (_, kit, tiles) => {
  expect([warningsOf(one(tiles, kit)), isSolved(one(tiles, kit))]).toEqual([[], true]);
  expect(warningsOf(one(tiles))).toEqual([expect.stringContaining('cannot be won')]);
});
