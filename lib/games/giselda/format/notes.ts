/** `dungeon.txt`: the dungeon's own keys, then those of each area after its `area:` line. */

import type { LevelInfo } from '@/lib/engine/level';
import { quote } from '@/lib/engine/refusal';
import {
  gatherHeader,
  INFO_KEYS,
  isBlankOrComment,
  readField,
  readInfo,
  writeFields,
  writeInfo,
  type Field,
} from '@/lib/engine/text/header';
import { Report } from '@/lib/engine/text/report';
import { LOOKS, nameOf, type Area, type Dungeon } from './dungeon';
import { SIGNS } from './legend';
import { placeOf } from './names';
import type { Part } from './parts';

const LONGEST_SIGN = 200;
const signKey = (digit: string): string => `sign${digit}`;

export type AreaNotes = Pick<Area, 'title' | 'look' | 'signs'>;

export const NO_NOTES: AreaNotes = { title: '', look: null, signs: {} };

function readAreaNotes(fields: readonly Field[], report: Report): AreaNotes {
  const header = gatherHeader(fields, ['title', 'look', ...SIGNS.map(signKey)], report);
  const look = LOOKS.find((known) => known === header.look?.value.toLowerCase()) ?? null;
  if (header.look && !look) {
    report.error(
      header.look.line,
      `${quote(header.look.value)} is no look; try ${LOOKS.join(', ')}`,
    );
  }
  const signs: Record<string, string> = {};
  for (const digit of SIGNS) {
    const field = header[signKey(digit)];
    if (!field?.value) continue;
    signs[digit] = field.value;
    if (field.value.length > LONGEST_SIGN) {
      report.error(field.line, `A sign is over the limit of ${LONGEST_SIGN} characters`);
    }
  }
  return { title: header.title?.value ?? '', look, signs };
}

/** `name` is what the dungeon is called if it does not say. `areas` names those that exist. */
export function readNotes(
  part: Part | undefined,
  name: string,
  areas: ReadonlySet<string>,
): { info: LevelInfo; byArea: Map<string, AreaNotes> } {
  const report = part?.report ?? new Report();
  const own: Field[] = [];
  const sections = new Map<string, Field[]>();
  let section = own;
  for (const line of part?.lines.filter((each) => !isBlankOrComment(each)) ?? []) {
    const field = readField(line);
    if (!field) report.error(line.number, `${quote(line.text)} is not "key: value"`);
    else if (field.key !== 'area') section.push(field);
    else {
      const place = placeOf(field.value);
      const area = place ? nameOf(place) : field.value;
      if (!areas.has(area)) report.warn(field.line, `There is no area ${quote(field.value)}`);
      section = sections.get(area) ?? [];
      sections.set(area, section);
    }
  }
  return {
    info: readInfo(gatherHeader(own, INFO_KEYS, report), { name, text: '' }, 'less', report),
    byArea: new Map([...sections].map(([area, fields]) => [area, readAreaNotes(fields, report)])),
  };
}

export function writeNotes(dungeon: Dungeon): string {
  const sections = dungeon.areas.flatMap((area) => {
    const signs = Object.entries(area.signs).map(
      ([digit, text]) => [signKey(digit), text] as const,
    );
    const fields = writeFields({
      title: area.title,
      look: area.look,
      ...Object.fromEntries(signs),
    });
    return fields.length > 0 ? ['', ...writeFields({ area: nameOf(area) }), ...fields] : [];
  });
  return [...writeInfo(dungeon), ...sections, ''].join('\n');
}
