import * as z from 'zod/mini';
import { Slot } from './slot';

/** The name that runs are entered under, once the player has given one. */
export const playerName = new Slot<string | null>('name', z.nullable(z.string()), null);

export const soundOn = new Slot('sound', z.boolean(), true);
