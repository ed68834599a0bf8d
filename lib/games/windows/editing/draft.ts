import * as z from 'zod/mini';
import type { Level } from '../level';

const placed = { x: z.number(), y: z.number() };
const sized = { ...placed, width: z.number(), height: z.number() };
const colour = z.string().check(z.regex(/^#[\da-f]{6}$/));

/** A level as the editor holds it, which may still lack its spawn or its exit. */
export const DRAFT_SCHEMA: z.ZodMiniType<Level> = z.object({
  name: z.string(),
  about: z.string(),
  par: z.nullable(z.number()),
  marks: z.nullable(z.tuple([z.number(), z.number(), z.number()])),
  style: z.object({
    background: colour,
    foreground: colour,
    sticky: colour,
    player: colour,
    fontColor: colour,
  }),
  zoom: z.number(),
  elements: z.array(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('box'), ...sized, sticky: z.boolean() }),
      z.object({ kind: z.literal('text'), ...sized, content: z.string(), size: z.number() }),
      z.object({ kind: z.literal('image'), ...sized, image: z.string() }),
      z.object({ kind: z.enum(['spawn', 'exit']), ...placed }),
    ]),
  ),
  images: z.pipe(
    z.array(z.tuple([z.string(), z.string().check(z.startsWith('data:image/'))])),
    z.transform((images) => new Map(images)),
  ),
});

export const toDraft = (level: Level): unknown => ({ ...level, images: [...level.images] });
