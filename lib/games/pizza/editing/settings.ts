import * as z from 'zod/mini';
import { mediumOf } from '@/lib/engine/assets';
import { SHEET, THEMES, TUNES } from '../assets';
import { FEATURES, type Cell, type Feature, type PizzaMap } from '../map';
import type { Legend } from './legend';

export interface Settings extends Pick<
  PizzaMap,
  'prev' | 'next' | 'music' | 'background' | 'tileset' | 'tilesize' | 'own'
> {
  /** The tiles that are this map's own. */
  readonly legend: Legend;
  /** The tile that a file had in its spawn's cell, which is kept for as long as the spawn stays. */
  readonly underSpawn: (Cell & { readonly symbol: string }) | null;
}

const cell = { column: z.int(), row: z.int() };
const link = z.nullable(z.object({ path: z.string(), arrival: z.object(cell) }));
const asset = z.optional(
  z.object({ name: z.string(), text: z.string().check(z.refine(mediumOf)) }),
);
const tile = z.union([
  z.object({
    kind: z.enum(['empty', 'open', 'solid', 'harmful']),
    sheet: z.object(cell),
    look: z.nullable(z.enum(SHEET.flat())),
  }),
  z.object({ kind: z.enum(Object.keys(FEATURES) as Feature[]), numbers: z.array(z.int()) }),
  z.object({ kind: z.literal('sign'), text: z.string() }),
]);

export const SETTINGS_SCHEMA: z.ZodMiniType<Settings> = z.object({
  prev: link,
  next: link,
  music: z.enum(TUNES),
  background: z.enum(THEMES),
  tileset: z.enum(THEMES),
  tilesize: z.tuple([z.int(), z.int()]),
  own: z.object({ tileset: asset, background: asset, music: asset }),
  legend: z.record(z.string(), tile),
  underSpawn: z.nullable(z.object({ ...cell, symbol: z.string() })),
});
