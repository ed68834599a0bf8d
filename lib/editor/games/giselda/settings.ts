/** What the editor keeps with each area's grid. */

import * as v from 'valibot';
import { changeLevel, levelOf, type GridArea, type GridWork } from '@/lib/editor/grid/pack';
import { LOOKS, NO_KIT, type Kit } from '@/lib/games/giselda/level/dungeon';
import { PICKUP_KINDS } from '@/lib/games/giselda/level/legend';
import type { AreaNotes } from '@/lib/games/giselda/format/notes';
import { ITEMS } from '@/lib/games/giselda/level/items';

export interface Settings extends AreaNotes {
  /** The dungeon's kit. The editor keeps settings only by area, so it is copied to them all. */
  readonly kit?: Kit;
}

/** A draft from before a key existed has that key's default. */
export const SETTINGS_SCHEMA: v.GenericSchema<unknown, Settings> = v.object({
  title: v.string(),
  look: v.nullable(v.picklist(LOOKS)),
  signs: v.record(v.string(), v.string()),
  isDark: v.optional(v.boolean(), false),
  stairs: v.optional(v.string(), ''),
  switches: v.optional(v.array(v.string()), []),
  prices: v.optional(v.record(v.picklist(PICKUP_KINDS), v.number()), {}),
  kit: v.optional(v.object({ items: v.array(v.picklist(ITEMS)), hearts: v.number() })),
});

export const settingsOf = (notes: AreaNotes, kit: Kit): Settings => ({ ...notes, kit });

export function notesOf({
  title,
  look,
  signs,
  isDark,
  stairs,
  switches,
  prices,
}: Settings): AreaNotes {
  return { title, look, signs, isDark, stairs, switches, prices };
}

/** An area that has just been added has no copy. */
export const kitOf = (areas: readonly GridArea<Settings>[]): Kit =>
  areas.find(({ settings }) => settings.kit)?.settings.kit ?? NO_KIT;

export function changeKit(work: GridWork<Settings>, change: Partial<Kit>): GridWork<Settings> {
  const { areas } = levelOf(work);
  const kit = { ...kitOf(areas), ...change };
  return changeLevel(work, {
    areas: areas.map((area) => ({ ...area, settings: settingsOf(area.settings, kit) })),
  });
}
