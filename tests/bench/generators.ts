/**
 * What a generated level costs to make, and how hard each difficulty is.
 *
 *   npx tsx tests/bench/generators.ts [GAME...] [SEEDS]
 */

import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { GAME_IDS } from '@/lib/games';
import { EACH_DIFFICULTY, samplesOf, secondsPerWin } from '@/tests/support/generated';
import { percentile } from './statistics';

const words = process.argv.slice(2);
const count = Number(words.find((word) => /^\d+$/.test(word)) ?? 70);
const named = words.filter((word) => !/^\d+$/.test(word));

const mean = (values: number[], digits = 1) =>
  Number((values.reduce((sum, each) => sum + each, 0) / values.length).toFixed(digits));
const secondsOf = ({ ticks }) => ticks / TICKS_PER_SECOND;

function figuresOf(samples) {
  const tries = samples.flatMap((sample) => sample.tries);
  const wins = tries.filter(({ outcome }) => outcome === 'won');
  return {
    levels: samples.length,
    'solution s': mean(samples.map(({ result }) => secondsOf(result))),
    jumps: mean(samples.map(({ result }) => result.jumps)),
    'person wins %': Math.round((100 * wins.length) / tries.length),
    'win s': mean(wins.map(secondsOf)),
    'p5 to p95': [0.05, 0.95]
      .map((share) => Math.round(percentile(wins.map(secondsOf), share)))
      .join('-'),
    's per win': Number(secondsPerWin(samples).toFixed(1)),
    'mistakes a try': mean(
      tries.map(({ mistakes = 0 }) => mistakes),
      2,
    ),
  };
}

for (const id of named.length > 0 ? named : GAME_IDS) {
  const samples = await samplesOf(id, count);
  const cpu = samples.map(({ cpuSeconds }) => cpuSeconds);
  const [p50, p95, max] = [0.5, 0.95, 1].map((share) => percentile(cpu, share).toFixed(2));
  const designs = samples.map((sample) => sample.designs);
  console.log(
    `${id}, ${count} seeds: CPU seconds p50 ${p50}, p95 ${p95}, max ${max}; ` +
      `designs a level ${mean(designs, 2)}, at most ${Math.max(...designs)}`,
  );
  const rows = EACH_DIFFICULTY.slice(0, count).map((each) => [
    each,
    figuresOf(samples.filter(({ difficulty }) => difficulty === each)),
  ]);
  console.table(Object.fromEntries(rows));
}
