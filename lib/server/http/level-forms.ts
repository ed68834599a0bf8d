/** What the routes of published levels have in common. */

import * as v from 'valibot';
import { LIMITS } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';
import { parseReplay } from '@/lib/engine/replay';
import { readForm } from './admit';
import { isPublishingOn } from '../settings';
import type { Publishing } from '../community/publish';

/** The longest inputs, and the largest level with room for JSON's escapes. */
export const LEVEL_BODY_BYTES = LIMITS.inputBytes + 1.5 * LIMITS.levelBytes;

export const unlistedField = v.boolean('must be true or false');

const replayBody = v.object({
  replay: v.looseObject({}, 'must be an object'),
  unlisted: v.optional(unlistedField),
});

export function checkPublishing(): void {
  if (!isPublishingOn()) throw new Refusal('forbidden', 'The host has turned publishing off');
}

/** Reads a body that has a replay and no name. */
export async function readReplay(request: Request, maxBytes: number): Promise<Publishing> {
  const { replay, unlisted } = await readForm(request, replayBody, maxBytes);
  return { replay: parseReplay(replay), unlisted };
}
