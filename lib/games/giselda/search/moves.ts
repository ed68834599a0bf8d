/** The moves that change a room's layout, or the hero's region in it. */

import type { Box } from '@/lib/engine/collision';
import { overlaps } from '@/lib/engine/collision';
import { FUSE_TICKS } from '@/machines/games/giselda/bomb';
import { covers, pushed } from '../entities/puzzles';
import { landingBy } from '../items/grapple';
import { fixturesOf } from '../world/room';
import { ahead, CELL, DIRECTIONS, shifted, WAYS, type Direction } from '../level/space';
import { aimsAt, standAt, type Aim, type Scene } from './aims';
import { ANY_WEAPON, type Move } from './deeds';
import { boxAt, NO_REGION, placeOf, PLACES, spread } from './footing';
import { placesOnCells, type Floors, type Layout, type Position } from './layout';

/** How long the hero is counted on to walk between dropping a bomb and its blast. */
const DASH_TICKS = FUSE_TICKS - 14;

function positionIn({ setting }: Scene, layout: Layout, place: number): Position {
  return { room: setting.room, layout, isSwapped: layout.isSwapped, place };
}

/** One move for each place that some aims end in. Those that end in `NO_REGION` are left out. */
function byEnd(
  scene: Scene,
  layout: Layout,
  aims: readonly Aim[],
  endOf: (place: number, aim: Aim) => number,
): Move[] {
  const groups = new Map<number, Aim[]>();
  for (const aim of aims) {
    const ends = aim.places.map((place) => endOf(place, aim));
    for (const end of new Set(ends)) {
      const places = aim.places.filter((_, index) => ends[index] === end);
      if (end !== NO_REGION) groups.set(end, [...(groups.get(end) ?? []), { ...aim, places }]);
    }
  }
  return [...groups].map(([end, group]) => ({ aims: group, to: positionIn(scene, layout, end) }));
}

/** The places from which the hero is squarely against a block. */
function placesBehind(box: Box, direction: Direction): number[] {
  const isLevel = WAYS[direction].axis === 'x';
  const behind = ahead(box, WAYS[direction].opposite, isLevel ? box.width : box.height);
  const sideways = isLevel ? [0, -1, 1] : [0, -1, 1, -2, 2];
  const boxes = sideways.map((cells) =>
    isLevel ? shifted(behind, 0, cells * CELL) : shifted(behind, cells * CELL, 0),
  );
  return boxes.filter(({ x }) => x >= 0).map(placeOf);
}

function moveBlocks(scene: Scene, floors: Floors): Move[] {
  const { setting, layout, ground } = scene;
  return layout.blocks.flatMap((block) => {
    const hooks = aimsAt(scene, block.box, ['grapple']);
    return DIRECTIONS.flatMap((direction): Move[] => {
      const goal = pushed(ground, block.box, direction);
      if (!goal) return [];
      const pulls = hooks
        .filter(({ facing }) => facing === WAYS[direction].opposite)
        .map((aim) => ({
          ...aim,
          places: aim.places.filter((place) => !overlaps(boxAt(place), goal)),
        }))
        .filter(({ places }) => places.length > 0);
      const aims = [...standAt(scene, placesBehind(block.box, direction)), ...pulls];
      if (aims.length === 0) return [];
      const plate = setting.fixtures.find(({ kind, box }) => kind === 'plate' && covers(goal, box));
      if (plate) return [{ aims, deed: { ...plate, room: setting.room, block } }];
      const blocks = layout.blocks.map((each) =>
        each === block ? { id: block.id, box: goal } : each,
      );
      const moved = { ...layout, blocks };
      const { regions } = floors.of(setting, moved);
      return byEnd(scene, moved, aims, (place) => regions[place] ?? NO_REGION);
    });
  });
}

function turnMirrors(scene: Scene): Move[] {
  const { setting, layout, region } = scene;
  if (!setting.items.includes('bow')) return [];
  return fixturesOf(setting.room, 'mirror').map(({ id, box }) => {
    const { changed } = layout;
    const turned = changed.includes(id) ? changed.filter((each) => each !== id) : [...changed, id];
    return {
      aims: aimsAt(scene, box, ['sword']),
      to: positionIn(scene, { ...layout, changed: turned }, region),
    };
  });
}

function flyToPosts(scene: Scene): Move[] {
  const { setting, layout, ground, regions, region } = scene;
  return fixturesOf(setting.room, 'post').flatMap(({ box }) =>
    byEnd(scene, layout, aimsAt(scene, box, ['grapple']), (place, { facing = 'up' }) => {
      const landing = landingBy(ground, box, boxAt(place), facing);
      const end = landing ? regions[placeOf(landing)] : undefined;
      return end === undefined || end === region ? NO_REGION : end;
    }),
  );
}

/** Where the hero can wait for the pegs to swap: for each position that it leaves him in, the places. */
export function waitsForSwap(scene: Scene, floors: Floors): Move[] {
  const { setting, layout } = scene;
  const swapped = { ...layout, isSwapped: !layout.isSwapped };
  const { regions } = floors.of(setting, swapped);
  const onPegs = new Set(setting.room.pegs.flatMap(({ cells }) => placesOnCells(cells)));
  const anywhere = standAt(
    scene,
    Array.from({ length: PLACES }, (_, place) => place),
  );
  return byEnd(scene, swapped, anywhere, (place) =>
    onPegs.has(place) ? NO_REGION : (regions[place] ?? NO_REGION),
  );
}

/** A bomb strikes its orb late, so the hero can be elsewhere by then. */
function strikeOrbs(scene: Scene, floors: Floors): Move[] {
  const aims = fixturesOf(scene.setting.room, 'orb').flatMap(({ box }) =>
    aimsAt(scene, box, ANY_WEAPON),
  );
  if (aims.length === 0) return [];
  return waitsForSwap(scene, floors).map(({ aims: waits, to }) => {
    const ticks = spread(
      scene.footing,
      waits.flatMap(({ places }) => places),
    );
    const inTime = aims.map((aim) => {
      const most = aim.weapon === 'bombs' ? DASH_TICKS : 0;
      return { ...aim, places: aim.places.filter((place) => (ticks[place] ?? Infinity) <= most) };
    });
    return { to, aims: inTime.filter(({ places }) => places.length > 0) };
  });
}

/** A move that cannot be made from the hero's region has no aims. */
export function movesWithin(scene: Scene, floors: Floors): Move[] {
  return [
    ...moveBlocks(scene, floors),
    ...turnMirrors(scene),
    ...flyToPosts(scene),
    ...strikeOrbs(scene, floors),
  ];
}
