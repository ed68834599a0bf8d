import type { Figure } from '@/lib/games/giselda/monsters/sheet';
import type { Inks } from '../print';

export type Tint = readonly [hue: number, saturation: number];

/** How a look draws walls, floors, water and ornaments. Patterns repeat across and down. */
export interface Scheme {
  /** Walls are this colour, darker the deeper they lie. So are their faces and the floor, by default. */
  readonly tint: Tint;
  readonly faceTint?: Tint;
  readonly floorTint?: Tint;
  /** Added to the floor's lightness. */
  readonly daylight?: number;
  /** Its floor is in uneven patches, and not flagstones. */
  readonly isNatural?: boolean;
  /** Walls that stand apart from the area's edge are drawn as houses. */
  readonly hasHouses?: boolean;
  readonly wall: Figure;
  /** The side of a wall that looks south. */
  readonly face: Figure;
  readonly floor: Figure;
  readonly paving: Figure;
  readonly pavingHue: number;
  readonly litter: string;
  readonly waterHue: number;
  /** Where it has these, its water is open sky. */
  readonly clouds?: Figure;
  /** Each ornament is one of these, by its place. */
  readonly ornaments: readonly Figure[];
  readonly ornamentInks: Inks;
}
