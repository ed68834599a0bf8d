/** The values in `dungeon.txt` that affect play. */

import { quote } from '@/lib/engine/refusal';
import type { Field } from '@/lib/engine/text/header';
import type { Report } from '@/lib/engine/text/report';
import { readWhole } from '@/lib/engine/text/values';
import { inMenuOrder, isItem, ITEMS } from './items';
import { nameOf, NO_KIT, type Area, type Kit } from './dungeon';
import { PICKUP_KINDS } from './legend';
import { placeOf } from './names';

export const MOST_HEARTS = 8;
export const MOST_GEMS = 999;

const wordsOf = (field: Field | undefined): string[] =>
  field?.value
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean) ?? [];

export function readKit(items: Field | undefined, hearts: Field | undefined, report: Report): Kit {
  const words = wordsOf(items);
  const stray = words.find((word) => !isItem(word));
  if (items && stray)
    report.error(items.line, `${quote(stray)} is no item; try ${ITEMS.join(', ')}`);
  return {
    items: inMenuOrder(words.filter(isItem)),
    hearts: readWhole(hearts, [1, MOST_HEARTS], report) ?? NO_KIT.hearts,
  };
}

/** The number of the quest's dungeon that some stairs lead to, if they lead to one. */
export function dungeonBelow({ stairs }: Pick<Area, 'stairs'>): number | null {
  const number = /^dungeon ([1-9]\d{0,2})$/.exec(stairs)?.[1];
  return number ? Number(number) : null;
}

export const WAY_OUT = 'out';

export function readStairs(field: Field | undefined, report: Report): string {
  const stairs = wordsOf(field).join(' ');
  const place = placeOf(stairs);
  if (place) return nameOf(place);
  if (!field || stairs === '' || stairs === WAY_OUT || dungeonBelow({ stairs })) return stairs;
  const choices = `an area such as 2-1, "dungeon 1" or "${WAY_OUT}"`;
  report.error(field.line, `"stairs" takes ${choices}, not ${quote(field.value)}`);
  return '';
}

export function readSwitches(
  field: Field | undefined,
  areas: ReadonlySet<string>,
  report: Report,
): string[] {
  const names = new Set<string>();
  for (const word of wordsOf(field)) {
    const place = placeOf(word);
    if (place && areas.has(nameOf(place))) names.add(nameOf(place));
    else if (field) report.error(field.line, `There is no area ${quote(word)}`);
  }
  return [...names].sort();
}

export function readPrices(field: Field | undefined, report: Report): Area['prices'] {
  if (!field) return {};
  const words = wordsOf(field);
  const prices = new Map<string, number>();
  for (let index = 0; index < words.length; index += 2) {
    const [ware = '', value = ''] = words.slice(index, index + 2);
    if (!PICKUP_KINDS.some((kind) => kind === ware)) {
      report.error(field.line, `${quote(ware)} is no pickup; try ${PICKUP_KINDS.join(', ')}`);
      return {};
    }
    prices.set(ware, readWhole({ ...field, key: ware, value }, [1, MOST_GEMS], report) ?? 1);
  }
  return Object.fromEntries(
    PICKUP_KINDS.flatMap((kind) => (prices.has(kind) ? [[kind, prices.get(kind)]] : [])),
  );
}

export const writePrices = (prices: Area['prices']): string =>
  Object.entries(prices)
    .map(([ware, price]) => `${ware} ${price}`)
    .join(', ');
