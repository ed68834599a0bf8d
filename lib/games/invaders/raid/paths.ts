/** The curves that raiders and bosses fly, worked out in whole numbers. */

import type { PathName } from '../format/raid';

export type Point = readonly [x: number, y: number];

/** Each path's corners from the left edge, and those by which a bonus round's squads leave. */
const CORNERS: Readonly<Record<PathName, { entry: string; exit: string }>> = {
  swoop: { entry: '-8,44 80,40 152,48 152,110 152,176 88,184 84,140', exit: '84,60 40,42 -8,42' },
  loop: {
    entry: '-8,176 80,180 164,172 172,96 96,84 76,150 128,164 136,124',
    exit: '136,60 180,42 232,42',
  },
  snake: {
    entry: '-8,42 120,42 184,44 184,100 48,100 48,164 112,172 112,132',
    exit: '112,60 70,42 -8,42',
  },
  climb: {
    entry: '-8,184 48,184 48,150 48,80 52,42 92,42',
    exit: '176,42 176,100 176,176 232,180',
  },
  cross: { entry: '-8,40 36,48 160,176 200,172 196,120 164,96', exit: '60,70 20,120 -8,124' },
};

/** A bonus round's squads fly slower, since they pass only once. */
const PIXELS_A_TICK = { entry: 3, through: 2 };
/** Curves are worked out in this many parts of a pixel. */
const FINE = 256;
const SMOOTHINGS = 4;

const between = ([x, y]: Point, [toX, toY]: Point, part: number, whole: number): Point => [
  x + Math.trunc(((toX - x) * part) / whole),
  y + Math.trunc(((toY - y) * part) / whole),
];

/** Chaikin's rule: each corner is cut off a quarter of the way along its sides. */
function cutCorners(line: readonly Point[]): Point[] {
  const cuts = line.slice(1).flatMap((to, index) => {
    const from = line[index] ?? to;
    return [between(from, to, 1, 4), between(from, to, 3, 4)];
  });
  return [...line.slice(0, 1), ...cuts, ...line.slice(-1)];
}

/** A point for each tick of flight through some corners, at an even speed. */
function trace(corners: string, speed: number): Point[] {
  let line = corners.split(' ').map((corner): Point => {
    const [x = 0, y = 0] = corner.split(',').map(Number);
    return [x * FINE, y * FINE];
  });
  for (let pass = 0; pass < SMOOTHINGS; pass++) line = cutCorners(line);

  const points: Point[] = [];
  let along = 0;
  line.slice(1).forEach((to, index) => {
    const from = line[index] ?? to;
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const length = Math.floor(Math.sqrt(dx * dx + dy * dy));
    for (; along < length; along += speed * FINE) {
      const [x, y] = between(from, to, along, length);
      points.push([Math.floor(x / FINE), Math.floor(y / FINE)]);
    }
    along -= length;
  });
  return points;
}

const TRACED = { entry: new Map<PathName, Point[]>(), through: new Map<PathName, Point[]>() };

/** Where a raider's middle is on each tick of its way in, or of its way through. */
export function pathOf(name: PathName, through: boolean): readonly Point[] {
  const traced = through ? TRACED.through : TRACED.entry;
  const known = traced.get(name);
  if (known) return known;
  const { entry, exit } = CORNERS[name];
  const points = through
    ? trace(`${entry} ${exit}`, PIXELS_A_TICK.through)
    : trace(entry, PIXELS_A_TICK.entry);
  traced.set(name, points);
  return points;
}

/** A sine wave, by Bhaskara's fraction. The period is even. */
export function sine(phase: number, period: number, amplitude: number): number {
  const half = period / 2;
  const turn = ((phase % period) + period) % period;
  const arch = (turn % half) * (half - (turn % half));
  const height = Math.round((amplitude * 16 * arch) / (5 * half * half - 4 * arch));
  return turn < half ? height : 0 - height;
}
