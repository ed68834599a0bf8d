import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import type { AnyStateNode } from 'xstate';
import { bunkerStencil } from '@/components/games/invaders/art/bunker';
import { CANNON_POSES } from '@/components/games/invaders/art/cannon';
import { CREATURES } from '@/components/games/invaders/art/creatures';
import { INK } from '@/components/games/invaders/art/ink';
import { HALO, phosphor } from '@/components/games/invaders/art/phosphor';
import { BEAM_POSES, MOTHERSHIP_POSES, SAUCER_POSES } from '@/components/games/invaders/art/ships';
import { EXPLOSIONS, SHOTS } from '@/components/games/invaders/art/shots';
import type { Pose } from '@/components/games/invaders/art/stencil';
import { TITLE } from '@/components/games/invaders/art/title';
import { SOUNDS } from '@/components/games/invaders/audio/sounds';
import { TITLE_TUNE } from '@/components/games/invaders/audio/tunes';
import { EFFECTS } from '@/components/games/invaders/scene/effects';
import { voiceSteps } from '@/lib/browser/audio/score';
import { invaders } from '@/lib/games/invaders';
import { cannon } from '@/lib/games/invaders/entities/cannon';
import { explosion } from '@/lib/games/invaders/entities/explosions';
import { BEHAVIOURS } from '@/lib/games/invaders/entities/invaders';
import { mothership } from '@/lib/games/invaders/entities/mothership';
import { saucer } from '@/lib/games/invaders/entities/saucer';
import { shot } from '@/lib/games/invaders/entities/shots';
import { BREEDS } from '@/lib/games/invaders/format/level';
import { RAID_SHOTS } from '@/lib/games/invaders/raid-tuning';
import { BOMB, CANNON, HORDE, MOTHERSHIP, SAUCER, SHOT } from '@/lib/games/invaders/tuning';

type Poses = Readonly<Record<string, Pose>>;
type Part = [name: string, poses: Poses, chart: AnyStateNode];

/** Of parallel regions, the first is the one that is drawn. */
function leaves(node: AnyStateNode): string[] {
  const children = Object.values<AnyStateNode>(node.states);
  return children.length === 0
    ? [node.key]
    : children.slice(0, node.type === 'parallel' ? 1 : undefined).flatMap(leaves);
}

const kinds = (noun: string, table: Record<string, Poses>, chart: AnyStateNode): Part[] =>
  Object.entries(table).map(([kind, poses]) => [`${kind} ${noun}`, poses, chart]);

it.each<Part>([
  ['cannon', CANNON_POSES, cannon.chart.machine.root],
  ['saucer', SAUCER_POSES, saucer.chart.machine.root.states.ship!],
  ...Object.values(BREEDS).map(({ name }): Part => [
    name,
    CREATURES[name],
    BEHAVIOURS[name].chart.machine.root,
  ]),
  ...kinds('mothership', MOTHERSHIP_POSES, mothership.chart.machine.root),
  ...kinds('missile', SHOTS, shot.chart.machine.root),
  ...kinds('explosion', EXPLOSIONS, explosion.chart.machine.root),
])('the %s has a pose for every state', (_, poses, chart) => {
  // The saucer's score is text.
  const states = leaves(chart).filter((state) => state !== 'showingScore');
  expect(Object.keys(poses).sort()).toEqual(states.sort());
  for (const frame of Object.values(poses).flatMap(({ frames }) => frames)) {
    expect(phosphor(frame, INK.green).height).toBe(frame.length + 2 * HALO);
  }
});

it.each<[string, Poses, { width: number; height: number }]>([
  ['cannon', { starting: CANNON_POSES.starting!, alive: CANNON_POSES.alive! }, CANNON],
  ['saucer', SAUCER_POSES, SAUCER],
  ['mothership', MOTHERSHIP_POSES.calm, MOTHERSHIP],
  ['beam', BEAM_POSES, { width: MOTHERSHIP.beamWidth, height: 183 }],
  ['shot', SHOTS.shot, SHOT],
  ...(['bolt', 'fan', 'shell', 'spark'] as const).map(
    (kind): [string, Poses, { width: number; height: number }] => [
      kind,
      SHOTS[kind],
      RAID_SHOTS[kind],
    ],
  ),
  ['bomb', { a: SHOTS.aimed.flying!, b: SHOTS.plunger.flying!, c: SHOTS.zigzag.flying! }, BOMB],
  ...Object.values(BREEDS).map(
    ({ name, width }): [string, Poses, { width: number; height: number }] => [
      name,
      CREATURES[name],
      { width, height: HORDE.invaderHeight },
    ],
  ),
])('the %s is drawn the size of its hit box', (_, poses, { width, height }) => {
  for (const frame of Object.values(poses).flatMap(({ frames }) => frames)) {
    expect(frame.map((row) => row.length)).toEqual(Array(height).fill(width));
  }
});

it('draws a bunker pixel for pixel', () => {
  expect(bunkerStencil({ x: 0, y: 0, width: 4, height: 2, rows: [0b0011, 0b1010] })).toEqual([
    '##..',
    '.#.#',
  ]);
});

it('answers every cue of the charts and the rules with a sound', () => {
  const cues = new Set([
    'march1',
    'march2',
    'march3',
    'march4',
    'scored',
    'paid',
    'paidExtra',
    'newLevel',
    'won',
    'lost',
  ]);
  for (const { machine } of invaders.charts) {
    JSON.stringify(machine.config, (_, value) => {
      if (value?.type === 'xstate.emit') cues.add(value.event.type);
      return value;
    });
  }
  for (const file of readdirSync('lib/games/invaders', {
    recursive: true,
    encoding: 'utf8',
  }).filter((name) => name.endsWith('.ts'))) {
    const source = readFileSync(`lib/games/invaders/${file}`, 'utf8');
    for (const [, type] of source.matchAll(/cue\(world, '(\w+)'/g)) cues.add(type!);
  }
  expect(Object.keys(SOUNDS).sort()).toEqual([...cues].sort());
  expect([...cues]).toEqual(expect.arrayContaining(Object.keys(EFFECTS)));
});

it('has a title of the standard size, and a tune in whole bars', () => {
  expect(TITLE).toMatchObject({ width: 240, height: 96 });
  for (const voice of TITLE_TUNE.voices) expect(voiceSteps(voice, 1).length % 8).toBe(0);
});
