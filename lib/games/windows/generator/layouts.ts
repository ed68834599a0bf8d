/** The shapes of a level: a tower of storeys, or one long street. */

import { clamp } from '@/lib/engine/numbers';
import { pick, roll } from '@/lib/engine/random';
import { WINDOW } from '../tuning';
import { element, hasChannel, HOTTEST, Lane, STOREY, type Sketch } from './lane';
import { EDGES } from './pieces/edges';
import { GAPS, HEIGHTS } from './pieces/jumps';
import type { Idea, Piece } from './pieces/piece';
import { NOTES } from './pieces/pins';
import * as turns from './pieces/turns';

const SIDE_WALL = 16;
/** The floor that the player starts on, and that the door stands on. */
const PORCH = 60;
/** The most of any one piece that a level has, so that pop-ups stay within the format's four. */
const MOST_REPEATS = 2;

/** Deals out the pieces of a level's ideas, in the order that teaches them. */
export class Dealer {
  private readonly laid: Piece[] = [];

  constructor(
    readonly sketch: Sketch,
    readonly ideas: readonly Idea[],
    readonly difficulty: number,
  ) {}

  hasUsed({ pieces }: Idea): boolean {
    return pieces.some((piece) => this.laid.includes(piece));
  }

  /** Lays pieces along some length of a lane, and floor where no more fit. */
  fill(lane: Lane, length: number, hasSky: boolean, ideas = this.ideas): void {
    for (let left = length; left > 0;) {
      lane.heat = clamp(this.difficulty - 2 + Math.floor(this.laid.length / 3), 0, HOTTEST);
      const fits = ({ width, needs, from = 0 }: Piece): boolean =>
        width <= left &&
        from <= lane.heat &&
        (needs === 'sky' ? hasSky : needs !== 'channel' || hasChannel(this.sketch));
      const piece = this.next(ideas, fits) ?? this.next([GAPS, HEIGHTS], fits);
      if (piece) {
        this.sketch.route.push([]);
        this.laid.push(piece);
        piece.lay(lane);
      } else lane.floor(0, left);
      const width = piece?.width ?? left;
      lane.x = lane.xOf(width);
      left -= width;
    }
  }

  /** The least used piece that fits, of another idea than the last where there is a choice. */
  private next(ideas: readonly Idea[], fits: (piece: Piece) => boolean): Piece | undefined {
    const last = this.laid.at(-1);
    const uses = (piece: Piece): number => this.laid.filter((each) => each === piece).length;
    const choices = ideas.flatMap(({ pieces }) => {
      const isNew = pieces.every((piece) => uses(piece) === 0);
      const isSame = last !== undefined && pieces.includes(last);
      // An easy level always shows an idea's plainest piece first.
      const open = isNew && this.difficulty < 4 ? pieces.slice(0, 1) : pieces;
      return open
        .filter((piece) => fits(piece) && piece !== last && uses(piece) < MOST_REPEATS)
        .map((piece) => ({
          piece,
          cost: 20 * uses(piece) + (isSame ? 10 : 0) + roll(this.sketch.dice, 10),
        }));
    });
    return choices.sort((a, b) => a.cost - b.cost)[0]?.piece;
  }
}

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

export function street(dealer: Dealer): Size {
  const { sketch, difficulty } = dealer;
  const width = 1500 + 270 * difficulty;
  const way = roll(sketch.dice, 4) === 0 ? -1 : 1;
  const lane = new Lane(sketch, way > 0 ? 0 : width, WINDOW.height - STOREY.slab, way, false);
  begin(lane);
  dealer.fill(lane, width - 2 * PORCH, true);
  end(lane);
  return { width, height: WINDOW.height };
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
    dealer.fill(lane, length, false, isTidal ? [EDGES] : undefined);
    if (isLast) end(lane);
    else {
      sketch.route.push([]);
      (isTidal ? turns.risingEdge : turnFor(dealer, isUpward))(lane);
    }
  }
  return { width, height };
}
