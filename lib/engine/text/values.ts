/** Readers of a header field's value. Each gives nothing for a field that is absent or wrong. */

import { quote } from '../refusal';
import type { Field } from './header';
import type { Report } from './report';

export function readWhole(
  field: Field | undefined,
  [least, most]: readonly [number, number],
  report: Report,
): number | undefined {
  if (!field) return undefined;
  const value = /^\+?\d+$/.test(field.value) ? Number(field.value) : NaN;
  if (value >= least && value <= most) return value;
  const rule = `a whole number from ${least} to ${most}`;
  report.error(field.line, `"${field.key}" takes ${rule}, not ${quote(field.value)}`);
  return undefined;
}

export function readSwitch(field: Field | undefined, report: Report): boolean | undefined {
  if (!field) return undefined;
  if (/^(yes|on|true)$/i.test(field.value)) return true;
  if (/^(no|off|false)$/i.test(field.value)) return false;
  report.error(field.line, `"${field.key}" takes yes or no, not ${quote(field.value)}`);
  return undefined;
}
