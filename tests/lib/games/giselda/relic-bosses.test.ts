import { describe, expect, test } from 'vitest';
import { is } from '@/lib/engine/behaviour';
import { formatInputs } from '@/lib/engine/input';
import { giselda } from '@/lib/games/giselda';
import { againstBoss } from '@/lib/games/giselda/generator/fighting';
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

function fight(run: TinyRun, onTick = () => {}): TinyRun {
  const seen = [giselda.copy(run.world)];
  let last = '';
  while (run.world.outcome === 'playing' && run.world.tick < 30_000) {
    const input = againstBoss(run.world, seen.at(-LATE_TICKS - 1) ?? seen[0]);
    const chosen = formatInputs([{ input, ticks: 1 }], giselda.buttons);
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
