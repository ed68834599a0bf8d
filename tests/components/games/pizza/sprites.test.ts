import { expect, it } from 'vitest';
import type { AnyStateNode } from 'xstate';
import { describeSprites } from '@/components/games/pizza/sprites';
import { posesOf, RIDER_POSES } from '@/components/games/pizza/sprites/poses';
import { WORLDS } from '@/components/games/pizza/worlds';
import { THEMES } from '@/lib/games/pizza/level/assets';
import { EFFECTS } from '@/components/games/pizza/scene/effects';
import { SOUNDS } from '@/components/games/pizza/audio/sounds';
import { pizza } from '@/lib/games/pizza';
import { rider } from '@/lib/games/pizza/entities/rider';
import { SPECIES } from '@/lib/games/pizza/entities';
import { changes, ride } from '@/tests/lib/games/pizza/ride';

await Promise.all(THEMES.map(WORLDS.load));

function visibleStates(node: AnyStateNode): string[] {
  if (node.type === 'atomic') return [node.key];
  return Object.values<AnyStateNode>(node.states).flatMap(visibleStates);
}

it.each([
  ['rider', rider.chart.machine.root.states.body!],
  ...Object.values(SPECIES).map(({ kind, behaviour }) => [kind, behaviour.chart.machine.root]),
] as [string, AnyStateNode][])('the %s has an animation for every state', (kind, chart) => {
  expect(Object.keys(kind === 'rider' ? RIDER_POSES : posesOf(kind))).toEqual(
    expect.arrayContaining(visibleStates(chart)),
  );
});

it('answers every cue of every chart with a sound or an effect', () => {
  const cues = new Set<string>();
  for (const { machine } of pizza.charts) {
    JSON.stringify(machine.config, (_, value) => {
      if (value?.type === 'xstate.emit') cues.add(value.event.type);
      return value;
    });
  }
  expect(cues.size).toBeGreaterThan(15);
  expect(Object.keys({ ...SOUNDS, ...EFFECTS })).toEqual(expect.arrayContaining([...cues]));
});

const spritesOf = ({ world }, kind) =>
  describeSprites(world, world.tick).filter(({ entity }) => entity === kind);

it.each(['>', '<'])('moves the cleats of a %s belt as fast as a rider who stands on it', (belt) => {
  const run = ride(`......@...... ${belt.repeat(13)}`).play('idle*5');
  const [before, from] = [spritesOf(run, 'cleat')[0].x, run.x];
  run.play('idle*10');
  expect(spritesOf(run, 'cleat')[0].x - before).toBeCloseTo((run.x - from) * 16);
});

it('throws up a spray in a turn and in a slide on ice, but not in a run', () => {
  const scuffs = (floor, inputs) =>
    spritesOf(ride(`${'@'.padEnd(30, '.')} ${floor.repeat(30)}`).play(inputs), 'scuff').length;
  expect([scuffs('#', 'right*30'), scuffs('#', 'right*30 left')]).toEqual([0, 1]);
  expect([scuffs('/', 'right*30'), scuffs('/', 'right*30 idle*10')]).toEqual([0, 1]);
});

it('squashes the rider on landing, and only then', () => {
  const run = ride('... ... ... ... ... .@. ###');
  const height = () => describeSprites(run.world, run.world.tick).at(-1)!.scaleY! * 16;
  expect(changes(run.trace('idle*10', height))).toEqual([16]);
  run.play('jump*10').until('standing');
  expect(changes(run.trace('idle*20', height))).toEqual([13, 14, 15, 16]);
});
