/** The character and the colours of each cell of an area's ground. */

import type { Area, Mark } from '@/lib/games/giselda/level/dungeon';
import type { Tile } from '@/lib/games/giselda/level/legend';
import type { Figure } from '@/lib/games/giselda/monsters/sheet';
import { COLUMNS, ROWS } from '@/lib/games/giselda/level/space';
import { Houses } from './houses';
import { schemeOf } from './looks';
import type { Tint } from './looks/scheme';
import { frameOf, hsl, INK, mix, type Print } from './print';
import { isWall, isWet, tileAt } from './tiles';

/** The lightness of a wall's characters and of their ground, by how many cells it is from the open. */
const WALL_LIGHT = [
  [46, 26],
  [35, 19],
  [24, 12],
  [16, 7],
] as const;
const FACE_LIGHT = [44, 23] as const;
/** The lightness of the floor's two sets of flagstones, and of what walls shade. */
const FLOOR_LIGHT = { even: 13, odd: 11.5, shaded: 8 };
const FLAGSTONE = { columns: 10, rows: 6 };
const CRACKS = ['%/ \\%', ' \\%/,', '/,\\ %'];
const FACE_ROWS = 2;
/** How far a torch lights the floor, in columns. */
const GLOW = 9;

/** From 0 to 99, and always the same for a cell. */
export function noise(column: number, row: number): number {
  const mixed = Math.imul(
    Math.imul(column + 1, 0x27d4eb2d) ^ Math.imul(row + 1, 0x165667b1),
    0x85ebca6b,
  );
  return ((mixed ^ (mixed >>> 15)) >>> 0) % 100;
}

export function patternAt(pattern: Figure, column: number, row: number): string {
  const line = frameOf(pattern, row);
  return line.charAt(column % line.length);
}

/** Yellows and greens look brighter than other hues of the same lightness, so they are given less. */
function shade([hue, saturation]: Tint, lightness: number): string {
  const glare = Math.max(0, 1 - Math.abs(hue - 110) / 110) * (saturation / 100);
  return hsl(hue, saturation, Math.round(lightness * (1 - 0.5 * glare) * 10) / 10);
}

const isOddStone = (column: number, row: number): boolean =>
  (Math.floor(column / FLAGSTONE.columns) + Math.floor(row / FLAGSTONE.rows)) % 2 === 1;

const isOddPatch = (column: number, row: number): boolean =>
  Math.sin(column / 6 + 2 * Math.sin(row / 5)) + Math.sin(row / 3 + Math.sin(column / 9)) > 0.3;

export class Brush {
  private readonly scheme;
  private readonly houses = new Houses((column, row) => !this.isOpen(column, row));
  private readonly tiles: (readonly Tile[])[] = [];

  constructor(
    private readonly area: Area,
    private readonly torches: readonly Mark[],
  ) {
    this.scheme = schemeOf(area);
  }

  printAt(column: number, row: number): Print {
    const tile = this.tileAt(column, row);
    if (isWall(tile)) return this.wallAt(tile, column, row);
    return isWet(tile) ? this.waterAt(tile, column, row) : this.floorAt(tile, column, row);
  }

  private tileAt(column: number, row: number): Tile {
    if (row < 0 || row >= ROWS) return 'wall';
    this.tiles[row] ??= Array.from({ length: COLUMNS }, (_, each) => tileAt(this.area, each, row));
    return this.tiles[row][column] ?? 'wall';
  }

  private isOpen(column: number, row: number): boolean {
    return !isWall(this.tileAt(column, row));
  }

