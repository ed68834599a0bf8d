import type { Point } from './viewport';

/** A spray of square specks. Lengths are game pixels and times are ticks. */
export interface Burst {
  readonly colours: readonly string[];
  readonly count: number;
  readonly speed: number;
  readonly ticks: number;
  readonly size?: number;
  readonly gravity?: number;
  /** Scales the spray's upward and downward speed: near 0 it runs along the ground. */
  readonly flatten?: number;
  /** How far below the cue it starts. */
  readonly drop?: number;
}

interface Speck {
  x: number;
  y: number;
  vx: number;
  vy: number;
  age: number;
  readonly colour: string;
  readonly burst: Burst;
}

const MOST_SPECKS = 200;
const DRAG = 0.93;

/** The live particles. They are decoration, so they may use unseeded randomness. */
export class Particles {
  private specks: Speck[] = [];

  clear(): void {
    this.specks = [];
  }

  add(burst: Burst, { x, y }: Point): void {
    const { colours, count, flatten = 1, drop = 0 } = burst;
    for (let index = 0; index < count && this.specks.length < MOST_SPECKS; index++) {
      const angle = ((index + Math.random()) / count) * 2 * Math.PI;
      const speed = burst.speed * (0.5 + Math.random() / 2);
      const [vx, vy] = [Math.cos(angle) * speed, Math.sin(angle) * speed * flatten];
      const colour = colours[index % colours.length] ?? 'white';
      this.specks.push({ x, y: y + drop, vx, vy, age: 0, colour, burst });
    }
  }

  /** Moves on by `ticks`, and returns the outline of each colour's specks. They shrink as they age. */
  advance(ticks: number): Map<string, string> {
    const outlines = new Map<string, string>();
    this.specks = this.specks.filter(({ age, burst }) => age + ticks < burst.ticks);
    for (const speck of this.specks) {
      const { burst, colour } = speck;
      speck.age += ticks;
      speck.vx *= DRAG ** ticks;
      speck.vy = speck.vy * DRAG ** ticks + (burst.gravity ?? 0) * ticks;
      speck.x += speck.vx * ticks;
      speck.y += speck.vy * ticks;
      const size = Math.ceil((burst.size ?? 2) * (1 - speck.age / burst.ticks));
      const corner = `M${Math.round(speck.x - size / 2)} ${Math.round(speck.y - size / 2)}`;
      outlines.set(colour, `${outlines.get(colour) ?? ''}${corner}h${size}v${size}h-${size}z`);
    }
    return outlines;
  }
}
