import type { LevelFormat, LevelSummary } from '@/lib/engine/level';
import { writeGrid } from '@/lib/engine/text/grid';
import { readField, writeFields, writeInfo } from '@/lib/engine/text/header';
import { sampleLines } from '@/lib/engine/text/lines';
import { BOSSES, type Feature } from '../level/features';
import type { Cell, Link, PizzaMap } from '../level/map';
import { findStart } from '../world/start';
import { Ground, Terrain } from '../world/terrain';
import { splitLegendLine, writeTile } from './legend';
import { isDivider, readMap } from './read';

const ENEMIES: readonly Feature[] = ['imp', 'urchin', 'bat', 'crab', 'hound', 'goblin', ...BOSSES];

const writeCell = (cell: Cell | null): string | null => cell && `(${cell.column}, ${cell.row})`;
const writeLink = (link: Link | null): string =>
  link ? `${link.path} ${writeCell(link.arrival)}` : 'none';

function resemblance(text: string): number {
  const lines = sampleLines(text);
  const signs = [
    lines.some(isDivider),
    lines.some((line) => /^[EOSH]\s*\(/i.test(splitLegendLine(line)?.meaning ?? '')),
    lines.some((line) => /^(prev|next|tileset|tilesize)$/.test(readField(line)?.key ?? '')),
  ];
  return signs.filter(Boolean).length / signs.length;
}

function write(map: PizzaMap): string {
  const [music, background, tileset] = (['music', 'background', 'tileset'] as const).map((role) =>
    map.own[role] ? `./${map.own[role].name}` : map[role],
  );
  const rows = writeGrid(map.grid);
  const height = rows.at(-1) ? null : String(rows.length);
  const lines = [
    ...writeInfo(map),
    ...writeFields({ prev: writeLink(map.prev), next: writeLink(map.next) }),
    ...writeFields({ music, background, tileset, tilesize: `(${map.tilesize.join(', ')})` }),
    ...writeFields({ spawn: writeCell(map.spawn), height }),
    ...writeFields({ moves: map.moves.join(', ') || null, expert: map.expert ? 'yes' : null }),
    '',
    String(map.legend.size),
    ...[...map.legend].map(([symbol, tile]) => `${symbol}: ${writeTile(tile)}`),
    '_',
    ...rows,
  ];
  return `${lines.join('\n')}\n`;
}

function canonical(map: PizzaMap): string {
  const terrain = new Terrain(map);
  return JSON.stringify([
    map.width,
    Array.from(terrain.cells, (ground) => ground.toString(36)).join(''),
    terrain.spots.map(({ kind, column, row, numbers }) => [kind, column, row, ...numbers]),
    [findStart(terrain), map.prev?.arrival, map.next?.arrival].map((cell) =>
      writeCell(cell ?? null),
    ),
    ...map.moves,
    ...(map.expert ? ['expert'] : []),
  ]);
}

function summarise(map: PizzaMap): LevelSummary {
  const terrain = new Terrain(map);
  const cells = (ground: Ground): number => terrain.cellsOf(ground).length;
  const spots = (kinds: readonly Feature[]): number =>
    terrain.spots.filter(({ kind }) => kinds.includes(kind)).length;
  const counts = {
    solid: cells(Ground.solid),
    harmful: cells(Ground.harmful) + cells(Ground.lava) + cells(Ground.water),
    enemies: spots(ENEMIES),
    tips: spots(['tip']),
    checkpoints: spots(['checkpoint']),
  };
  return { width: map.width, height: map.height, timeLimit: null, counts };
}

export const FORMAT: LevelFormat<PizzaMap> = {
  resemblance,
  read: readMap,
  write,
  assetsOf: ({ own }) => Object.values(own).filter(Boolean),
  linksOf: ({ prev, next }) => ({ prev: prev?.path, next: next?.path }),
  canonical,
  summarise,
};
