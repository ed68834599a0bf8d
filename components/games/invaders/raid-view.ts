/** The art and music of raids are a script of their own, which only a raid fetches. */

import { use } from 'react';
import { onDemand } from '@/components/stage/on-demand';
import type { Course } from '@/lib/engine/course';
import type { Level } from '@/lib/games/invaders/format/level';
import type * as Raid from './raid';

const VIEWS = onDemand({ raid: () => import('./raid') });

const hasRaid = ({ levels }: Course<Level>): boolean =>
  levels.some(({ level }) => level.waves.length > 0);

/** Nothing until it has loaded. */
export const loadedRaidView = (): typeof Raid | undefined => VIEWS.peek('raid');

export async function loadRaidView(course: Course<Level>): Promise<void> {
  if (hasRaid(course)) await VIEWS.load('raid');
}

/** Suspends until a course's raids can be drawn. */
export function useRaidView(course: Course<Level>): typeof Raid | undefined {
  return hasRaid(course) ? use(VIEWS.load('raid')) : undefined;
}
