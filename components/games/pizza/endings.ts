import type { Ending } from '@/components/stage/game-view';
import { lazy } from '@/components/stage/lazy';
import type { Theme } from '@/lib/games/pizza/level/assets';
import type { PizzaWorld } from '@/lib/games/pizza/world';
import type { SpotKind } from '@/lib/games/pizza/world/terrain';
import { supper } from './art/endings/supper';
import { artOfWorld, homeArtOf } from './worlds';

const afterBoss = lazy((boss: SpotKind) => homeArtOf(boss)?.ending?.() ?? null);

const afterExpertMaps = lazy((tileset: Theme): Ending => ({
  art: supper(artOfWorld(tileset).tiles()).art(),
  headline: 'Clocked off!',
  text: 'Every order is in and the town is asleep. The last pizza is yours.',
}));

/** A run has an ending if it finishes at a boss, or if it is a campaign that finishes on an expert map. */
export function endingOf({ course, terrain: { boss, map } }: PizzaWorld): Ending | null {
  if (boss) return afterBoss(boss.kind);
  return course.campaign && map.expert ? afterExpertMaps(map.tileset) : null;
}
