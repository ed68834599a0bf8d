import { GLYPH } from '@/components/stage/glyphs';
import type { Level } from '@/lib/games/invaders/format/level';
import { BUNKER, CANNON, CEILING, HORDE, MOTHERSHIP } from '@/lib/games/invaders/tuning';

const LINE_HEIGHT = GLYPH.height + 3;
const COLUMNS = 34;
const MOST_LINES = 4;
/** In a raid: under the formation, and over the words that rise from the cannon. */
const RAID_GAP = { from: 140, to: 184 };
const MOST = `\\S.{0,${COLUMNS - 1}}`;
/** A line ends with the text if it can, else at punctuation past its first few words, else anywhere. */
const A_LINE = new RegExp(
  `${MOST}$|\\S.{8,${COLUMNS - 2}}[.,:;!?](?=\\s)|${MOST}(?=\\s)|\\S{${COLUMNS}}`,
  'gu',
);

/** A level's hint, wrapped, in the roomier of the gaps above and below its formation. */
export function layOutHint(level: Level): { text: string; y: number }[] {
  const lines = (level.hint.match(A_LINE) ?? []).slice(0, MOST_LINES);
  const top = HORDE.top + level.drop;
  const above = {
    from: level.mothership > 0 ? MOTHERSHIP.y + MOTHERSHIP.height : CEILING,
    to: top,
  };
  const below = {
    from: top + level.formation.length * HORDE.cell,
    to: level.bunkers > 0 ? BUNKER.y : CANNON.y,
  };
  const roomier = above.to - above.from > below.to - below.from ? above : below;
  const { from, to } = level.waves.length > 0 ? RAID_GAP : roomier;
  const first = (from + to - lines.length * LINE_HEIGHT) >> 1;
  return lines.map((line, index) => ({ text: line.trim(), y: first + index * LINE_HEIGHT }));
}
