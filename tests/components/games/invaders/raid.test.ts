import { expect, it } from 'vitest';
import { describeRaid } from '@/components/games/invaders/raid';
import { PART_ART, SEGMENTS } from '@/components/games/invaders/raid/boss-art';
import { raiderPoses } from '@/components/games/invaders/raid/raider-art';
import { TUNES } from '@/components/games/invaders/raid/tunes';
import { voiceSteps } from '@/lib/browser/audio/score';
import { rankedSeed } from '@/lib/engine/course';
import { play } from '@/lib/engine/run';
import { invaders } from '@/lib/games/invaders';
import { KINDS } from '@/lib/games/invaders/format/raid';
import { PARTS, RAIDER } from '@/lib/games/invaders/raid-tuning';
import { isIn } from '@/tests/lib/games/invaders/battle';
import { shippedLevels } from '@/tests/support/shipped';

const framesOf = (look) => Object.values(raiderPoses(look)).flatMap(({ frames }) => frames);

it.each([
  ...[...KINDS, 'warden'].map((look) => [look, framesOf(look), RAIDER]),
  ...Object.entries(PART_ART).map(([role, art]) => [role, Object.values(art), PARTS[role]]),
  ['segment', Object.values(SEGMENTS), PARTS.segment],
])('the %s is drawn the size of its hit box', (_, frames, { width, height }) => {
  for (const frame of frames)
    expect(frame.map((row) => row.length)).toEqual(Array(height).fill(width));
});

it('draws everything that can be hit, once, all through the endless solution', async () => {
  const { course, holds } = (await shippedLevels('invaders')).at(-1);
  const world = invaders.start(course, { seed: rankedSeed(course) });
  const drawn = new Set();
  for (let from = 0; from < holds.length; from += 6) {
    const { raid, tick } = play(invaders, world, holds.slice(from, from + 6));
    const sprites = describeRaid(world, tick);
    const targets = sprites.filter(({ id }) => /^(raider\d+ |part)\d+$/.test(String(id)));
    const solid = raid.raiders.filter((each) => isIn(each, 'solid'));
    expect(targets).toHaveLength(solid.length + raid.parts.length);
    expect(new Set(sprites.map(({ id }) => id)).size).toBe(sprites.length);
    for (const { entity } of sprites) drawn.add(entity);
  }
  expect([...drawn]).toEqual(expect.arrayContaining([...KINDS, 'crab', 'claw', 'head', 'weapon']));
});

it('has tunes in whole bars', () => {
  for (const voice of Object.values(TUNES).flatMap(({ voices }) => voices)) {
    expect(voiceSteps(voice, 1).length % 8).toBe(0);
  }
});
