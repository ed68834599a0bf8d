import { expect, test } from 'vitest';
import { invaders } from '@/lib/games/invaders';
import { PATHS } from '@/lib/games/invaders/format/raid';
import { inventWave } from '@/lib/games/invaders/raid/endless';
import { CANNON, CEILING } from '@/lib/games/invaders/tuning';
import { campaign, changes, isIn, raid, raidText, stageText, stateOf } from './battle';

/** The formation as a picture. */
function picture({ raid: { raiders } }) {
  const left = Math.min(...raiders.map(({ x }) => x));
  return [...new Set(raiders.map(({ y }) => y))]
    .sort((a, b) => a - b)
    .map((y) => {
      const row = [];
      for (const each of raiders) if (each.y === y) row[(each.x - left) / 16] = each.breed.name[0];
      return Array.from(row, (letter) => letter ?? '.').join('');
    })
    .join(' ');
}

test.each(PATHS)('a squad flies in by the %s, clear of the HUD and the cannon', (path) => {
  const game = raid(`${path}: M W BBB`);
  const [first, second] = game.raid.raiders;
  const flight = game.trace('idle*300', () => ({
    ...first,
    state: stateOf(first),
    twin: second.x,
  }));
  expect(changes(flight.map(({ state }) => state))).toEqual([
    'waiting',
    'entering',
    'joining',
    'ranked',
  ]);
  const entering = flight.filter(({ state }) => state === 'entering');
  expect(entering[0].x).toBeLessThan(-10);
  for (const { x, y, twin } of entering) {
    expect([y >= CEILING, y < CANNON.y - 24, x + twin]).toEqual([true, true, 212]);
  }
});

test.each([
  ['close', 'M.W.B M...S.W', 'mwb mww'],
  ['swap', 'MW.B MM', 'b.wm ..mm'],
  ['roll', 'MM WW BB', 'bb mm ww'],
])('a formation re-forms by "%s", after a warning', (reform, rows, after) => {
  const game = raid(`${reform}: ${rows}`).untilCue('stirred');
  expect(game.raid.raiders.map(stateOf)).toEqual(game.raid.raiders.map(() => 'stirring'));
  expect(picture(game.play('idle*40').formUp())).toBe(after);
});

test('a diver shudders, dives, and comes back to its place from above', () => {
  const game = raid('W', { invincible: true }).formUp();
  const [wasp] = game.raid.raiders;
  const states = changes(game.trace('idle*260', () => stateOf(wasp)));
  expect(states.slice(0, 5)).toEqual(['ranked', 'shuddering', 'diving', 'joining', 'ranked']);
});

test('a diver rams a cannon that stands still, but not one that steps aside late', () => {
  const livesAfter = (inputs) => {
    const game = raid('W');
    game.until(({ raid: { raiders } }) => isIn(raiders[0], 'diving') && raiders[0].y >= 148);
    return game.play(inputs).lives;
  };
  expect([livesAfter('idle*60'), livesAfter('idle*12 left*48')]).toEqual([2, 3]);
});

test('a warden is open to a plain shot in its dive, for double', () => {
  const game = raid('S').until(
    ({ raid: { raiders } }) => isIn(raiders[0], 'diving') && raiders[0].y > 150,
  );
  expect(game.press('fire').raid.earned).toMatchObject({ targets: 50, extras: 50 });
});

test('a bonus round never attacks, and pays its prize only if none gets away', () => {
  const ignored = raid('bonus: MMM', { bombs: 400, dives: 400 }).play('idle*2000');
  expect([ignored.world.outcome, ignored.ticksOf('bombed'), ignored.lives]).toEqual(['won', [], 3]);
  expect(ignored.raid.earned.perfect).toBe(0);
  const caught = raid('swoop bonus: MMM');
  caught.until(() => caught.x >= 150, 'right').untilCue('cleared', 'fire');
  expect(caught.raid.earned.perfect).toBe(500 * caught.times);
});

test('a formation that is left alone sinks until it lands', () => {
  expect(raid('MMM', { invincible: true }).play('idle*9000').world.outcome).toBe('lost');
});

test('a campaign passes between raids and formations', () => {
  const game = campaign(raidText('bonus: M'), stageText('111'), raidText('bonus: W'));
  game.until(({ levelIndex }) => levelIndex === 1);
  expect([game.world.raid, game.world.invaders.length]).toEqual([null, 3]);
  game.fightUntil(({ levelIndex }) => levelIndex === 2);
  expect(game.play('idle*2000').world.outcome).toBe('won');
});

test('a win is certain only once the last wave is cleared', () => {
  const game = raid(['bonus: M', 'bonus: M']).untilCue('cleared');
  expect(invaders.isWinCertain(game.world)).toBe(false);
  expect(invaders.isWinCertain(game.untilCue('cleared').world)).toBe(true);
});

test("an endless raid's waves keep changing, and each is one that a file could hold", () => {
  const waves = Array.from({ length: 100 }, (_, index) => inventWave(7, index + 2));
  const texts = waves.map(({ path, reform, event, rows }) => {
    const lines = rows.map((row) => row.map((symbol) => symbol ?? '.').join(''));
    return `${[path, reform, event].filter(Boolean).join(' ')}: ${lines.join(' ')}`;
  });
  for (const text of texts) {
    expect(invaders.format.read({ name: 'wave.txt', text: raidText(text) }, []).errors).toEqual([]);
  }
  const usual = texts.filter((_, index) => !waves[index].event);
  expect(new Set(usual).size).toBe(usual.length);
  expect(new Set(waves.map(({ event }) => event))).toEqual(
    new Set([null, 'bonus', 'crab', 'serpent']),
  );
});
