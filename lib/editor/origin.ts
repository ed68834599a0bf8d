/** How a draft is related to the levels on the server. */

import * as v from 'valibot';
import type { PublishedLevel } from '@/lib/api/community';

const publicationSchema = v.object({
  id: v.string(),
  name: v.string(),
  hash: v.string(),
  revision: v.number(),
  /** The level's place in the draft at the time, from 0. Null for a whole pack. */
  place: v.nullable(v.number()),
});

export const originSchema = v.object({
  /** The id of the level that it was opened from. */
  remixOf: v.optional(v.string()),
  published: v.optional(v.array(publicationSchema)),
});

export type Origin = v.InferOutput<typeof originSchema>;
export type Publication = v.InferOutput<typeof publicationSchema>;

export function withPublication(
  origin: Origin,
  level: PublishedLevel,
  place: number | null,
): Origin {
  const { id, name, hash, revision } = level;
  const others = origin.published?.filter((each) => each.id !== id) ?? [];
  return { ...origin, published: [{ id, name, hash, revision, place }, ...others] };
}

/** What a pack, or one level, was last published as. A level may since have been moved, renamed or redrawn. */
export function publicationOf(
  { published = [] }: Origin,
  part: Pick<Publication, 'name' | 'place'> & { readonly hash?: string },
): Publication | undefined {
  const alike = published.filter(({ place }) => (place === null) === (part.place === null));
  return (['name', 'hash', 'place'] as const)
    .map((key) => alike.find((each) => each[key] === part[key]))
    .find(Boolean);
}
