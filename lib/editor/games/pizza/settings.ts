import * as v from 'valibot';
import { mediumOf } from '@/lib/engine/assets';
import { integer } from '@/lib/engine/shape';
import { SHEET, THEMES, TUNES } from '@/lib/games/pizza/level/assets';
import { FEATURES, type Feature } from '@/lib/games/pizza/level/features';
import { MOVES, type Cell, type PizzaMap } from '@/lib/games/pizza/level/map';
import { completed, type Legend } from './legend';

export interface Settings extends Pick<
  PizzaMap,
  'prev' | 'next' | 'music' | 'background' | 'tileset' | 'tilesize' | 'own' | 'moves' | 'expert'
> {
  /** The tiles that are this map's own. */
  readonly legend: Legend;
  /** The tile that a file had in its spawn's cell, which is kept for as long as the spawn stays. */
  readonly underSpawn: (Cell & { readonly symbol: string }) | null;
}

const cell = { column: integer, row: integer };
const link = v.nullable(v.object({ path: v.string(), arrival: v.object(cell) }));
const asset = v.optional(
  v.object({
    name: v.string(),
    text: v.pipe(
      v.string(),
      v.check((text) => Boolean(mediumOf(text))),
    ),
  }),
);
const tile = v.union([
  v.object({
    kind: v.picklist(['empty', 'open', 'solid', 'harmful']),
    sheet: v.object(cell),
    look: v.nullable(v.picklist(SHEET.flat())),
  }),
  v.object({ kind: v.picklist(Object.keys(FEATURES) as Feature[]), numbers: v.array(integer) }),
  v.object({ kind: v.literal('sign'), text: v.string() }),
]);

export const SETTINGS_SCHEMA: v.GenericSchema<unknown, Settings> = v.object({
  prev: link,
  next: link,
  music: v.picklist(TUNES),
  background: v.picklist(THEMES),
  tileset: v.picklist(THEMES),
  tilesize: v.tuple([integer, integer]),
  own: v.object({ tileset: asset, background: asset, music: asset }),
  moves: v.optional(v.array(v.picklist(MOVES)), []),
  expert: v.optional(v.boolean(), false),
  // A draft from an earlier release gains the kinds of tile that are new since.
  legend: v.pipe(
    v.record(v.string(), tile),
    v.transform((legend) => completed(legend)),
  ),
  underSpawn: v.nullable(v.object({ ...cell, symbol: v.string() })),
});
