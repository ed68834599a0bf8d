import * as v from 'valibot';
import type { Level } from '@/lib/games/windows/format/level';

const placed = { x: v.number(), y: v.number() };
const sized = { ...placed, width: v.number(), height: v.number() };
const colour = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/));

/** A level as the editor holds it, which may still lack its spawn or its exit. */
export const DRAFT_SCHEMA: v.GenericSchema<unknown, Level> = v.object({
  name: v.string(),
  about: v.string(),
  par: v.nullable(v.number()),
  marks: v.nullable(v.tuple([v.number(), v.number(), v.number()])),
  style: v.object({
    background: colour,
    foreground: colour,
    sticky: colour,
    player: colour,
    fontColor: colour,
  }),
  zoom: v.number(),
  elements: v.array(
    v.variant('kind', [
      v.object({ kind: v.literal('box'), ...sized, sticky: v.boolean() }),
      v.object({ kind: v.literal('text'), ...sized, content: v.string(), size: v.number() }),
      v.object({ kind: v.literal('image'), ...sized, image: v.string() }),
      v.object({ kind: v.picklist(['spawn', 'exit']), ...placed }),
    ]),
  ),
  images: v.pipe(
    v.array(v.tuple([v.string(), v.pipe(v.string(), v.startsWith('data:image/'))])),
    v.transform((images) => new Map(images)),
  ),
});

export const toDraft = (level: Level): unknown => ({ ...level, images: [...level.images] });
