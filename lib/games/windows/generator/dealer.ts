import { clamp } from '@/lib/engine/numbers';
import { roll } from '@/lib/engine/random';
import { hasChannel, HOTTEST, type Lane, type Sketch } from './lane';
import { GAPS, HEIGHTS } from './pieces/jumps';
import type { Idea, Piece } from './pieces/piece';

/** The most of any one piece that a level has. It also keeps pop-ups within the format's four. */
const MOST_REPEATS = 2;
/** Below this difficulty, a level shows each idea's plainest piece first. */
const UNTAUGHT = 4;

/** Deals out the pieces of a level's ideas, in the order that teaches them. */
export class Dealer {
  private readonly laid: Piece[] = [];

  constructor(
    readonly sketch: Sketch,
    readonly ideas: readonly Idea[],
    readonly difficulty: number,
  ) {}

  private get heat(): number {
    return clamp(this.difficulty - 2 + Math.floor(this.laid.length / 3), 0, HOTTEST);
  }

  hasUsed({ pieces }: Idea): boolean {
    return pieces.some((piece) => this.laid.includes(piece));
  }

  /** Lays pieces along some length of a storey, and floor where no more fit. */
  fill(lane: Lane, length: number, ideas = this.ideas): void {
    let left = length;
    for (let piece; (piece = this.choose(left, false, ideas)); left -= piece.width) {
      this.lay(lane, piece);
    }
    lane.floor(0, left);
    lane.x = lane.xOf(left);
  }

  lay(lane: Lane, piece: Piece): void {
    lane.heat = this.heat;
    this.sketch.route.push([]);
    this.laid.push(piece);
    piece.lay(lane);
    lane.x = lane.xOf(piece.width);
  }

  /** A piece of the level's ideas, or else a plain jump. */
  choose(room: number, hasSky: boolean, ideas = this.ideas): Piece | undefined {
    const fits = ({ width, needs, from = 0 }: Piece): boolean =>
      width <= room &&
      from <= this.heat &&
      (needs === 'sky' ? hasSky : needs !== 'channel' || hasChannel(this.sketch));
    return this.leastUsed(ideas, fits) ?? this.leastUsed([GAPS, HEIGHTS], fits);
  }

  /** Of another idea than the last piece, where there is a choice. */
  private leastUsed(ideas: readonly Idea[], fits: (piece: Piece) => boolean): Piece | undefined {
    const last = this.laid.at(-1);
    const uses = (piece: Piece): number => this.laid.filter((each) => each === piece).length;
    const choices = ideas.flatMap((idea) => {
      const isSame = last !== undefined && idea.pieces.includes(last);
      const isLesson = this.difficulty < UNTAUGHT && !this.hasUsed(idea);
      return (isLesson ? idea.pieces.slice(0, 1) : idea.pieces)
        .filter((piece) => fits(piece) && piece !== last && uses(piece) < MOST_REPEATS)
        .map((piece) => ({
          piece,
          cost: 20 * uses(piece) + (isSame ? 10 : 0) + roll(this.sketch.dice, 10),
        }));
    });
    return choices.sort((a, b) => a.cost - b.cost)[0]?.piece;
  }
}
