import { expect, test } from 'vitest';
import { outlineOf, toAscii } from '@/components/games/giselda/art/font';
import { POSES } from '@/components/games/giselda/art/hero';
import { describeCast } from '@/components/games/giselda/cast';
import { hearts, mapOf, signText } from '@/components/games/giselda/readouts';
import { SOUNDS } from '@/components/games/giselda/sounds';
import { TITLE_TUNE, tuneFor, TUNES } from '@/components/games/giselda/tunes';
import { rankedSeed } from '@/lib/engine/course';
import { eachTick } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { giselda } from '@/lib/games/giselda';
import { area, Quest, room } from '@/tests/lib/games/giselda/quest';
import { shippedLevels } from '@/tests/support/shipped';

test('the font draws each printable character in its own way', () => {
  const outlines = Array.from({ length: 94 }, (_, index) =>
    outlineOf(String.fromCharCode(33 + index)),
  );
  expect(new Set(outlines).size).toBe(94);
  expect(outlines.join()).not.toContain('NaN');
});

test('text that is not ASCII is brought as near as can be', () => {
  expect(toAscii('“Café” – 城')).toBe('"Cafe" - ?');
});

test('the hero is 5 by 3 in every pose, and drawn wherever he can be hurt', () => {
  for (const figure of Object.values(POSES).flat()) {
    expect(figure.join('\n')).toMatch(/^.\S{3}.\n.\S{3}.\n.{5}$/);
  }
});

test('all through the campaign, each sprite has art and an id of its own', async () => {
  const { course, holds } = (await shippedLevels('giselda')).at(-1)!;
  const world = giselda.start(course, { seed: rankedSeed(course) });
  const faults = [];
  for (const input of eachTick(holds)) {
    advance(giselda, world, input);
    const sprites = describeCast(world, world.tick);
    if (new Set(sprites.map(({ id }) => id)).size < sprites.length) faults.push(world.tick);
    faults.push(...sprites.filter(({ art, x, y }) => !art.width || Number.isNaN(x + y)));
  }
  expect(faults).toEqual([]);
}, 30_000);

test('every sound is square waves, and every pattern is 16 steps at 8 a second', () => {
  const tunes = [TITLE_TUNE, ...Object.values(TUNES)];
  const voices = tunes.flatMap((tune) => tune!.voices);
  const patterns = voices.flatMap(({ notes }) => notes.split(' | '));
  expect(new Set([...voices, ...Object.values(SOUNDS).flat()].map(({ wave }) => wave))).toEqual(
    new Set(['square']),
  );
  expect(new Set(patterns.map((pattern) => pattern.split(' ').length))).toEqual(new Set([16]));
  expect(new Set(tunes.map((tune) => tune!.stepsPerSecond))).toEqual(new Set([8]));
});

test('the music follows the danger', () => {
  const tuneIn = (tiles) => tuneFor(new Quest(room(`c.... ${tiles} .....`)).play('idle').world);
  expect(['.....', '..U.S', '..D..'].map(tuneIn)).toEqual([
    TUNES.exploring,
    TUNES.battle,
    TUNES.duel,
  ]);
});

test('hearts show halves', () => {
  expect(hearts({ health: 3, fullHealth: 6 }).split('\n')[1]).toBe('\\##/ \\# . .  .');
});

test('the map shows only the areas that have been visited', () => {
  const quest = new Quest({ '0-0.txt': area('www wcr www'), '0-1.txt': area('www l.w www') });
  expect(mapOf(quest.world).trim()).toBe('[@]-');
  expect(mapOf(quest.play('right*10').world).trim()).toBe('[ ]-[@]');
});

test('a sign is read from beside it', () => {
  const quest = new Quest({ '0-0.txt': room('c..1'), 'dungeon.txt': 'area: 0-0\nsign1: Hello.' });
  expect([signText(quest.world), signText(quest.play('right*40').world)]).toEqual(['', 'Hello.']);
});
