/** The tunes, landmarks and ending that only a quest and its looks need are in a script of their own. */

import { onDemand } from '@/components/stage/on-demand';
import type { Course } from '@/lib/engine/course';
import { PLAIN_LOOKS, type Area, type Dungeon } from '@/lib/games/giselda/level/dungeon';
import { isQuest } from '@/lib/games/giselda/world/realm';
import type * as Quest from './quest';

const SCRIPTS = onDemand({ quest: () => import('./quest') });

/** Nothing until it has loaded. */
export const loadedQuestView = (): typeof Quest | undefined => SCRIPTS.peek('quest');

const hasOwnTune = ({ look }: Area): boolean =>
  look !== null && !PLAIN_LOOKS.some((plain) => plain === look);

export async function loadQuestView(course: Course<Dungeon>): Promise<void> {
  if (isQuest(course) || course.levels.some(({ level }) => level.areas.some(hasOwnTune)))
    await SCRIPTS.load('quest');
}
