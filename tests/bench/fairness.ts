/**
 * The check for copies: how many honest runs it flags, how many copies it catches, and what it costs.
 * `FAIRNESS=honest,winners,worst,caught,time` chooses among the parts.
 */

import { rankedSeed } from '@/lib/engine/course';
import { firstTicks, type Hold } from '@/lib/engine/input';
import type { RandomState } from '@/lib/engine/random';
import { play } from '@/lib/engine/run';
import { SHORTEST_HOLD_TICKS } from '@/lib/engine/solver';
import { GAME_IDS } from '@/lib/games';
import { evidenceOf } from '@/lib/server/fairness/evidence';
import { judge } from '@/lib/server/fairness/judge';
import type { Database } from '@/lib/server/storage/schema';
import {
  newBoard,
  openScratch,
  post,
  runOn,
  solvedLevels,
  type Board,
  type Solved,
} from '@/tests/lib/server/fairness/board';
import { EDITS } from '@/tests/lib/server/fairness/edits';
import { anyHabits, imitate, ORDINARY, type Habits } from '@/tests/support/imitators';
import { timeAtAMillion } from './fairness-time';
import { whole } from './statistics';

const PLAYERS = 10_000;
/** For the slower measurements. */
const FEWER_PLAYERS = 2000;
const TRIES_AN_EDIT = 5;
/** Not the seed on which the thresholds were chosen. */
const SEED = 2;

const LEVELS = await Promise.all(GAME_IDS.map(solvedLevels));

/** The six shortest solutions, the first level that is not among them, and one of middling length. */
function boardsOf(levels: Solved[]): Solved[] {
  const byLength = levels.toSorted((a, b) => a.holds.length - b.holds.length);
  const chosen = [...byLength.slice(0, 6), byLength[levels.length >> 1]];
  return [...chosen, levels.find((level) => !chosen.includes(level))];
}

async function inScratch(work: (db: Database) => Promise<void>): Promise<void> {
  const { db, close } = await openScratch(false);
  await db.transaction().execute(work).finally(close);
}

/** `attempt` gives a player's run, or null if they have none to post. */
async function falseFlags(
  players: number,
  attempt: (level: Solved, dice: RandomState) => Hold[] | null,
): Promise<void> {
  for (const levels of LEVELS) {
    await inScratch(async (db) => {
      const [boards, dice] = [boardsOf(levels), { random: SEED }];
      const flagged = new Map<string, number>();
      let [posted, total] = [0, 0];
      for (let player = 0; player < players; player++) {
        const board = boards[player % boards.length];
        const holds = attempt(board, dice);
        if (!holds) continue;
        posted++;
        const { flag, copy_of } = await post(db, board, holds);
        if (!flag) continue;
        total++;
        const kind = `${board.level} ${flag === 'copy' ? `copy of ${copy_of ? 'a run' : 'the solution'}` : flag}`;
        flagged.set(kind, (flagged.get(kind) ?? 0) + 1);
      }
      const kinds = [...flagged].map(([kind, count]) => `; ${count} ${kind}`).join('');
      console.log(`  ${levels[0].game.about.id}: ${total} of ${whole(posted)}${kinds}`);
    });
  }
}

function winningRun({ game, course, holds }: Solved, dice: RandomState): Hold[] | null {
  const run = imitate(holds, anyHabits(dice), dice);
  const world = play(game, game.start(course, { seed: rankedSeed(course) }), run);
  return world.outcome === 'won' ? firstTicks(run, world.tick) : null;
}

async function flagOf(db: Database, board: Board, holds: Hold[]): Promise<string | null> {
  return (await judge(db, runOn(board), evidenceOf(board.game, holds))).flag;
}

/** Some stored solutions were played by a script, or joined from several. */
const isSolvers = ({ holds }: Solved): boolean =>
  holds.slice(0, -1).every(({ ticks }) => ticks % SHORTEST_HOLD_TICKS === 0);

/** Each source is on a board of its own, but for the stored solutions, which are on their levels'. */
async function catchRates(db: Database): Promise<void> {
  const dice = { random: SEED };
  const all = LEVELS.flat();
  const human = async (habits: Habits): Promise<(Board & { holds: Hold[] })[]> => {
    const runs = all.map(({ game, holds }) => ({
      ...newBoard(game),
      holds: imitate(holds, habits, dice),
    }));
    for (const run of runs) await post(db, run, run.holds);
    return runs;
  };
  const columns = {
    solutions: { sources: all, flag: 'copy' },
    'solver runs': {
      sources: all.filter(isSolvers).map((each) => ({ ...each, ...newBoard(each.game) })),
      flag: 'solver',
    },
    '60 fps': { sources: await human(ORDINARY), flag: 'copy' },
    '30 fps': { sources: await human({ ...ORDINARY, frameTicks: 2 }), flag: 'copy' },
    '12 fps': { sources: await human({ ...ORDINARY, frameTicks: 5 }), flag: 'copy' },
  };
  const table: Record<string, Record<string, string>> = {};
  for (const [name, edit] of Object.entries(EDITS)) {
    for (const [column, { sources, flag }] of Object.entries(columns)) {
      const missed = [];
      for (const source of sources) {
        for (let attempt = 0; attempt < TRIES_AN_EDIT; attempt++) {
          const found = await flagOf(db, source, edit(source.holds, dice, source.game));
          if (found !== flag) missed.push(`${source.game.about.id}/${source.level}`);
        }
        await new Promise(setImmediate);
      }
      const share = 1 - missed.length / (sources.length * TRIES_AN_EDIT);
      (table[name] ??= {})[column] = `${(100 * share).toFixed(1)}%`;
      if (name !== 'no edit' || column !== 'solutions') continue;
      console.log(`  solutions that pass unedited: ${[...new Set(missed)].join(' ')}`);
    }
  }
  console.table(table);
}

const PARTS: Record<string, [title: string, measure: () => Promise<void>]> = {
  honest: [
    'Honest players flagged',
    () => falseFlags(PLAYERS, ({ holds }, dice) => imitate(holds, anyHabits(dice), dice)),
  ],
  winners: [
    `Flagged among those of ${whole(FEWER_PLAYERS)} whose run wins`,
    () => falseFlags(FEWER_PLAYERS, winningRun),
  ],
  worst: [
    'Flagged if all have one tick of noise, and move their fingers as one',
    () =>
      falseFlags(FEWER_PLAYERS, ({ holds }, dice) =>
        imitate(holds, { ...anyHabits(dice), noise: 1, hands: 'one' }, dice),
      ),
  ],
  caught: [`Copies caught, over ${LEVELS.flat().length} levels`, () => inScratch(catchRates)],
  time: ['Time added to a submission', timeAtAMillion],
};

for (const name of process.env.FAIRNESS?.split(',') ?? Object.keys(PARTS)) {
  const [title, measure] = PARTS[name];
  console.log(title);
  await measure();
}
