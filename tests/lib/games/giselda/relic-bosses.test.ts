import { describe, expect, test } from 'vitest';
import { is } from '@/lib/engine/behaviour';
import { giselda } from '@/lib/games/giselda';
import { fearOf } from '@/lib/games/giselda/monsters';
import { lengthOf, offset } from '@/lib/games/giselda/world/space';
import { shippedCourse } from '@/lib/server/levels/shipped';
import { TinyRun, stateOf } from './tiny';

const LATE_TICKS = 12;
const HOLD_TICKS = 6;

const { course: quest } = await shippedCourse('giselda', 'campaign-quest');

/** A shipped dungeon's last room alone, entered from the south with the hearts that it starts with. */
function lair(symbol: string, kit: string, options = {}): TinyRun {
  const isLair = ({ rows }) => rows.join().includes(symbol);
  const {
    areas,
    kit: { hearts },
  } = quest.levels.find(({ level }) => level.areas.some(isLair)).level;
  const { rows } = areas.find(isLair);
  const notes = `kit: ${kit}\nhearts: ${hearts}`;
  return new TinyRun(
    {
      '0-0.txt': rows.with(40, `${rows[40].slice(0, 39)}c${rows[40].slice(40)}`).join('\n'),
      'dungeon.txt': notes,
    },
    options,
  );
}

const along = ({ x, y }) =>
  Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down';
const across = ({ x, y }) => along(Math.abs(x) > Math.abs(y) ? { x: 0, y } : { x, y: 0 });
const MIDDLE = { x: 2800, y: 1750, width: 0, height: 0 };

/** What a plain player does, going by where the boss and its shots were a moment ago. */
function choose({ hero }, { monsters: [boss, ...bats], shots }): string {
  if (!boss) return 'idle';
  const way = offset(hero, boss);
  const [far, aside] = [lengthOf(way), Math.min(Math.abs(way.x), Math.abs(way.y))];
  const item = fearOf(boss);
  if (hero.item !== item) return 'swap';
  if (is(boss, 'winded')) return far > 105 ? along(way) : `${along(way)}+attack`;
  if (is(boss, 'vulnerable')) {
    if (item === 'bombs')
      return far < 200 && hero.charges === hero.fullCharges
        ? 'item'
        : far < 200
          ? along({ x: -way.x, y: -way.y })
          : along(way);
    if (aside > 45) return across(way);
    return far > { bow: 500, grapple: 290, lantern: 130 }[item] ? along(way) : `${along(way)}+item`;
  }
  const bat = bats.find((each) => lengthOf(offset(hero, each)) < 90);
  if (bat) return `${along(offset(hero, bat))}+attack`;
  const shot = shots.find((each) => each.kind !== 'beam' && lengthOf(offset(hero, each)) < 110);
  if (!shot && (is(boss, 'roaring') || is(boss, 'stalking')) && far > 140) return 'idle';
  // He steps round the danger, on the side that has more room.
  const { x, y } = shot ? offset(hero, shot) : way;
  const room = offset(hero, MIDDLE);
  return along(room.y * x - room.x * y > 0 ? { x: -y, y: x } : { x: y, y: -x });
}

function fight(run: TinyRun, onTick = () => {}): TinyRun {
  const seen = [giselda.copy(run.world)];
  let last = '';
  while (run.world.outcome === 'playing' && run.world.tick < 30_000) {
    const chosen = choose(run.world, seen.at(-LATE_TICKS - 1) ?? seen[0]);
    last = chosen === last && /attack|item|swap/.test(chosen) ? 'idle' : chosen;
    for (let tick = 0; tick < HOLD_TICKS; tick++) {
      seen.push(giselda.copy(run.play(last).world));
      onTick();
    }
    seen.splice(0, seen.length - LATE_TICKS - 1);
  }
  return run;
}

describe.each([
  ['04-the-powder-quarry', 'X', 'bombs', ['heaving', 'leaning', 'rumbling']],
  ['05-the-high-roost', 'E', 'bow', ['ruffling', 'stooping', 'calling']],
  ['06-the-sunken-harbour', 'Z', 'bombs grapple', ['swelling', 'churning', 'coiling']],
  [
    '07-the-hollow-crown',
    'I',
    'bombs bow grapple lantern',
    ['muttering', 'rumbling', 'stooping', 'churning', 'chanting'],
  ],
])('the boss of %s', (id, symbol, kit, tells) => {
  test('learns an attack in each phase, and tells of each', () => {
    const run = lair(symbol, kit, { invincible: true });
    const told = new Set();
    fight(run, () => run.monster && is(run.monster, 'telling') && told.add(stateOf(run.monster)));
    expect([[...told], run.world.outcome]).toEqual([tells, 'won']);
  });

  test('is never winded for a hero who does not use the item', () => {
    const run = lair(symbol, kit, { invincible: true });
    run.play('up*20 up+attack idle*20 down*20 '.repeat(30));
    expect([run.count('faltered') > 2, run.count('dazed'), run.count('struck')]).toEqual([
      true,
      0,
      0,
    ]);
  });

  test(`is beaten, in most tries, by a player who reacts ${LATE_TICKS} ticks late`, () => {
    const runs = Array.from({ length: 10 }, (_, seed) =>
      fight(lair(symbol, kit, { seed }).play(`idle*${40 + 7 * seed} left*${1 + 3 * seed}`)),
    );
    expect(runs.filter(({ world }) => world.outcome === 'won').length).toBeGreaterThan(5);
  }, 60_000);
});
