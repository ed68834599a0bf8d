/** The player's name and settings. Each is stored apart, so that two tabs never undo each other. */

import * as v from 'valibot';
import { NO_ASSIST, type Assist } from '@/lib/play/run-controller';
import { Slot } from './slot';

/** The guest's name that runs are entered under, once one is given. See `currentOwner`. */
export const playerName = new Slot<string | null>('name', v.nullable(v.string()), null);

/** Whether the player has skipped the question of their name, which is then not put again in this tab. */
export const nameSkipped = new Slot('name-skipped', v.boolean(), false, { forTab: true });

const share = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(1));

export const soundOn = new Slot('sound', v.boolean(), true);
export const musicVolume = new Slot('music-volume', share(0), 1);
export const effectsVolume = new Slot('effects-volume', share(0), 1);

const MOTIONS = ['system', 'reduced', 'full'] as const;
export const motion = new Slot<(typeof MOTIONS)[number]>('motion', v.picklist(MOTIONS), 'system');
export const dropsScenery = new Slot('drop-scenery', v.boolean(), true);
export const highContrast = new Slot('high-contrast', v.boolean(), false);

/** Whether tries at published levels go to their authors, without a name. */
export const sendsAttempts = new Slot('send-attempts', v.boolean(), true);

export const SLOWEST_SPEED = 0.5;
export const assistSchema = v.object({
  speed: share(0),
  invincible: v.boolean(),
  rewound: v.optional(v.boolean()),
});
export const assist = new Slot<Assist>(
  'assist',
  v.object({ ...assistSchema.entries, speed: share(SLOWEST_SPEED) }),
  NO_ASSIST,
);
