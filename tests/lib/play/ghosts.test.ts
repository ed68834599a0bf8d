import { expect, it } from 'vitest';
import { parseInputs } from '@/lib/engine/input';
import { loadGame } from '@/lib/games';
import { GhostRun, ghostsOf } from '@/lib/play/ghost';
import { RunController } from '@/lib/play/run-controller';
import { scriptedInput } from '@/lib/play/run-store';
import { corridor, courseOf } from '@/tests/lib/engine/corridor';
import { shippedLevels } from '@/tests/support/shipped';

const FRAME_MS = 1000 / 60;
const course = courseOf('.'.repeat(50));
const holdsOf = (inputs) => parseInputs(inputs, corridor.buttons);
const ghostOf = (inputs) => ({ course, holds: holdsOf(inputs), label: 'Ada' });
const beside = (game, ghosts) =>
  ghostsOf(
    game,
    ghosts.map((ghost) => new GhostRun(game, ghost)),
  );

function race(ghosts, progress?) {
  const run = new RunController(corridor, course);
  run.start({ course, ghosts: beside(corridor, ghosts), progress });
  return {
    wait(ticks) {
      for (let tick = 0; tick < ticks; tick++) run.frame(FRAME_MS, scriptedInput([]));
      return run.store.getState().ghosts.map(({ world }) => world.x);
    },
  };
}

it('plays several ghosts at once, each in a world of its own', () => {
  expect(race([ghostOf('right*20'), ghostOf('idle*4 right*16')]).wait(10)).toEqual([10, 6]);
});

it('leaves a ghost standing where its inputs end', () => {
  expect(race([ghostOf('right*3')]).wait(10)).toEqual([3]);
});

it('takes a ghost back with a run that is rewound', () => {
  const ghost = new GhostRun(corridor, ghostOf('right*30'));
  ghost.playTo(20);
  ghost.playTo(5);
  expect(ghost.world.x).toBe(5);
});

it('starts a ghost from where a saved run is picked up', () => {
  expect(race([ghostOf('right*20')], { inputs: 'idle*7' }).wait(1)).toEqual([8]);
});

it('keeps a ghost in step with the same run of a real game, at any frame rate', async () => {
  const game = await loadGame('pizza');
  const [{ course, holds }] = await shippedLevels('pizza');
  const run = new RunController(game, course);
  run.start({
    course,
    script: holds,
    ghosts: beside(game, [{ course, holds, invincible: false }]),
  });
  for (let frame = 0; frame < 200; frame++) run.frame(2.5 * FRAME_MS, scriptedInput([]));
  const { world, ghosts } = run.store.getState();
  expect(ghosts[0].world).not.toBe(world);
  expect(ghosts[0].world).toEqual(world);
});

it('hides a ghost that has gone on to another level of a campaign', async () => {
  const game = await loadGame('windows');
  const { course, holds } = (await shippedLevels('windows')).find(({ id }) => id === 'campaign');
  const run = new RunController(game, course);
  run.start({ course, ghosts: beside(game, [{ course, holds, invincible: false }]) });
  expect(run.store.getState().ghosts).toHaveLength(1);
  for (let frame = 0; frame < 600; frame++) run.frame(FRAME_MS, scriptedInput([]));
  expect(run.store.getState().ghosts).toEqual([]);
});
