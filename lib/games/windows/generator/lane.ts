import { roll, type RandomState } from '@/lib/engine/random';
import { CHANNELS } from '../format/level';
import { CRATE, EXIT, PLAYER } from '../tuning';

/** In level pixels. */
export const STOREY = { height: 160, headroom: 120, slab: 40, pit: 32 } as const;
export const HOTTEST = 8;

/** A box in a lane: how far along its near side is, how high its underside is, and its size. */
export type Span = readonly [along: number, up: number, width: number, height: number];
/** A place of the window on the desk: how far forward along the lane, and how far down. */
export type Shift = readonly [forward: number, down: number];

/** What the lanes of one level add to. */
export interface Sketch {
  readonly dice: RandomState;
  /** Lines of XML. */
  readonly elements: string[];
  /** Steps in the pilot's words, for each piece. */
  readonly route: string[][];
  /** How many channels have been taken. */
  channels: number;
}

export const hasChannel = ({ channels }: Sketch): boolean => channels < CHANNELS.length;

export function element(tag: string, x: number, y: number, more = ''): string {
  return `<${tag} x="${x}" y="${y}"${more && ` ${more}`} />`;
}

/**
 * A floor that is crossed one way. Pieces measure along it from their own start, so each can be
 * laid leftward or rightward.
 */
export class Lane {
  /** How hard the piece being laid should be, from 0 to `HOTTEST`. */
  heat = 0;

  constructor(
    readonly sketch: Sketch,
    /** Where the piece being laid starts. */
    public x: number,
    public y: number,
    /** 1 for rightward, -1 for leftward. */
    readonly way: number,
    readonly isRoofed: boolean,
  ) {}

  /** A number that goes from `easy` to `hard` with the heat, give or take a step. */
  scale(easy: number, hard: number): number {
    const eighths = 8 * this.heat + roll(this.sketch.dice, 9);
    return 2 * Math.round((easy + ((hard - easy) * eighths) / (8 * HOTTEST + 8)) / 2);
  }

  /** 1 or -1. */
  toss(): number {
    return 2 * roll(this.sketch.dice, 2) - 1;
  }

  /** The attribute for a switch and its gate. */
  takeChannel(): string {
    return `channel="${CHANNELS[this.sketch.channels++]}"`;
  }

  xOf(along: number): number {
    return this.x + this.way * along;
  }

  add(tag: string, [along, up, width, height]: Span, more = ''): void {
    const size = `width="${width}" height="${height}" ${more}`.trim();
    const [x, y] = [this.xOf(along + width / 2), this.y - up - height / 2];
    this.sketch.elements.push(element(tag, x, y, size));
  }

  /** Adds something pinned, that is at `span` when the window is at `shift`. */
  pin(tag: string, [along, up, width, height]: Span, [forward, down]: Shift, more?: string): void {
    this.add(tag, [along + forward, up - down, width, height], more ?? 'pinned="true"');
  }

  /** Stands something of a fixed size with its middle at `along`. */
  stand(tag: 'Crate' | 'PlayerSpawn' | 'PlayerExit', along: number, up = 0): void {
    const { height } = { Crate: CRATE, PlayerSpawn: PLAYER, PlayerExit: EXIT }[tag];
    this.sketch.elements.push(element(tag, this.xOf(along), this.y - up - height / 2));
  }

  floor(from: number, to: number): void {
    if (to > from) this.add('Wall', [from, -STOREY.slab, to - from, STOREY.slab]);
  }

  pit(from: number, to: number): void {
    this.add('Wall', [from, -STOREY.slab, to - from, STOREY.slab - STOREY.pit]);
    this.add('Spikes', [from, -STOREY.pit, to - from, 20]);
  }

  /** Adds a step to the route. Its first number is a place along the lane. */
  go(verb: 'walk' | 'launch', along: number): void {
    this.say(`${verb} ${this.xOf(along)}`);
  }

  /** Null leaves an axis alone. */
  window(forward: number | null, down: number | null): void {
    this.say(`window ${this.shiftOf(forward, down)}`);
  }

  jump(along: number, forward: number | null, down: number | null): void {
    this.say(`jump ${this.xOf(along)} ${this.shiftOf(forward, down)}`);
  }

  drop(edge: number, along: number, forward: number | null): void {
    this.say(`drop ${this.xOf(edge)} ${this.xOf(along)} ${this.shiftOf(forward, null)}`);
  }

  say(step: string): void {
    this.sketch.route.at(-1)?.push(step);
  }

  private shiftOf(forward: number | null, down: number | null): string {
    return `${forward === null ? '_' : forward * this.way} ${down ?? '_'}`;
  }
}
