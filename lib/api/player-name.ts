import { LIMITS } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';
import { UNRULY, isVisible, normalised } from '../engine/text/plain';

/** A name as boards store it: trimmed and in one Unicode form. A bad one is refused. */
export function cleanName(typed: string): string {
  if (typed.search(UNRULY) >= 0) {
    throw new Refusal('malformed', 'A name cannot hold control or direction characters');
  }
  const name = normalised(typed.trim().slice(0, 16 * LIMITS.nameLength));
  if (name && !isVisible(name))
    throw new Refusal(
      'malformed',
      `A name has 1 to ${LIMITS.nameLength} characters, and some must be visible`,
    );
  if (!name || Array.from(name).length > LIMITS.nameLength) {
    throw new Refusal('malformed', `A name has 1 to ${LIMITS.nameLength} characters`);
  }
  return name;
}
