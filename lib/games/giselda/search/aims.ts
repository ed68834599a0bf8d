/** Where the hero can stand to reach something with a weapon. */

import { overlaps, type Box } from '@/lib/engine/collision';
import { OUTWARD_TICKS } from '@/machines/games/giselda/boomerang';
import { LEAP_TICKS } from '@/machines/games/giselda/flame';
import { CAST_TICKS } from '@/machines/games/giselda/hook';
import { reflected } from '../entities/mirrors';
import { RISING_MIRROR, type FixtureKind } from '../level/legend';
import type { Item } from '../level/items';
import { GRACE } from '../hits/wounds';
import { BLAST, HERO, SPEEDS } from '../tuning';
import {
  ahead,
  CELL,
  centredOn,
  DIRECTIONS,
  grown,
  PIXEL,
  WAYS,
  type Direction,
  type Vector,
} from '../level/space';
import { coversAny, isRaised } from '../world/room';
import { placeOf, placesOn } from './footing';
import type { Floor, Layout } from './layout';
import type { Setting } from './setting';

export type Weapon = Item | 'sword';

/** Some places to act from. With no weapon, the hero only walks there. */
export interface Aim {
  readonly places: readonly number[];
  readonly weapon?: Weapon;
  readonly facing?: Direction;
}

/** A room at one moment, and the region of it that the hero is in. */
export interface Scene extends Floor {
  readonly setting: Setting;
  readonly layout: Layout;
  readonly region: number;
}

function rangeOf(speed: number, ticks: number): Vector {
  const cells = (pixel: number): number =>
    Math.ceil((speed * pixel * (ticks - 1) + GRACE) / CELL) - 1;
  return { x: cells(PIXEL.x), y: cells(PIXEL.y) };
}

type Thrown = Exclude<Weapon, 'bombs'>;

/** How far each goes, in cells from the hero's centre, and the fixtures that stop it. */
const FLIGHTS: Readonly<Record<Thrown, { range: Vector; stoppers: readonly FixtureKind[] }>> = {
  sword: { range: { x: 7, y: 5 }, stoppers: [] },
  boomerang: { range: rangeOf(SPEEDS.boomerang, OUTWARD_TICKS), stoppers: ['crystal', 'orb'] },
  bow: { range: { x: Infinity, y: Infinity }, stoppers: ['crystal', 'orb', 'eye', 'mirror'] },
  grapple: { range: rangeOf(SPEEDS.hook, CAST_TICKS), stoppers: ['crystal', 'orb', 'post'] },
  lantern: { range: rangeOf(SPEEDS.flame, LEAP_TICKS), stoppers: ['crystal', 'orb'] },
};

/** The cells just outside the side of a box that something going this way would meet. */
function cellsBefore({ x, y, width, height }: Box, going: Direction): Box[] {
  const isLevel = WAYS[going].axis === 'x';
  const edge = { left: x + width, right: x - CELL, up: y + height, down: y - CELL }[going];
  return Array.from({ length: (isLevel ? height : width) / CELL }, (_, lane) => ({
    x: isLevel ? edge : x + lane * CELL,
    y: isLevel ? y + lane * CELL : edge,
    width: CELL,
    height: CELL,
  }));
}

interface Flight {
  readonly weapon: Thrown;
  /** Whether it must yet pass a fire, on its way back from the target to the hero. */
  readonly needsFire: boolean;
  /** The mirrors that it has met, so that a loop of them ends. */
  readonly met: readonly string[];
}

/** Follows a flight backward from its target, and gives the aims that it could have come from. */
function traceBack(scene: Scene, target: Box, going: Direction, flight: Flight): Aim[] {
  const { setting, layout, ground, regions, region } = scene;
  const { range, stoppers } = FLIGHTS[flight.weapon];
  const { axis, opposite } = WAYS[going];
  const others = setting.room.fixtures.filter(
    ({ kind, box }) => box !== target && stoppers.includes(kind),
  );
  const pegs =
    flight.weapon === 'boomerang'
      ? setting.room.pegs.filter((patch) => isRaised(patch, layout.isSwapped))
      : [];
  const places: number[] = [];
  const turned: Aim[] = [];
  for (const first of cellsBefore(target, going)) {
    let { needsFire } = flight;
    for (let cells = 0; cells < range[axis]; cells++) {
      const cell = ahead(first, opposite, cells * CELL);
      if (ground.weapon.has(cell.x / CELL, cell.y / CELL)) break;
      if (pegs.some((patch) => coversAny(patch, cell))) break;
      const reach = grown(cell, GRACE);
      needsFire &&= !setting.fires.some(({ box }) => overlaps(box, reach));
      const stopper = others.find(({ box }) => overlaps(box, reach));
      if (stopper) {
        const side = axis === 'x' ? 'y' : 'x';
        const isFromCentre = centredOn(stopper.box, [1, 1])[side] === cell[side];
        const meeting = `${stopper.id} ${going}`;
        if (stopper.kind !== 'mirror' || !isFromCentre || flight.met.includes(meeting)) break;
        const rises = (stopper.symbol === RISING_MIRROR) !== layout.changed.includes(stopper.id);
        const before = { ...flight, needsFire, met: [...flight.met, meeting] };
        turned.push(...traceBack(scene, stopper.box, reflected(going, rises), before));
        break;
      }
      const hero = centredOn(cell, HERO.size);
      if (!needsFire && hero.x >= 0 && regions[placeOf(hero)] === region)
        places.push(placeOf(hero));
    }
  }
  return places.length > 0 ? [{ places, weapon: flight.weapon, facing: going }, ...turned] : turned;
}

/** Those of some places that the hero can walk to, as an aim if there are any. */
export function standAt(
  { regions, region }: Scene,
  places: readonly number[],
  weapon?: Weapon,
): Aim[] {
  const near = places.filter((place) => regions[place] === region);
  return near.length > 0 ? [{ places: near, weapon }] : [];
}

function blastPlaces({ x, y, width, height }: Box): number[] {
  const across = ((BLAST.size[0] - HERO.size[0]) * CELL) / 2;
  const down = ((BLAST.size[1] - HERO.size[1]) * CELL) / 2;
  return placesOn({
    x: x - across,
    y: y - down,
    width: width + 2 * across,
    height: height + 2 * down,
  });
}

/** The aims at a box, with whichever of some weapons the hero has. With `needsFire`, an arrow must be alight. */
export function aimsAt(
  scene: Scene,
  target: Box,
  weapons: readonly Weapon[],
  needsFire = false,
): Aim[] {
  return weapons.flatMap((weapon) => {
    if (weapon !== 'sword' && !scene.setting.items.includes(weapon)) return [];
    if (weapon === 'bombs') return standAt(scene, blastPlaces(target), weapon);
    const flight = { weapon, needsFire: needsFire && weapon === 'bow', met: [] };
    return DIRECTIONS.flatMap((going) => traceBack(scene, target, going, flight));
  });
}
