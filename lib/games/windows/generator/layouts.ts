/** The shapes of a level: a tower of storeys, or one long street. */

import { pick, roll } from '@/lib/engine/random';
import { WINDOW } from '../tuning';
import type { Dealer } from './dealer';
import { element, Lane, STOREY } from './lane';
import { EDGES } from './pieces/edges';
import { TERRACE, terraceDown, terraceUp } from './pieces/jumps';
import { NOTES } from './pieces/pins';
import * as turns from './pieces/turns';

const SIDE_WALL = 16;
/** The floor that the player starts on, and that the door stands on. */
const PORCH = 60;

export interface Size {
  readonly width: number;
  readonly height: number;
}

function begin(lane: Lane): void {
  lane.floor(0, PORCH);
  lane.stand('PlayerSpawn', PORCH / 2);
  lane.x = lane.xOf(PORCH);
}

function end(lane: Lane): void {
  lane.floor(0, PORCH);
  lane.stand('PlayerExit', PORCH / 2);
  lane.go('walk', PORCH - 12);
}

/** Its length is whatever its pieces come to, so it has no empty stretch. */
export function street(dealer: Dealer): Size {
  const { sketch, difficulty } = dealer;
  const { height } = WINDOW;
  const ground = height - STOREY.slab;
  const lane = new Lane(sketch, 0, ground, 1, false);
  const groundUnder = (from: number, y: number): void => {
    const span = [from - lane.x, lane.y - height, lane.x - from, ground - y] as const;
    if (y < ground) lane.add('Wall', span);
  };
  begin(lane);
  for (let count = 1; lane.x < 1250 + 270 * difficulty; count++) {
    const { x, y } = lane;
    const isUp = y === ground || (y > ground - 2 * TERRACE && roll(sketch.dice, 2) === 0);
    const piece = count % 3 === 0 ? undefined : dealer.choose(Infinity, true);
    dealer.lay(lane, piece ?? (isUp ? terraceUp : terraceDown));
    groundUnder(x, Math.max(y, lane.y));
  }
  end(lane);
  lane.x += PORCH;
  groundUnder(lane.x - PORCH, lane.y);
  return { width: lane.x, height };
}

function turnFor({ sketch: { dice }, ideas, difficulty }: Dealer, isUpward: boolean): turns.Turn {
  if (!isUpward) return roll(dice, 6) < difficulty ? turns.spikedChute : turns.chute;
  if (ideas.includes(NOTES) && roll(dice, 3) > 0) return turns.paperLift;
  return difficulty > 2 ? pick(dice, [turns.stairs, turns.springboard]) : turns.stairs;
}

/** A framed tower cannot scroll, so it has three storeys, and its first is crossed by resizing. */
export function tower(dealer: Dealer, isFramed: boolean): Size {
  const { sketch, difficulty } = dealer;
  const storeys = isFramed ? 3 : 3 + ((difficulty - 1 + roll(sketch.dice, 2)) >> 1);
  const { width } = WINDOW;
  const height = storeys * STOREY.height;
  const isUpward = isFramed || roll(sketch.dice, 3) > 0;
  let way = pick(sketch.dice, [-1, 1]);
  for (const x of [SIDE_WALL / 2, width - SIDE_WALL / 2]) {
    sketch.elements.push(element('Wall', x, height / 2, `width="${SIDE_WALL}" height="${height}"`));
  }
  if (isFramed) {
    const least = height - STOREY.slab - STOREY.height - 6;
    sketch.elements.push(
      element('Frame', width / 2, least / 2, `width="${width}" height="${least}"`),
    );
  }

  for (let index = 0; index < storeys; index++, way = -way) {
    const fromTop = isUpward ? storeys - 1 - index : index;
    const y = STOREY.headroom + fromTop * STOREY.height;
    const lane = new Lane(sketch, way > 0 ? SIDE_WALL : width - SIDE_WALL, y, way, fromTop > 0);
    const [isFirst, isLast] = [index === 0, index === storeys - 1];
    const before = isFirst ? PORCH : turns.HOLE + turns.LANDING;
    if (isFirst) begin(lane);
    else {
      lane.floor(turns.HOLE, before);
      lane.x = lane.xOf(before);
    }
    const length = width - 2 * SIDE_WALL - before - (isLast ? PORCH : turns.HOLE);
    const isTidal = isFramed && isFirst;
    dealer.fill(lane, length, isTidal ? [EDGES] : undefined);
    if (isLast) end(lane);
    else {
      sketch.route.push([]);
      (isTidal ? turns.risingEdge : turnFor(dealer, isUpward))(lane);
    }
  }
  return { width, height };
}
