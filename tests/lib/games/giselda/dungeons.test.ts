import { describe, expect, test } from 'vitest';
import { touches } from '@/lib/engine/collision';
import { readCourse } from '@/lib/engine/course';
import { giselda } from '@/lib/games/giselda';
import { dungeonMapOf } from '@/lib/games/giselda/world/dungeon-map';
import { placeOf, spread } from '@/lib/games/giselda/solver/footing';
import { DungeonGraph } from '@/lib/games/giselda/solver/graph';
import { shippedLevels } from '@/tests/support/shipped';
import { room } from './quest';

/**
 * Tries every order of opening locks, doing all else that can be done in between. Gives each set
 * of locks after which no key can be spent, and what is then still undone.
 */
function endings(dungeon, { withBoomerang = true } = {}) {
  const graph = new DungeonGraph(dungeonMapOf(dungeon));
  const { start, targets } = graph.dungeonMap;
  const origin = graph.baseOf(start!.room) + placeOf(start!.box);
  const objectives = graph.objectives.filter(({ kind }) => withBoomerang || kind !== 'boomerang');
  const seen = new Set<string>();

  function explore(done: Set<number>) {
    const count = (wanted) =>
      objectives.filter(({ id, kind }) => kind === wanted && done.has(id)).length;
    const progress = {
      isDone: ({ id }) => done.has(id),
      keys: count('key') - count('unlock'),
      hasBoomerang: count('boomerang') > 0,
    };
    const ticks = spread(graph.network(progress, 'onward'), [origin]);
    const open = objectives.filter((objective) =>
      graph.nodesFor(objective, progress).some((node) => ticks[node]! < Infinity),
    );
    const free = open.filter(({ kind }) => kind !== 'unlock');
    if (open.length === 0)
      return [{ isWon: targets.every((id) => done.has(id)), left: objectives.length - done.size }];
    return (free.length > 0 ? [free] : open.map((lock) => [lock])).flatMap((next) => {
      const after = new Set([...done, ...next.map(({ id }) => id)]);
      const key = [...after].sort().join();
      return seen.has(key) ? [] : (seen.add(key), explore(after));
    });
  }
  return explore(new Set());
}

function treasureOutOfReach(dungeon) {
  const graph = new DungeonGraph(dungeonMapOf(dungeon));
  const { start, reachable } = graph.dungeonMap;
  const progress = { isDone: ({ id }) => id >= 0, keys: 0, hasBoomerang: true };
  const ticks = spread(graph.network(progress, 'onward'), [
    graph.baseOf(start!.room) + placeOf(start!.box),
  ]);
  return reachable.flatMap((room) =>
    room.pickups
      .filter(({ box }) => {
        const nodes = graph.nodesFor({ id: -1, kind: 'key', room, box, after: [] }, progress);
        return touches(room.ground.hero, box) || nodes.every((node) => ticks[node] === Infinity);
      })
      .map(({ kind }) => `${room.area.title}: ${kind}`),
  );
}

const dungeons = (await shippedLevels('giselda'))
  .filter(({ course }) => !course.campaign)
  .map(({ id, course }) => ({ id, dungeon: course.levels[0].level }));

describe.each(dungeons)('$id', ({ dungeon }) => {
  test('no order of spending keys strands the player, or leaves anything out of reach', () => {
    expect(endings(dungeon)).toEqual([{ isWon: true, left: 0 }]);
  }, 30_000);

  test('needs the boomerang', () => {
    const canBeWon = (withBoomerang) =>
      endings(dungeon, { withBoomerang }).some(({ isWon }) => isWon);
    expect([true, false].map(canBeWon)).toEqual([true, false]);
  }, 30_000);

  test('has all its treasure in the open, where the hero or the boomerang can get it', () => {
    expect(treasureOutOfReach(dungeon)).toEqual([]);
  });

  test('names every area, and repeats none', () => {
    expect(new Set(dungeon.areas.map(({ title }) => title || null)).size).toBe(
      dungeon.areas.length,
    );
    expect(new Set(dungeon.areas.map(({ rows }) => rows.join())).size).toBe(dungeon.areas.length);
  });
});

test('the dungeons have 4, 16 and 11 areas', () => {
  expect(dungeons.map(({ dungeon }) => dungeon.areas.length)).toEqual([4, 16, 11]);
});

test('the search finds a key that can be wasted', () => {
  const [{ level }] = readCourse(giselda, {
    'trap.txt': room('.LckL..U', { keeper: false }),
  }).levels;
  expect(endings(level).map(({ isWon }) => isWon)).toEqual([false, true]);
});

test('the search finds a gem that is walled in', () => {
  const [{ level }] = readCourse(giselda, { 'cell.txt': room('cg.ww.g.') }).levels;
  expect(treasureOutOfReach(level)).toEqual([expect.stringContaining('gem')]);
});
