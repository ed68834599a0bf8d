/** What the hero can do for good, from where he is. */

import type { Box } from '@/lib/engine/collision';
import type { DoorKind } from '@/machines/games/giselda/door';
import type { FixtureKind, PickupKind } from '../level/legend';
import { ITEMS } from '../level/items';
import { BESTIARY } from '../level/bestiary';
import { CAGE_REACH } from '../rules/victory';
import type { Ground } from '../world/ground';
import type { Feature, Room, Spawner } from '../world/room';
import { CELL, COLUMNS, grown } from '../level/space';
import { aimsAt, standAt, type Aim, type Scene, type Weapon } from './aims';
import { footingOn, NO_REGION, PLACES, placesOn, regionsOf } from './footing';
import { placesOnCells, type Position } from './layout';
import type { Setting } from './setting';

/** Its id is that of the feature which it flags. */
export interface Deed extends Feature {
  readonly kind: DoorKind | FixtureKind | PickupKind | 'monster';
  readonly room: Room;
  readonly box: Box;
  /** For a plate: the block that sinks into it. */
  readonly block?: Feature;
}

/** One step of a route. It leads to a new position, or does a deed, or both. */
export interface Move {
  readonly aims: readonly Aim[];
  readonly to?: Position;
  readonly deed?: Deed;
}

export const ANY_WEAPON: readonly Weapon[] = ['sword', ...ITEMS];
const FIRE: readonly Weapon[] = ['lantern', 'bow'];
const SWORD_REACH = 3 * CELL;

const skies = new WeakMap<Setting, Int16Array>();

/** A flier comes to the hero over water, so he can fight it from anywhere that no wall or door cuts off. */
function placesUnderFlier(setting: Setting, box: Box): number[] {
  const { room, shutDoors } = setting;
  const shut = (): Ground => room.ground.walled(shutDoors.flatMap(({ cells }) => cells));
  const sky = skies.get(setting) ?? regionsOf(footingOn(shut().flier));
  skies.set(setting, sky);
  const homes = new Set(placesOn(box).map((place) => sky[place]));
  homes.delete(NO_REGION);
  return Array.from({ length: PLACES }, (_, place) => place).filter((place) =>
    homes.has(sky[place]),
  );
}

function fight(scene: Scene, { id, candidates: [spawn] }: Spawner): Move[] {
  if (!spawn) return [];
  const { room } = scene.setting;
  const { kind, box } = spawn;
  const { flies, fears } = BESTIARY[kind];
  const near = standAt(scene, placesOn(grown(box, SWORD_REACH)));
  const far = (): Aim[] =>
    flies
      ? standAt(scene, placesUnderFlier(scene.setting, box))
      : fears
        ? []
        : aimsAt(scene, box, ['bow']);
  return [{ aims: near.length > 0 ? near : far(), deed: { id, kind: 'monster', room, box } }];
}

function aimsAtFixture(scene: Scene, kind: FixtureKind, box: Box): Aim[] {
  if (kind === 'crystal') return aimsAt(scene, box, ANY_WEAPON);
  if (kind === 'eye') return aimsAt(scene, box, ['bow']);
  if (kind === 'brazier') return aimsAt(scene, box, FIRE, true);
  return kind === 'captive' ? standAt(scene, placesOn(grown(box, CAGE_REACH))) : [];
}

function openDoors(scene: Scene): Move[] {
  const { setting, layout, region } = scene;
  const { room, shutDoors, hasKey } = setting;
  return shutDoors.flatMap(({ id, kind, box, cells }): Move | [] => {
    if (layout.changed.includes(id)) return [];
    const deed = { id, kind, room, box };
    if (kind === 'lock') return { deed, aims: hasKey ? standAt(scene, placesBeside(cells)) : [] };
    if (kind !== 'rubble' && kind !== 'thorns') return [];
    const opened = { ...layout, changed: [...layout.changed, id] };
    const to = { room, layout: opened, isSwapped: layout.isSwapped, place: region };
    return {
      deed,
      to,
      aims: kind === 'rubble' ? aimsAt(scene, box, ['bombs']) : aimsAt(scene, box, FIRE, true),
    };
  });
}

/** The places that are one step from being on some cells. */
function placesBeside(cells: readonly number[]): number[] {
  return placesOnCells(cells).flatMap((place) => [
    place - 1,
    place + 1,
    place - COLUMNS,
    place + COLUMNS,
  ]);
}

/** Every deed but sinking a block. One that is out of reach has no aims. */
export function deedsIn(scene: Scene): Move[] {
  const { room, prey, fixtures, pickups } = scene.setting;
  return [
    ...prey.flatMap((spawner) => fight(scene, spawner)),
    ...openDoors(scene),
    ...fixtures.map(({ id, kind, box }) => ({
      deed: { id, kind, room, box },
      aims: aimsAtFixture(scene, kind, box),
    })),
    ...pickups.map(({ id, kind, box }) => ({
      deed: { id, kind, room, box },
      aims: [
        ...standAt(scene, placesOn(box)),
        ...aimsAt(scene, box, room.area.prices[kind] ? [] : ['boomerang', 'grapple']),
      ],
    })),
  ];
}
