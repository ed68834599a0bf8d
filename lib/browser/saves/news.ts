import * as v from 'valibot';
import { Slot } from './slot';

/** The time of the latest run that a player, or this device's guest, has been told beat theirs. ISO 8601. */
export const newsSeen = (player = 'guest'): Slot<string> =>
  new Slot(`device:news-seen:${player}`, v.string(), '');
