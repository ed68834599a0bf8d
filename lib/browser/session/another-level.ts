import * as v from 'valibot';
import { ROUTES } from '@/lib/api/routes';
import { browseLevels } from '../network/community';
import { LevelHistory } from '../saves/level-history';
import { Slot } from '../saves/slot';

/** How many of the best liked levels are chosen among. */
const CANDIDATES = 100;

/** The levels that this tab has moved on from, oldest first. */
const passed = new Slot('passed-levels', v.array(v.string()), [], { forTab: true });

/**
 * The address of the best liked level that the player has not cleared. One that they have moved on
 * from comes round again only after all the others.
 */
export async function addressOfAnother(after?: string): Promise<string> {
  if (after)
    passed.update((ids) => [...ids.filter((id) => id !== after), after].slice(-CANDIDATES));
  const query = { show: 'uncleared', order: 'liked', limit: String(CANDIDATES) };
  const { entries } = await browseLevels(query);
  const ids = passed.read();
  const [level] = entries
    .filter((each) => each.id !== after && !new LevelHistory(each.game, each).isWon)
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return level ? ROUTES.play(level.game, level.id) : ROUTES.uncleared;
}
