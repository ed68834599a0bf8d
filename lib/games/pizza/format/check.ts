/** What would stop a well-formed map from being played, or won. */

import { touches } from '@/lib/engine/collision';
import { LIMITS } from '@/lib/engine/limits';
import type { Field } from '@/lib/engine/text/header';
import type { Line } from '@/lib/engine/text/lines';
import type { Report } from '@/lib/engine/text/report';
import { SPECIES } from '../entities';
import { homeBox } from '../entities/population';
import { TILE_PIXELS } from '../tuning';
import { findStart } from '../world/start';
import { Ground, Terrain, type Spot, type SpotKind } from '../world/terrain';
import { isBossKind } from '../level/features';
import type { Cell, Move, PizzaMap } from '../level/map';

const FOOTHOLDS: readonly SpotKind[] = ['platform', 'crumble', 'spring'];

/** What harms a rider who drops straight down from a cell, if anything does. */
function fallFrom(terrain: Terrain, { column, row }: Cell): string | null {
  const foothold = terrain.spots.find(
    (spot) => spot.column === column && spot.row > row && FOOTHOLDS.includes(spot.kind),
  );
  for (let below = row; below < (foothold?.row ?? terrain.map.height); below++) {
    const ground = terrain.at(column, below);
    if (ground === Ground.lava) return 'lava';
    if (ground === Ground.water) return 'water';
    if (ground === Ground.harmful) return 'a harmful tile';
    if (ground !== Ground.air && ground !== Ground.exitBack && below > row) return null;
  }
  return foothold ? null : 'a pit';
}

/** The move that a map must grant for a thing to be got past. */
const NEEDED_MOVES: Partial<Record<SpotKind, Move>> = { drift: 'dash', captain: 'wall-jump' };
/** The things that must be on the same map for a thing to be got past. */
const NEEDED_THINGS: Partial<Record<SpotKind, readonly [SpotKind, count: number, string]>> = {
  shutter: ['switch', 1, 'no switch opens it'],
  slicer: ['switch', 2, 'it takes two switches to short it out'],
};

/** What is wrong with a thing, as the end of a sentence about it. */
function faultOf(spot: Spot, terrain: Terrain): string | null {
  const { kind, column, row } = spot;
  const species = SPECIES[kind];
  if (isBossKind(kind) && touches(terrain.walls, homeBox(species, spot))) {
    const [width, height] = species.size.map((pixels) => Math.ceil(pixels / TILE_PIXELS));
    return `starts inside a wall, and needs ${(width ?? 0) | 1} x ${height} free tiles`;
  }
  const move = NEEDED_MOVES[kind];
  if (move && !terrain.map.moves.includes(move)) return `needs "moves: ${move}" in the header`;
  const [other, least = 0, reason] = NEEDED_THINGS[kind] ?? [];
  if (other && terrain.countOf(other) < least) return `cannot be passed: ${reason}`;
  if (kind === 'crab' && ![-1, 1].some((way) => terrain.walls.has(column + way, row))) {
    return 'has no wall beside it to climb';
  }
  if (kind === 'golden' && terrain.countOf(kind) > 1)
    return 'is not the only one, and any will earn the badge';
  const fall = kind === 'checkpoint' && fallFrom(terrain, spot);
  return fall ? `is over ${fall}, so one death there may cost every life` : null;
}

function checkSpots(terrain: Terrain, divider: Line, report: Report): void {
  for (const spot of terrain.spots) {
    const fault = faultOf(spot, terrain);
    const name = spot.kind === 'golden' ? 'golden slice' : spot.kind;
    const line = divider.number + spot.row + 1;
    if (fault) report.warn(line, `The ${name} in column ${spot.column + 1} ${fault}`);
  }
}

export function checkPlay(
  map: PizzaMap,
  divider: Line,
  spawn: Field | undefined,
  report: Report,
): void {
  const terrain = new Terrain(map);
  const extra = terrain.spots[LIMITS.entities];
  if (extra) {
    const limit = LIMITS.entities.toLocaleString('en');
    report.error(divider.number + extra.row + 1, `The map is over the limit of ${limit} entities`);
  }
  if (map.spawn && spawn) {
    const { column, row } = map.spawn;
    if (!terrain.contains(column, row)) {
      report.error(spawn.line, `The spawn is outside the ${map.width} x ${map.height} grid`);
    } else if (terrain.walls.has(column, row)) {
      report.error(spawn.line, 'The spawn is inside a solid tile');
    }
  } else if (!findStart(terrain)) {
    report.error(divider.number, 'Nowhere to start: add a "spawn" line, a P tile or safe footing');
  }
  const start = findStart(terrain);
  const startFall = start && !report.failed && fallFrom(terrain, start);
  if (startFall) {
    const line = spawn?.line ?? divider.number + start.row + 1;
    report.warn(line, `The spawn is over ${startFall}, so the rider may die at once`);
  }
  if (!extra) checkSpots(terrain, divider, report);
  if (terrain.cellsOf(Ground.exitOn).length === 0 && !terrain.boss) {
    report.warn(divider.number, 'The map has no N tile and no boss, so it cannot be won');
  }
}