  private waterAt(tile: Tile, column: number, row: number): Print {
    const { waterHue, clouds } = this.scheme;
    const water: Tint = [waterHue, clouds ? 52 : 64];
    const paper = shade(water, clouds ? 30 : 23);
    const luck = noise(column, row);
    if (row > 0 && !isWet(this.tileAt(column, row - 1)))
      return [clouds ? 'V' : '"', shade(water, 34), shade(water, 13)];
    // A hidden path has no waves, only specks.
    if (tile === 'hiddenPath') return [luck < 30 ? '.' : ' ', shade(water, 42), paper];
    const surf = this.surfAt(column, row);
    if (surf) return [surf, shade(water, 58), shade(water, clouds ? 35 : 29)];
    if (clouds) return [patternAt(clouds, column, row), shade(water, 60), paper];
    return [luck < 42 ? '~' : ' ', shade(water, luck < 12 ? 48 : 36), paper];
  }

  /** The character that marks where water laps at a bank beside it or below it. */
  private surfAt(column: number, row: number): string | undefined {
    const isBank = (across: number, down: number): boolean => {
      const tile = this.tileAt(column + across, row + down);
      return !isWet(tile) && !isWall(tile);
    };
    if (isBank(0, 1)) return '_';
    return isBank(-1, 0) ? ')' : isBank(1, 0) ? '(' : undefined;
  }

  private floorAt(tile: Tile, column: number, row: number): Print {
    const { tint, floor, paving, pavingHue, litter, daylight = 0, isNatural } = this.scheme;
    const { floorTint = [tint[0], tint[1] * 0.7] } = this.scheme;
    const luck = noise(column, row);
    const isLit = this.torches.some(
      (torch) => Math.hypot(torch.column - column, (torch.row - row) * 1.4) < GLOW,
    );
    const isShaded = !isLit && (!this.isOpen(column, row - 1) || !this.isOpen(column - 1, row));
    if (tile === 'paving') {
      const paper = hsl(pavingHue, 30, isShaded ? 12 : 17);
      return [patternAt(paving, column, row), hsl(pavingHue, 30, 26), paper];
    }
    const isOdd = (isNatural ? isOddPatch : isOddStone)(column, row);
    const light = FLOOR_LIGHT[isShaded ? 'shaded' : isOdd ? 'odd' : 'even'] + daylight;
    const paper = isLit ? mix(INK.gold, 7, shade(floorTint, light + 2)) : shade(floorTint, light);
    if (tile === 'litter' && luck < 38)
      return [litter.charAt(luck % litter.length), shade(floorTint, 34 + daylight), paper];
    if (isLit && luck < 40) return [luck % 3 ? '.' : ':', hsl(32, 70, 34), paper];
    return [patternAt(floor, column, row), shade(floorTint, 22 + daylight), paper];
  }

  private wallAt(tile: Tile, column: number, row: number): Print {
    const { tint, faceTint = tint, wall, face, hasHouses } = this.scheme;
    if (tile === 'falseWall') {
      const cracked: Tint = [
        (hasHouses ? this.houses.hueAt(column, row) : null) ?? tint[0],
        tint[1],
      ];
      return [patternAt(CRACKS, column, row), shade(cracked, 44), shade(cracked, 16)];
    }
    const house = hasHouses && this.houses.printAt(column, row);
    if (house) return house;
    const drop = [1, FACE_ROWS].find((down) => this.isOpen(column, row + down));
    if (drop) {
      const [ink, paper] = FACE_LIGHT;
      const symbol = patternAt(face, column, FACE_ROWS - drop);
      return [symbol, shade(faceTint, ink), shade(faceTint, paper)];
    }
    const [ink, paper] = frameOf(WALL_LIGHT, this.depthOf(column, row));
    return [patternAt(wall, column, row), shade(tint, ink), shade(tint, paper)];
  }

  /** A character is taller than it is wide, so two columns count as a row. */
  private depthOf(column: number, row: number): number {
    const deepest = WALL_LIGHT.length - 1;
    for (let depth = 0; depth < deepest; depth++) {
      for (let down = -depth - 1; down <= depth + 1; down++) {
        for (let across = -2 * depth - 2; across <= 2 * depth + 2; across++) {
          if (this.isOpen(column + across, row + down)) return depth;
        }
      }
    }
    return deepest;
  }
}
