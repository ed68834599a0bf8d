/** What is solid just now. That depends on where the window is, on its size, and on the gates. */

import { is } from '@/lib/engine/behaviour';
import { bottom, overlaps, type Box } from '@/lib/engine/collision';
import { SUB } from '../tuning';
import type { Axis, WindowsWorld } from '.';
import { collide, solidAt, type Layout, type Solid, type Zone } from '../format/layout';

type Scene = Pick<WindowsWorld, 'layout' | 'gates' | 'popUps'>;

/** In desk pixels: far enough that no pop-up reaches through the frame's walls. */
const FRAME_THICKNESS = 4000;

/** Desk pixels as the level's sub-pixels. */
export const inLevel = ({ level }: Layout, pixels: number): number =>
  Math.round((pixels * SUB) / level.zoom);

/** Where a pinned thing is in the level, for a window at some place on the desk. */
export const pinnedAt = (layout: Layout, box: Box, window: Record<Axis, number>): Box => ({
  x: box.x - inLevel(layout, window.x),
  y: box.y - inLevel(layout, window.y),
  width: box.width,
  height: box.height,
});

export const placeOf = ({ layout, window }: WindowsWorld, zone: Zone): Box =>
  zone.pinned ? pinnedAt(layout, zone, window) : zone;

function frameWalls(layout: Layout, window: Box): Solid[] {
  if (!layout.frame) return [];
  const { x, y } = layout.frame;
  const [width, height] = [inLevel(layout, window.width), inLevel(layout, window.height)];
  const thick = inLevel(layout, FRAME_THICKNESS);
  const across = (top: number): Box => ({
    x: x - thick,
    y: top,
    width: width + 2 * thick,
    height: thick,
  });
  return [
    solidAt(across(y - thick), 'dull', 'level'),
    solidAt({ x: x - thick, y, width: thick, height }, 'dull', 'level'),
    solidAt({ x: x + width, y, width: thick, height }, 'dull', 'edge'),
    solidAt(across(y + height), 'dull', 'edge'),
  ];
}

/** What is left of a solid round a hole. The part under the hole is the hole's floor, and moves with it. */
function around(solid: Solid, hole: Solid): Solid[] {
  const { y, height, surface, anchor } = solid;
  const right = solid.x + solid.width;
  const holeRight = hole.x + hole.width;
  const holeBottom = hole.y + hole.height;
  const x = Math.max(solid.x, hole.x);
  const width = Math.min(right, holeRight) - x;
  return [
    solidAt({ x: solid.x, y, width: hole.x - solid.x, height }, surface, anchor),
    solidAt({ x: holeRight, y, width: right - holeRight, height }, surface, anchor),
    solidAt({ x, y, width, height: hole.y - y }, surface, anchor),
    solidAt({ x, y: holeBottom, width, height: y + height - holeBottom }, 'dull', 'desk'),
  ].filter((part) => part.width > 0 && part.height > 0);
}

function uncovered({ layout, popUps }: Scene, window: Box, solids: Solid[]): Solid[] {
  return popUps.reduce((left, popUp) => {
    const hole = solidAt(pinnedAt(layout, popUp, window), 'dull', 'desk');
    const rest: Solid[] = [];
    for (const solid of left) {
      if (collide(solid, hole)) rest.push(...around(solid, hole));
      else rest.push(solid);
    }
    return rest;
  }, solids);
}

export function terrainOf(scene: Scene, window: Box): readonly Solid[] {
  const { layout, gates, popUps } = scene;
  const { solids, pinned, frame } = layout;
  if (!frame && pinned.length + gates.length + popUps.length === 0) return solids;
  const fixed = [...solids];
  for (const gate of gates) if (is(gate, 'shut')) fixed.push(solidAt(gate, 'dull', 'level'));
  for (const wall of frameWalls(layout, window)) fixed.push(wall);
  const terrain = uncovered(scene, window, fixed);
  for (const wall of pinned) terrain.push(solidAt(pinnedAt(layout, wall, window), 'dull', 'desk'));
  return terrain;
}

/** Whether a body touches a part of the level that no pop-up covers. */
export function touches(world: WindowsWorld, body: Box, part: Box): boolean {
  if (!overlaps(body, part)) return false;
  if (world.popUps.length === 0) return true;
  const parts = uncovered(world, world.window, [solidAt(part, 'dull', 'level')]);
  return parts.some((each) => overlaps(body, each));
}

/** The same for a zone, which is over the pop-ups if it is pinned. */
export const isIn = (world: WindowsWorld, body: Box, zone: Zone): boolean =>
  zone.pinned ? overlaps(body, placeOf(world, zone)) : touches(world, body, zone);

export const bodiesOf = ({ player, crates }: WindowsWorld): Box[] => [player, ...crates];

/** Whether a body stands on top of something. */
export const restsOn = (body: Box, under: Box): boolean =>
  bottom(body) === under.y && body.x < under.x + under.width && under.x < body.x + body.width;
