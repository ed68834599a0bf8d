/** Medal marks that suit a level, from the results that it has been won with. */

import { describeMark } from '@/lib/api/awards';
import { rankedSeed } from '@/lib/engine/course';
import type { Measure } from '@/lib/engine/game';
import { timeMarks } from '@/lib/engine/generator';
import type { Hold } from '@/lib/engine/input';
import type { Marks } from '@/lib/engine/level';
import { compareRuns, medalMeasureOf, MEDALS, type Figures } from '@/lib/engine/ranking';
import { Refusal } from '@/lib/engine/refusal';
import { play, resultOf } from '@/lib/engine/run';
import type { Editor } from './editor';
import type { Proof } from './proof';

const roundedDown = (points: number): number => 10 * Math.floor(points / 10);

/**
 * `wins` are the maker's best and the solver's, or either alone. Gold lies between the two, and the
 * worse of them earns at least silver. A level that counts jumps has the fewer as its par.
 */
export function marksFrom(measure: Measure, wins: readonly [Figures, ...Figures[]]): Marks {
  const inOrder = wins.toSorted((a, b) => compareRuns(measure, a, b));
  const [best = wins[0], worst = best] = [inOrder[0], inOrder.at(-1)];
  if (measure === 'ticks') return timeMarks(best, [worst]);
  if (measure === 'jumps') return [best.jumps, best.jumps + 1, best.jumps + 3];
  const gold = roundedDown((best.score + worst.score) / 2);
  const silver = roundedDown(Math.min(worst.score, 0.8 * gold));
  return [gold, silver, roundedDown(silver / 2)];
}

/** Sets the current level's marks from its maker's best win and the solver's `route`. */
export function setMedals<Doc, Selection>(
  editor: Editor<Doc, Selection>,
  { course, wins }: Proof,
  route?: readonly Hold[],
): void {
  const { game } = editor;
  const terms = game.terms(course);
  const measure = medalMeasureOf(terms);
  const solved =
    route && resultOf(game, play(game, game.start(course, { seed: rankedSeed(course) }), route));
  const [own] = wins.toSorted((a, b) => compareRuns(measure, a, b));
  const [first, ...rest] = [own, solved].filter((win) => win !== undefined);
  if (!first)
    throw new Refusal('unqualified', 'The solver found no route. Win it in test play first');
  const marks = marksFrom(measure, [first, ...rest]);
  editor.document.apply((work) => editor.adapter.withMarks(work, marks));
  const sources = [own && 'your win', solved && 'the solver’s route'].filter(Boolean);
  editor.say({
    tone: own ? 'good' : 'warning',
    title: `Medals set from ${sources.join(' and ')}`,
    details: [
      MEDALS.map((medal) => `${describeMark({ terms, marks }, medal)} for ${medal}`).join(', '),
      ...(own ? [] : ['Win it yourself and press again, for marks that suit people.']),
    ],
  });
}
