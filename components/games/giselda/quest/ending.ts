import type { Ending } from '@/components/stage/game-view';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { secretsFound } from '../hud/progress';
import { smallDawn } from './dawn-art';

export const HEADLINE = 'The dawn returns!';
const DAWN = smallDawn();

const KING_STORY =
  'Your lantern has burnt the briar, and the relics open the cage. Giselda lights her beacon, and the sun comes up at last.';
const ANY_STORY = 'Every dungeon is won. The beacon is lit, and the sun comes up over the land.';

/** A maker's quest may have no king and no cage, and so is not told of them. */
export function endingOf(world: GiseldaWorld): Ending {
  const { rooms, cages } = world.realm;
  const hasKing = rooms.some(({ spawners }) =>
    spawners.some(({ candidates }) => candidates[0]?.kind === 'king'),
  );
  const { found, total } = secretsFound(world);
  const story = hasKing && cages.length > 0 ? KING_STORY : ANY_STORY;
  const text = total > 0 ? `${story} You found ${found} of ${total} secrets.` : story;
  return { art: DAWN, headline: HEADLINE, text };
}
