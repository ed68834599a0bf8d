import { GLYPH } from '@/components/stage/glyphs';
import type { Stage } from '@/lib/games/invaders/format/level';
import { BUNKER, CANNON, CEILING, HORDE, MOTHERSHIP } from '@/lib/games/invaders/tuning';

const LINE_HEIGHT = GLYPH.height + 3;
const COLUMNS = 34;
const MOST_LINES = 4;
const MOST = `\\S.{0,${COLUMNS - 1}}`;
/** A line ends with the text if it can, else at punctuation past its first few words, else anywhere. */
const A_LINE = new RegExp(
  `${MOST}$|\\S.{8,${COLUMNS - 2}}[.,:;!?](?=\\s)|${MOST}(?=\\s)|\\S{${COLUMNS}}`,
  'gu',
);

/** A stage's hint, wrapped, in the roomier of the gaps above and below its formation. */
export function layHint(stage: Stage): { text: string; y: number }[] {
  const lines = (stage.hint.match(A_LINE) ?? []).slice(0, MOST_LINES);
  const top = HORDE.top + stage.drop;
  const above = {
    from: stage.mothership > 0 ? MOTHERSHIP.y + MOTHERSHIP.height : CEILING,
    to: top,
  };
  const below = {
    from: top + stage.formation.length * HORDE.cell,
    to: stage.bunkers > 0 ? BUNKER.y : CANNON.y,
  };
  const { from, to } = above.to - above.from > below.to - below.from ? above : below;
  const first = (from + to - lines.length * LINE_HEIGHT) >> 1;
  return lines.map((line, index) => ({ text: line.trim(), y: first + index * LINE_HEIGHT }));
}
