import { LIMITS } from '@/lib/engine/limits';
import { Refusal } from '@/lib/engine/refusal';

const CONTROL_OR_DIRECTION = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}]/u;

/** A name as boards store it: trimmed and in one Unicode form. A bad one is refused. */
export function cleanName(typed: string): string {
  if (CONTROL_OR_DIRECTION.test(typed)) {
    throw new Refusal('malformed', 'A name cannot hold control or direction characters');
  }
  const name = typed.trim().normalize();
  if (!VISIBLE.test(name) || Array.from(name).length > LIMITS.nameLength) {
    throw new Refusal('malformed', `A name has 1 to ${LIMITS.nameLength} characters`);
  }
  return name;
}
