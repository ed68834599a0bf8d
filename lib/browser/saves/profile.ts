/** The player's name and settings. Each is stored apart, so that two tabs never undo each other. */

import * as z from 'zod/mini';
import { Slot } from './slot';

/** The name that runs are entered under, once the player has given one. */
export const playerName = new Slot<string | null>('name', z.nullable(z.string()), null);

const share = (least: number): z.ZodMiniNumber => z.number().check(z.gte(least), z.lte(1));

export const soundOn = new Slot('sound', z.boolean(), true);
export const musicVolume = new Slot('music-volume', share(0), 1);
export const effectsVolume = new Slot('effects-volume', share(0), 1);

export const MOTIONS = ['system', 'reduced', 'full'] as const;
export const motion = new Slot<(typeof MOTIONS)[number]>('motion', z.enum(MOTIONS), 'system');
export const highContrast = new Slot('high-contrast', z.boolean(), false);

export const SLOWEST_SPEED = 0.5;
export const assistSchema = z.object({ speed: share(0), invincible: z.boolean() });
export type Assist = z.infer<typeof assistSchema>;
export const assist = new Slot<Assist>(
  'assist',
  z.extend(assistSchema, { speed: share(SLOWEST_SPEED) }),
  { speed: 1, invincible: false },
);
