import { Picture, sketch, type Part, type Point } from '@/components/stage/bitmap';
import { INK, mix } from '@/components/stage/ink';
import type { Build } from './builds';
import { TILE } from './schemes';

/** The room round a figure's cell, for tails, tools and dangling feet. */
const ROOM = 6;
/** How far a figure's picture reaches below its cell, outline included. */
export const OVERHANG = ROOM + 1;

type Pair = readonly [far: Point, near: Point];

/** Where the parts of a body are, in pixels from the top left of its cell. */
export interface Stance {
  readonly view?: 'side' | 'back' | 'startled';
  readonly hands: Pair;
  readonly feet: Pair;
  /** How far the trunk is moved across and down. */
  readonly lean?: Point;
  /** How far the tip of a tail is lowered. */
  readonly wag?: number;
  /** On the ground, where a beast's hands are its forefeet. */
  readonly afoot?: boolean;
  readonly tool?: Part;
}

const TREADS = [
  sketch('.eAeeAeeAeeAe. ezzzzzzzzzzzzA Azyzzyzzyzzyze .eeAeeAeeAeeA.'),
  sketch('.AeeAeeAeeAee. Azzzzzzzzzzzze ezyzzyzzyzzyzA .eAeeAeeAeeAe.'),
] as const;

/** Draws a character in a stance. `beat` is the frame's place in its animation. */
export function pose(build: Build, stance: Stance, beat = 0): Picture {
  const { view = 'side', hands, feet, lean: [dx, dy] = [0, 0], wag = 0, afoot, tool } = stance;
  const picture = new Picture(TILE + 2 * ROOM, TILE + 2 * ROOM);
  const at = ([x, y]: Point): Point => [x + ROOM, y + ROOM];
  const stamp = (part: Picture, x: number, y: number): Picture =>
    picture.stamp(part, ...at([x, y]));
  const fromBehind = view === 'back';
  const prowling = build.gait === 'fourLegs' && !fromBehind;

  function limb(side: 0 | 1, kind: 'arm' | 'leg', root: Point, end: Point): void {
    const shade = (ink: string): string => (side || fromBehind ? ink : mix(ink, INK.k, 0.3));
    const [length, tip] = kind === 'arm' ? [build.sleeve, build.hand] : [build.leg, build.foot];
    picture.line(at([root[0] + dx, root[1] + dy]), at(end), shade(length), 2);
    const [x, y] = at(end);
    if (kind === 'arm') picture.box(x, y, 2, 2, shade(tip));
    else picture.box(x, y + 1, fromBehind ? 2 : 3, 1, shade(tip));
  }

  function arm(side: 0 | 1): void {
    const [x, y] = feet[side ? 0 : 1];
    if (prowling && afoot) limb(side, 'leg', [8, 10], [9 + (x - 7) * 0.7, y]);
    else if (build.gait !== 'treads' || !afoot) limb(side, 'arm', [side ? 5 : 9, 8], hands[side]);
  }

  function leg(side: 0 | 1): void {
    const [x, y] = feet[side];
    if (prowling) limb(side, 'leg', [3, 10], [3 + (x - 7) * 0.7, y]);
    else limb(side, 'leg', [side ? 6 : 8, 11], [x, y]);
  }

  if (build.tail) {
    picture.line(at([5 + dx, 11 + dy]), at([1 + dx, 10 + dy]), build.tail);
    picture.line(at([1 + dx, 10 + dy]), at([dx - wag / 2, 7 + dy + wag]), build.tail);
    picture.box(...at([dx - wag / 2, 6 + dy + wag]), 1, 2, INK.w);
  }
  // A raised arm passes behind the head, so that it never hides the face.
  const armInFront = !fromBehind && hands[1][1] - dy > 6;
  arm(0);
  if (!armInFront) arm(1);
  if (build.gait === 'treads') stamp(TREADS[beat % 2 ? 1 : 0], 1 + dx, afoot ? 12 : 12 + dy);
  else for (const side of [0, 1] as const) leg(side);
  stamp(build[view], dx, dy - 2);
  if (tool) stamp(...tool);
  if (armInFront) arm(1);
  return picture.outlined(INK.k);
}
