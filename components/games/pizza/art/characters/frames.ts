import { compose, Picture, sketch } from '@/components/stage/bitmap';
import { INK } from '@/components/stage/ink';
import type { Animation } from '@/components/stage/animation';

export function loop(ticksPerFrame: number, ...pictures: readonly Picture[]): Animation {
  const [first, ...rest] = pictures.map((picture) => picture.art());
  if (!first) throw new Error('An animation needs a frame');
  return { frames: [first, ...rest], ticksPerFrame };
}

export function once(ticksPerFrame: number, ...pictures: readonly Picture[]): Animation {
  return { ...loop(ticksPerFrame, ...pictures), once: true };
}

export function still(picture: Picture): Animation {
  return once(1, picture);
}

/** Four quarter turns. */
export function tumble(picture: Picture): Picture[] {
  const half = picture.flipped().mirrored();
  return [picture, picture.turned(), half, half.turned()];
}

/** Moved sideways, keeping the anchor where it was. */
export function nudge(picture: Picture, dx: number): Picture {
  return compose(picture.width + 4, picture.height, [picture, 2 + dx, 0]);
}

export const STAR = sketch('.y. ywy .y.').outlined();

/** Three frames of stars circling a head that is `dx` right of centre and `dy` below the top. */
export function seeingStars(picture: Picture, dx = 0, dy = 0, radius = 6): Picture[] {
  return [0, 1, 2].map((frame) => {
    const result = compose(picture.width + 12, picture.height + 7, [picture, 6, 7]);
    for (const star of [0, 1, 2]) {
      const angle = ((star + frame / 3) * 2 * Math.PI) / 3;
      const x = result.width / 2 + dx - 2.5 + Math.cos(angle) * radius;
      result.stamp(STAR, x, dy + 2 + Math.sin(angle) * 2);
    }
    return result;
  });
}

/** A ring of smoke balls. */
export function puff(radius: number, size: number): Picture {
  const picture = new Picture(26, 18);
  for (let index = 0; index < 6; index++) {
    const angle = (index * Math.PI) / 3 + radius;
    const [x, y] = [13 + Math.cos(angle) * radius, 10 + Math.sin(angle) * radius * 0.6];
    picture.ball(x, y, size, size, [INK.w, INK.m, INK.v, INK.V]);
  }
  return picture;
}

/** A tongue of fire that stands on its bottom row. Four phases make a loop. */
export function flame(width: number, height: number, phase: number): Picture {
  return new Picture(width, height, (x, y) => {
    const rise = (height - y) / height;
    const ripple = Math.sin(y * 0.7 + (phase * Math.PI) / 2);
    const girth = Math.min(1, 0.5 + rise * 3, Math.sqrt(1.04 - rise) * 1.5) * (0.9 + ripple * 0.1);
    const sway = Math.sin(y * 0.45 + (phase * Math.PI) / 2) * rise * 1.2;
    const off = Math.abs(x + 0.5 - width / 2 - sway) / ((girth * width) / 2);
    if (off > 1) return undefined;
    const cold = off + rise * rise * 0.55;
    return cold < 0.35 ? INK.w : cold < 0.62 ? INK.y : cold < 0.92 ? INK.o : INK.r;
  });
}

export const PHASES = [0, 1, 2, 3] as const;
