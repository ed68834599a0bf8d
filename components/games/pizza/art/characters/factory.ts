import { compose, Picture, sketch } from '@/components/stage/bitmap';
import { INK } from '@/components/stage/ink';
import { loop, once, PHASES, still } from './frames';

/** A toothed wheel. Four phases turn it by one tooth. */
export function blade(radius: number, phase: number, hub: string = INK.r): Picture {
  return new Picture(2 * radius, 2 * radius, (x, y) => {
    const [u, v] = [x + 0.5 - radius, y + 0.5 - radius];
    const out = Math.hypot(u, v);
    const turn = (Math.atan2(v, u) / Math.PI + 3) * 4 - phase / 4;
    if (out > radius - 3 + (turn % 1) * 3.4) return undefined;
    if (out < radius * 0.36) return out < radius * 0.14 ? INK.y : hub;
    if (out < radius * 0.5) return INK.z;
    return out > radius - 3.5 ? INK.w : turn % 1 < 0.3 ? INK.a : INK.e;
  }).outlined();
}

const spinning = (radius: number): ReturnType<typeof loop> =>
  loop(2, ...PHASES.map((phase) => blade(radius, phase)));

export const SAW = {
  spinning: spinning(10),
  stalled: still(blade(10, 0, INK.b).reinked('wea', 'aAz')),
};

export const WHEEL = { flying: spinning(7) };

/** A dial in a striped case. The lit share of it is the time that is left. */
function dial(share: number, colour: string): Picture {
  return new Picture(18, 18, (x, y) => ((x + y) % 6 < 3 ? INK.y : INK.z))
    .oval(9, 9, 7.5, 7.5, INK.k)
    .oval(9, 9, 6.5, 6.5, (x, y) =>
      Math.atan2(8.5 - x, y - 8.5) / Math.PI + 1 < share * 2 ? colour : INK.A,
    )
    .stamp(sketch('..ww .ww wwww .ww ww'), 7, 7)
    .outlined();
}

export const SWITCH = {
  off: still(dial(1, INK.r)),
  steady: still(dial(1, INK.g).stamp(sketch('...ww w.ww www .w').outlined(), 6, 7)),
  runningOut: once(8, ...[6, 5, 4, 3, 2, 1].map((left) => dial(left / 7, INK.o))),
};

/** Rolled down by some pixels, out of 48. */
function shutter(drop: number, lamp: string): Picture {
  const slats = new Picture(12, drop, (x, y) => {
    const up = drop - 1 - y;
    if (up < 5) return (x + up) % 6 < 3 ? INK.y : INK.z;
    return [INK.z, INK.a, INK.a, INK.e][up % 4];
  });
  const drum = new Picture(16, 5, (x, y) => (x > 4 && x < 11 && y % 4 ? lamp : y ? INK.A : INK.e));
  return compose(18, 48, [slats.outlined(), 2, -1], [drum.outlined(), 0, 0]);
}

export const SHUTTER = {
  shut: still(shutter(48, INK.r)),
  open: once(2, ...[34, 22, 12, 8].map((drop) => shutter(drop, INK.l))),
};
