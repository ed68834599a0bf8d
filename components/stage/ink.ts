/** The palette that sketches are drawn in. Each row of letters is a ramp from light to dark. */
// prettier-ignore
export const INK = {
  k: '#1f1028',
  w: '#fff8e7', W: '#d9bfb4',
  s: '#ffcd9c', S: '#e08f6a',
  p: '#ff8a6b', r: '#e83b3b', R: '#a8233f', q: '#651a3b',
  y: '#ffe96b', o: '#ffb02e', O: '#e8701e',
  t: '#dfa362', n: '#a8653f', N: '#663835',
  l: '#c2ee62', g: '#63bd48', G: '#2c7d4e', h: '#1e4a45',
  c: '#a0f5ec', b: '#41b0e0', B: '#2f68bd', d: '#2a3878',
  m: '#e9adff', v: '#b068e8', V: '#763cb5', u: '#45256f',
  e: '#ccd3e6', a: '#8f93b5', A: '#5b587f', z: '#383152',
} as const;

/** Four shades of one material, from light to dark. */
export type Ramp = readonly [string, string, string, string];

export const RED: Ramp = [INK.p, INK.r, INK.R, INK.q];
export const VIOLET: Ramp = [INK.m, INK.v, INK.V, INK.u];

/** The shade at a step down a ramp, which stops at either end. */
export function shadeOf(ramp: readonly string[], step: number): string {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.floor(step)))] ?? INK.k;
}

/** Blends two `#rrggbb` colours: a `share` of 0 is all `from`, and 1 all `to`. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [a = 0, b = 0] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * share);
  });
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** A number from 0 up to 1 that looks random but depends only on its arguments. */
export function noise(x: number, y = 0): number {
  let hash = Math.imul(x + 71, 0x27d4eb2d) ^ Math.imul(y + 113, 0x165667b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}
