import * as v from 'valibot';
import { CHANNELS, SCENES, WAYS, type Level } from '@/lib/games/windows/format/level';
import type { WindowsDoc } from './document';

const placed = { x: v.number(), y: v.number() };
const sized = { ...placed, width: v.number(), height: v.number() };
const wired = { ...sized, channel: v.picklist(CHANNELS) };
const colour = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/));
const info = {
  name: v.string(),
  about: v.string(),
  marks: v.nullable(v.tuple([v.number(), v.number(), v.number()])),
};

/** A level as the editor holds it, which may still lack its spawn or its exit. 1.0.0 had no hint or pins. */
const LEVEL = v.object({
  ...info,
  hint: v.optional(v.string(), ''),
  par: v.nullable(v.number()),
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
      v.object({ kind: v.picklist(['wall', 'spikes']), ...sized, pinned: v.boolean() }),
      v.object({ kind: v.literal('switch'), ...wired, latch: v.boolean() }),
      v.object({ kind: v.literal('gate'), ...wired, open: v.boolean() }),
      v.object({ kind: v.literal('popUp'), ...sized, title: v.string() }),
      v.object({ kind: v.literal('frame'), ...sized }),
      v.object({ kind: v.literal('text'), ...sized, content: v.string(), size: v.number() }),
      v.object({ kind: v.literal('image'), ...sized, image: v.string() }),
      v.object({ kind: v.literal('scene'), ...sized, scene: v.picklist(SCENES) }),
      v.object({ kind: v.literal('hand'), ...placed, way: v.picklist(WAYS), resize: v.boolean() }),
      v.object({ kind: v.literal('exit'), ...placed, pinned: v.optional(v.boolean(), false) }),
      v.object({ kind: v.picklist(['spawn', 'crate']), ...placed }),
    ]),
  ),
  images: v.pipe(
    v.array(v.tuple([v.string(), v.pipe(v.string(), v.startsWith('data:image/'))])),
    v.transform((images) => new Map(images)),
  ),
});

export const DRAFT_SCHEMA: v.GenericSchema<unknown, WindowsDoc> = v.object({
  ...LEVEL.entries,
  pack: v.optional(v.object({ ...info, before: v.array(LEVEL), after: v.array(LEVEL) })),
});

const plain = (level: Level): object => ({ ...level, images: [...level.images] });

export const toDraft = ({ pack, ...level }: WindowsDoc): unknown => ({
  ...plain(level),
  pack: pack && { ...pack, before: pack.before.map(plain), after: pack.after.map(plain) },
});
