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
import { readSwitch } from '@/lib/engine/text/values';
import { LOOKS, nameOf, NO_KIT, type Area, type Dungeon, type Kit } from '../level/dungeon';
import { PEOPLE, SIGNS } from '../level/legend';
import { placeOf } from '../level/names';
import type { Part } from './parts';
import { readKit, readPrices, readStairs, readSwitches, writePrices } from '../level/play-notes';

const LONGEST_SIGN = 200;
const SPEAKERS = [...SIGNS, ...Object.keys(PEOPLE)];

/** The key that holds the words of a sign or a person. */
export const signKey = (symbol: string): string => PEOPLE[symbol] ?? `sign${symbol}`;

const AREA_KEYS = [
  'title',
  'look',
  'dark',
  'stairs',
  'switches',
  'prices',
  ...SPEAKERS.map(signKey),
];

export type AreaNotes = Omit<Area, 'north' | 'east' | 'rows'>;

export const NO_NOTES: AreaNotes = {
  title: '',
  look: null,
  signs: {},
  isDark: false,
  stairs: '',
  switches: [],
  prices: {},
};

function readAreaNotes(
  fields: readonly Field[],
  areas: ReadonlySet<string>,
  report: Report,
): AreaNotes {
  const header = gatherHeader(fields, AREA_KEYS, report);
  const look = LOOKS.find((known) => known === header.look?.value.toLowerCase()) ?? null;
  if (header.look && !look) {
    report.error(
      header.look.line,
      `${quote(header.look.value)} is no look; try ${LOOKS.join(', ')}`,
    );
  }
  const signs: Record<string, string> = {};
  for (const symbol of SPEAKERS) {
    const field = header[signKey(symbol)];
    if (!field?.value) continue;
    signs[symbol] = field.value;
    if (field.value.length > LONGEST_SIGN) {
      report.error(field.line, `A sign is over the limit of ${LONGEST_SIGN} characters`);
    }
  }
  return {
    title: header.title?.value ?? '',
    look,
    signs,
    isDark: readSwitch(header.dark, report) ?? false,
    stairs: readStairs(header.stairs, report),
    switches: readSwitches(header.switches, areas, report),
    prices: readPrices(header.prices, report),
  };
}

/** `name` is what the dungeon is called if it does not say. `areas` names those that exist. */
export function readNotes(
  part: Part | undefined,
  name: string,
  areas: ReadonlySet<string>,
): { info: LevelInfo; kit: Kit; byArea: Map<string, AreaNotes> } {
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
  const header = gatherHeader(own, [...INFO_KEYS, 'kit', 'hearts'], report);
  return {
    info: readInfo(header, { name, text: '' }, 'less', report),
    kit: readKit(header.kit, header.hearts, report),
    byArea: new Map(
      [...sections].map(([area, fields]) => [area, readAreaNotes(fields, areas, report)]),
    ),
  };
}

export function writeNotes(dungeon: Dungeon): string {
  const sections = dungeon.areas.flatMap((area) => {
    const signs = Object.entries(area.signs).map(
      ([symbol, text]) => [signKey(symbol), text] as const,
    );
    const fields = writeFields({
      title: area.title,
      look: area.look,
      dark: area.isDark ? 'yes' : null,
      stairs: area.stairs,
      switches: area.switches.join(' '),
      prices: writePrices(area.prices),
      ...Object.fromEntries(signs),
    });
    return fields.length > 0 ? ['', ...writeFields({ area: nameOf(area) }), ...fields] : [];
  });
  const { items, hearts } = dungeon.kit;
  const kit = writeFields({
    kit: items.join(' '),
    hearts: hearts === NO_KIT.hearts ? null : String(hearts),
  });
  return [...writeInfo(dungeon), ...kit, ...sections, ''].join('\n');
}
