import * as v from 'valibot';
import type { Site } from '@/lib/api/players';
import { Slot } from './slot';

export const DEFAULT_SITE_NAME = 'Statecade';

/** What the host has set, as last heard. Static pages are built without it, and open offline. */
export const site = new Slot<Site>(
  'device:site',
  v.object({
    name: v.string(),
    claimedOnly: v.boolean(),
    publicUrl: v.optional(v.string()),
    noEmbed: v.optional(v.literal(true)),
  }),
  { name: DEFAULT_SITE_NAME, claimedOnly: false },
);
