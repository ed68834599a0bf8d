/** What stands in an area: doors, switches, people and the like. */

import type { Art } from '@/components/stage/pixel-art';
import type { Sprite } from '@/components/stage/sprite';
import { is, ticksInState } from '@/lib/engine/behaviour';
import { isRising } from '@/lib/games/giselda/entities/mirrors';
import { dungeonBelow } from '@/lib/games/giselda/level/play-notes';
import { isWon } from '@/lib/games/giselda/rules/victory';
import { isFlagged, type Door, type GiseldaWorld } from '@/lib/games/giselda/world';
import { fixturesOf, isRaised, type Room } from '@/lib/games/giselda/world/room';
import { CELL } from '@/lib/games/giselda/level/space';
import { DOOR_FRAMES, doorArt, pegsArt } from '../art/doors';
import * as fixtures from '../art/fixtures';
import { lookOf } from '../art/looks';
import { CAPTIVE, CAPTIVE_IN_THORNS, PEOPLE_DRAWINGS } from '../art/people';
import { frameOf, GLOWING, INK, Page, SHADED, SOLID, VIVID } from '../art/print';
import { torchesOf } from '../art/terrain';
import type { Drawing } from '../art/things';
import { dungeonsWon } from '../hud/progress';
import { footOf } from '../layout';
import { loadedQuestView } from '../quest-view';
import { clearOf, labelAt, play, rowUnder, spriteAt } from './placement';

const FLICKER_TICKS = 14;
const WAVE_TICKS = 24;

const onPaper = ({ frames, inks }: Drawing, paper: string): Art[] =>
  frames.map((frame) =>
    new Page(frame[0]?.length ?? 0, frame.length).clear(paper).write(0, 0, frame, inks).toArt(),
  );
const STAIRS = onPaper(fixtures.STAIRS, INK.black);
const MIRRORS = onPaper(fixtures.MIRROR, fixtures.MIRROR_PAPER);

function gatewaySprites(world: GiseldaWorld, room: Room): Sprite[] {
  const below = world.realm.beyondStairs(room);
  if (!below || !dungeonBelow(room.area)) return [];
  const isDone = isWon(world, world.realm.mapOf(below.room));
  const art = loadedQuestView()?.gatewayArt(lookOf(below.room.area), isDone);
  if (!art) return [];
  return fixturesOf(room, 'stairs').map(({ id, box }) => ({
    ...spriteAt(`gateway ${id}`, 'gateway', box, art),
    y: footOf(box).y,
  }));
}

/** What needs no entity to be drawn, and so can be drawn in an area that the hero has left. */
export function scenerySprites(world: GiseldaWorld, room: Room, clock: number): Sprite[] {
  const torches = torchesOf(room.area).map(({ column, row }) => {
    const box = { x: column * CELL, y: (row - 1) * CELL, width: CELL, height: CELL };
    const art = play(fixtures.TORCH, clock / FLICKER_TICKS + column);
    return spriteAt(`torch ${column} ${row}`, 'torch', box, art);
  });
  const standing = room.fixtures.flatMap(({ id, kind, box }) => {
    if (kind === 'post') return spriteAt(id, kind, box, play(fixtures.POST, 0, SOLID));
    if (kind === 'fire') return spriteAt(id, kind, box, play(fixtures.FIRE, clock / FLICKER_TICKS));
    if (kind !== 'stairs') return [];
    return spriteAt(id, kind, box, frameOf(STAIRS, Number(!world.realm.beyondStairs(room))));
  });
  const pegs = room.pegs.map((patch) =>
    spriteAt(patch.id, 'pegs', patch.box, pegsArt(patch, isRaised(patch, world.isSwapped))),
  );
  return [...pegs, ...torches, ...gatewaySprites(world, room), ...standing];
}

function captiveSprites(world: GiseldaWorld, clock: number): Sprite[] {
  const frame = is(world.hero, 'cheering') ? 2 : (clock / WAVE_TICKS) % 2;
  return fixturesOf(world.room, 'captive').flatMap(({ id, kind, box }) => {
    if (!world.realm.cages.includes(world.room))
      return spriteAt(id, kind, box, play(CAPTIVE, frame));
    const cage = spriteAt(id, kind, box, play(CAPTIVE_IN_THORNS, frame));
    const { found, total } = dungeonsWon(world);
    const left = total - found;
    if (left === 0) return cage;
    const words = `${left} ${left === 1 ? 'RELIC' : 'RELICS'} TO FIND`;
    return [cage, clearOf(world.hero, labelAt(`relics ${id}`, rowUnder(box), words, INK.gold))];
  });
}

/** A gate that is shut says how many of its switches are on. */
function doorSprites(world: GiseldaWorld, door: Door): Sprite[] {
  const isShut = is(door, 'shut');
  const frame = isShut
    ? 0
    : Math.min(DOOR_FRAMES, 1 + Math.floor(ticksInState(door, world.tick) / 3));
  const sprite = spriteAt(door.id, 'door', door, doorArt(door.doorway, frame));
  if (!isShut || door.doorway.kind !== 'gate') return [sprite];
  const switches = world.dungeonMap.switchesFor(world.room);
  const on = switches.filter((each) => isFlagged(world, each)).length;
  const { box } = door.doorway;
  const middle = { ...box, y: box.y + ((box.height / CELL) >> 1) * CELL, height: CELL };
  return [sprite, labelAt(`count ${door.id}`, middle, `<${on}/${switches.length}>`, INK.white)];
}

export function fixtureSprites(world: GiseldaWorld, clock: number): Sprite[] {
  const orb = fixtures.ORBS[world.isSwapped ? 'blue' : 'red'];
  return [
    ...scenerySprites(world, world.room, clock),
    ...captiveSprites(world, clock),
    ...world.switches.map((each) => {
      const drawing = frameOf(fixtures.SWITCHES[each.kind], Number(is(each, 'on')));
      const finish = each.kind === 'plate' ? SHADED : VIVID;
      return spriteAt(each.id, each.kind, each, play(drawing, clock / FLICKER_TICKS, finish));
    }),
    ...world.orbs.map((each) => spriteAt(each.id, 'orb', each, play(orb, 0, GLOWING))),
    ...world.mirrors.map((each) =>
      spriteAt(each.id, 'mirror', each, frameOf(MIRRORS, Number(!isRising(each)))),
    ),
    ...world.people.map((each) => {
      const frame = is(each, 'talking')
        ? 2 + ((clock / FLICKER_TICKS) % 2)
        : (clock / 50 + each.id) % 2;
      return spriteAt(each.id, each.kind, each, play(PEOPLE_DRAWINGS[each.kind], frame));
    }),
    ...world.doors.flatMap((each) => doorSprites(world, each)),
    ...world.blocks.map((each) => spriteAt(each.id, 'block', each, play(fixtures.BLOCK, 0, SOLID))),
  ];
}
