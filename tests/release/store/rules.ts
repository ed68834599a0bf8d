import { rankedSeed, readCourse } from '@/lib/engine/course';
import { formatInputs } from '@/lib/engine/input';
import { runReplay } from '@/lib/engine/replay';
import { solve } from '@/lib/engine/solver';
import { GAME_IDS, loadGame } from '@/lib/games';
import { BLOCKED_DOORWAY } from '@/tests/support/blocked-doorway';
import { RELEASES } from '@/tests/support/released';
import { solution } from '@/tests/support/replays';
import { shippedLevels } from '@/tests/support/shipped';
import { newVisitor, runOn } from './visitor';

export async function everySolution() {
  const solutions = [];
  for (const id of GAME_IDS) {
    for (const { course, replay } of await shippedLevels(id)) {
      const { score, ticks, jumps } = runReplay(await loadGame(id), course, replay);
      solutions.push({ replay, result: { score, ticks, jumps } });
    }
  }
  return solutions;
}

/** No shipped dungeon plays by Giselda's second version, so one that does is published. */
async function secondOfGiselda(call) {
  const game = await loadGame('giselda');
  // The jelly is moved out from behind its wall.
  const area = BLOCKED_DOORWAY['0-0.txt'].replace('J', ' ').replace('c    ', 'c   J');
  const files = { ...BLOCKED_DOORWAY, '0-0.txt': area };
  const course = readCourse(game, files);
  const search = solve(game, course, rankedSeed(course));
  let step = search.next();
  while (!step.done) step = search.next();
  const replay = await runOn('giselda', files, formatInputs(step.value, game.buttons));
  const { id } = await call('/api/levels', { name: 'Ada', replay });
  return { ...replay, level: id, files: undefined };
}

/** Enters a run under each version of the games that have more than one. */
export async function everyRulesVersion(tools) {
  const { call } = await newVisitor(tools);
  const isTrapdoor = ({ replay }) => replay.level === '15-trapdoor';
  const replays = [
    RELEASES[0].json('solutions.json').find(isTrapdoor).replay,
    solution('runner', '15-trapdoor'),
    await secondOfGiselda(call),
  ];
  const runs = [];
  for (const replay of replays) {
    const { id, score, ticks } = await call('/api/scores', { name: 'Ada', replay });
    const file = `replays/${replay.game}-rules-${replay.rules}.json`;
    await tools.keep(file, await call(`/api/replays/${id}`));
    runs.push({ id, file, score, ticks });
  }
  return runs;
}
