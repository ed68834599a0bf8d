import type { Animation } from '@/components/stage/animation';
import { Picture } from '@/components/stage/bitmap';
import { mix, noise } from '@/components/stage/ink';
import { lazy } from '@/components/stage/lazy';
import type { ByState } from '@/lib/engine/chart-names';
import { classicHoleChart } from '@/machines/games/runner/classic-hole';
import type { holeChart } from '@/machines/games/runner/hole';
import { once } from './frames';
import { GOLD, TILE, type Scheme } from './schemes';
import { brickwork } from './tiles';

/** The room above a hole for flying chips. */
const SKY = 12;
const CHIPS = 9;
/** At 3 ticks a frame, it lasts as long as a classic hole is `open`. */
const FUSE = { steps: 12, framesAStep: 11 };

/** A hole with some of its brick still there, or back again. */
function hole(scheme: Scheme, stands: (x: number, y: number) => boolean): Picture {
  const bricks = brickwork(scheme, TILE, TILE);
  const ghost = mix(scheme.gloom, scheme.brick[2], 0.22);
  const cell = new Picture(TILE, TILE, (x, y) => {
    if (!stands(x, y)) return y % 4 === 3 && x % 2 === 0 ? ghost : scheme.gloom;
    const raw = !stands(x, y - 1) || !stands(x - 1, y) || !stands(x + 1, y);
    return raw ? scheme.brick[0] : bricks.at(x, y);
  });
  return new Picture(TILE, TILE + SKY).stamp(cell, 0, SKY);
}

function crumbling(scheme: Scheme, step: number): Picture {
  const depth = (x: number): number => 7 + step * 4 - Math.abs(x - 7.5) * 0.7 + noise(x >> 1) * 2;
  const picture = hole(scheme, (x, y) => y > depth(x));
  for (let chip = 0; chip < CHIPS; chip++) {
    const x = 7 + (chip - 4) * (0.6 + step * 0.25);
    const y = SKY - (step + 1) * (2.5 + noise(chip) * 2.5) + step * step * 0.75;
    const size = step < 4 && chip % 2 ? 2 : 1;
    picture.box(x, y, size, size, scheme.brick[chip % 3] ?? scheme.gloom);
  }
  return picture;
}

/** Courses of brick close in from both sides like teeth. */
function regrowing(scheme: Scheme, reach: number): Picture {
  return hole(scheme, (x, y) => {
    const tooth = (y >> 2) & 1 ? 2 : 0;
    return x < reach - tooth || x >= TILE - reach + 2 - tooth;
  });
}

/** An open hole, with a fuse round its rim that burns down clockwise. `left` is from 0 to 1. */
function fused(scheme: Scheme, left: number): Picture {
  const middle = (TILE - 1) / 2;
  return hole(scheme, () => false).box(1, SKY + 1, TILE - 2, TILE - 2, (x, y) => {
    const [across, down] = [x - middle, y - SKY - middle];
    const isRim = Math.max(Math.abs(across), Math.abs(down)) > middle - 2;
    const ahead = 0.5 + Math.atan2(across, down) / (2 * Math.PI);
    if (!isRim || ahead > left) return undefined;
    return left - ahead < 0.05 ? GOLD[0] : mix(scheme.brick[0], scheme.brick[1], 0.35);
  });
}

export const holePoses = lazy((scheme: Scheme): ByState<typeof holeChart, Animation> => {
  const opening = [0, 1, 2, 3, 4, 5].map((step) => crumbling(scheme, step));
  const closing = [2, 3, 4, 5].map((reach) => regrowing(scheme, reach));
  const shutting = [6, 7, 8].map((reach) => regrowing(scheme, reach));
  return {
    open: once(3, [...opening, hole(scheme, () => false)]),
    warning: once(12, closing),
    filling: once(4, shutting),
  };
});

/** A classic dig is slower, and the brick is not gone until it ends. */
export const classicHolePoses = lazy(
  (scheme: Scheme): ByState<typeof classicHoleChart, Animation> => {
    const crumbs = (steps: readonly number[]): Picture[] =>
      steps.map((step) => crumbling(scheme, step));
    const fuse = Array.from({ length: FUSE.steps }, (_, step) =>
      Array<Picture>(FUSE.framesAStep).fill(fused(scheme, 1 - step / FUSE.steps)),
    ).flat();
    return {
      shallow: once(4, crumbs([-1, -0.5, 0, 0.5, 1, 1.5])),
      deep: once(3, crumbs([2, 3])),
      open: once(3, [...crumbs([4, 5]), ...fuse]),
      warning: once(
        16,
        [2, 3, 4, 5].map((reach) => regrowing(scheme, reach)),
      ),
      filling: once(
        5,
        [6, 7, 8].map((reach) => regrowing(scheme, reach)),
      ),
    };
  },
);
