import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { movesOf } from '@/components/games/runner/art/figures';
import { holePoses } from '@/components/games/runner/art/holes';
import { GIFT_POSES } from '@/components/games/runner/art/loot';
import { CELLAR } from '@/components/games/runner/art/schemes';
import { TITLE } from '@/components/games/runner/art/title';
import { SOUNDS } from '@/components/games/runner/audio/sounds';
import { TITLE_TUNE, TUNES } from '@/components/games/runner/audio/tunes';
import { EFFECTS, POP_UPS } from '@/components/games/runner/scene/effects';
import { ENEMY_MOVES, PLAYER_MOVES } from '@/components/games/runner/sprites';
import { voiceSteps } from '@/lib/browser/audio/score';
import { runner } from '@/lib/games/runner';
import { BEHAVIOURS } from '@/lib/games/runner/entities/enemies';
import { giftChart } from '@/machines/games/runner/gift';
import { holeChart } from '@/machines/games/runner/hole';
import { playerChart } from '@/machines/games/runner/player';

/** The states that an entity is seen in: those of its first region, short of the final one. */
function seen(node: AnyStateNode): string[] {
  const children = Object.values<AnyStateNode>(node.states);
  if (children.length === 0) return node.type === 'final' ? [] : [node.key];
  return children.slice(0, node.type === 'parallel' ? 1 : undefined).flatMap(seen);
}

type Part = [name: string, poses: object, chart: AnyStateMachine];

it.each<Part>([
  ['runner', PLAYER_MOVES, playerChart],
  ['hole', holePoses(CELLAR), holeChart],
  ['gift', GIFT_POSES, giftChart],
  ...Object.entries(BEHAVIOURS).map(([kind, { chart }]): Part => [
    kind,
    ENEMY_MOVES,
    chart.machine,
  ]),
])('the %s has a pose for every state', (_, poses, chart) => {
  expect(Object.keys(poses)).toEqual(expect.arrayContaining(seen(chart.root)));
});

it.each(['player', 'patroller', 'wanderer', 'hunter', 'guard'] as const)(
  'the %s runs in at least four different frames',
  (character) => {
    const frames = movesOf(character).run.frames.map((frame) => JSON.stringify(frame));
    expect(new Set(frames).size).toBeGreaterThanOrEqual(4);
  },
);

it('answers every cue of the charts and the rules with a sound', () => {
  const cues = new Set(['scored', 'newLevel', 'won', 'lost']);
  for (const { machine } of runner.charts) {
    JSON.stringify(machine.config, (_, value) => {
      if (value?.type === 'xstate.emit') cues.add(value.event.type);
      return value;
    });
  }
  for (const file of readdirSync('lib/games/runner', { recursive: true, encoding: 'utf8' }).filter(
    (name) => name.endsWith('.ts'),
  )) {
    const source = readFileSync(`lib/games/runner/${file}`, 'utf8');
    for (const [, type] of source.matchAll(/cue\(world, '(\w+)'/g)) cues.add(type!);
  }
  expect(Object.keys(SOUNDS).sort()).toEqual([...cues].sort());
  expect([...cues]).toEqual(expect.arrayContaining(Object.keys({ ...EFFECTS, ...POP_UPS })));
});

it('has a title of the standard size, and tunes whose voices keep in step', () => {
  const bars = ({ voices }: typeof TITLE_TUNE): number[] =>
    voices.map((voice) => voiceSteps(voice, 1).length / 8);
  expect(TITLE).toMatchObject({ width: 240, height: 96 });
  expect(bars(TITLE_TUNE)).toEqual([8, 8, 1]);
  for (const { calm } of Object.values(TUNES)) expect(bars(calm)).toEqual([16, 16, 1]);
});
