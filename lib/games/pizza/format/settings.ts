import { mediumOf } from '@/lib/engine/assets';
import type { SourceFile } from '@/lib/engine/level';
import { quote } from '@/lib/engine/refusal';
import { INFO_KEYS, type Field, type Header } from '@/lib/engine/text/header';
import { stem } from '@/lib/engine/text/lines';
import type { Report } from '@/lib/engine/text/report';
import { readSwitch } from '@/lib/engine/text/values';
import { RESERVED_NAMES, THEMES, TUNES } from '../level/assets';
import {
  MOVES,
  ROLES,
  type Cell,
  type Link,
  type Move,
  type PizzaMap,
  type Role,
} from '../level/map';
import { TILE_PIXELS } from '../tuning';
import { readTuple } from './legend';

const SETTING_KEYS = [
  'prev',
  'next',
  'music',
  'background',
  'tileset',
  'tilesize',
  'spawn',
  'moves',
  'expert',
] as const;
export const HEADER_KEYS = [...INFO_KEYS, ...SETTING_KEYS, 'height' as const];

type Key = (typeof SETTING_KEYS)[number];

const isSet = (field: Field | undefined): field is Field => !/^(none)?$/i.test(field?.value ?? '');

function readCell(text: string): Cell | null {
  const [column = -1, row = -1, extra] = readTuple(text) ?? [];
  return column < 0 || row < 0 || extra !== undefined ? null : { column, row };
}

function readPair(field: Field | undefined, report: Report): Cell | null {
  if (!isSet(field)) return null;
  const pair = readCell(field.value);
  if (!pair) report.error(field.line, `"${field.key}" takes two whole numbers, such as (3, 4)`);
  return pair;
}

function readLink(
  field: Field | undefined,
  neighbours: readonly string[],
  report: Report,
): Link | null {
  if (!isSet(field)) return null;
  const bracket = field.value.lastIndexOf('(');
  const path = field.value.slice(0, Math.max(bracket, 0)).trim();
  const arrival = readCell(field.value.slice(bracket));
  if (path.toLowerCase() === 'none') return null;
  if (!path || !arrival) {
    const example = 'such as ./cellar.txt (3, 4)';
    report.error(field.line, `"${field.key}" takes a path, a column and a row, ${example}`);
    return null;
  }
  if (!neighbours.some((name) => stem(name) === stem(path))) {
    report.warn(field.line, `There is no map ${quote(path)} beside this one`);
  }
  return { path, arrival };
}

function readMoves(field: Field | undefined, report: Report): Move[] {
  if (!isSet(field)) return [];
  const words = field.value
    .toLowerCase()
    .replace(/wall[ _]?jump/g, 'wall-jump')
    .split(/[\s,;]+/);
  const unknown = words.find((word) => word && !MOVES.some((move) => move === word));
  if (unknown) {
    report.error(field.line, `${quote(unknown)} is not a move; the moves are ${MOVES.join(', ')}`);
  }
  return MOVES.filter((move) => words.includes(move));
}

function readAsset<Name extends string>(
  field: Field | undefined,
  names: readonly Name[],
  fallback: Name,
  report: Report,
): Name {
  if (!isSet(field)) return fallback;
  const name = names.find((known) => known === stem(field.value));
  if (!name) {
    const unknown = `Unknown ${field.key} ${quote(field.value)}; using ${fallback}`;
    report.warn(field.line, `${unknown} (built in: ${names.join(', ')})`);
  }
  return name ?? fallback;
}

/** A path's parts from its end, with no extension. */
const partsOf = (path: string): string[] => [
  stem(path),
  ...path.toLowerCase().split(/[\\/]/).reverse().slice(1),
];

/** Among the files with the name that a field gives, the one whose folders match best. */
function findOwn(
  role: Role,
  field: Field | undefined,
  assets: readonly SourceFile[],
): SourceFile | undefined {
  if (!isSet(field) || RESERVED_NAMES.includes(field.value.toLowerCase())) return undefined;
  const wanted = partsOf(field.value);
  const agreement = ({ name }: SourceFile): number => {
    if (`./${name}` === field.value) return Infinity;
    return [...partsOf(name), null].findIndex((part, depth) => part !== wanted[depth]);
  };
  return assets
    .filter((asset) => mediumOf(asset.text) === ROLES[role] && agreement(asset) > 0)
    .reduce<SourceFile | undefined>(
      (best, asset) => (best && agreement(best) >= agreement(asset) ? best : asset),
      undefined,
    );
}

export function readSettings(
  header: Header<Key>,
  neighbours: readonly string[],
  assets: readonly SourceFile[],
  report: Report,
): Pick<PizzaMap, Key | 'own'> {
  const own: Partial<Record<Role, SourceFile>> = {};
  const builtIn = (role: Role): Field | undefined => {
    const asset = findOwn(role, header[role], assets);
    if (!asset) return header[role];
    own[role] = asset;
    return undefined;
  };
  const tileset = readAsset(builtIn('tileset'), THEMES, 'town', report);
  const size = readPair(header.tilesize, report);
  return {
    prev: readLink(header.prev, neighbours, report),
    next: readLink(header.next, neighbours, report),
    music: readAsset(builtIn('music'), TUNES, tileset, report),
    background: readAsset(builtIn('background'), THEMES, tileset, report),
    tileset,
    own,
    tilesize: size ? [size.column, size.row] : [TILE_PIXELS, TILE_PIXELS],
    spawn: readPair(header.spawn, report),
    moves: readMoves(header.moves, report),
    expert: readSwitch(header.expert, report) ?? false,
  };
}
