/** Outlines as SVG path data, and the props that several scenes share. All run clockwise, so they merge. */

import type { Art } from '@/components/stage/pixel-art';

export type Shape = Art['paths'][number];

const tenths = (length: number): number => Math.round(length * 10) / 10;

export const rect = (x: number, y: number, width: number, height: number): string =>
  `M${tenths(x)} ${tenths(y)}h${width}v${height}h${-width}z`;

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${tenths(x - across)} ${tenths(y)}a${across} ${down} 0 1 1 0 .1z`;

export const fill = (colour: string, ...outlines: string[]): Shape => ({
  colour,
  d: outlines.join(''),
});

export const stroke = (colour: string, pen: number, ...lines: string[]): Shape => ({
  ...fill(colour, ...lines),
  pen,
});

export const repeat = (count: number, outline: (place: number) => string): string =>
  Array.from({ length: count }, (_, place) => outline(place)).join('');

/** From 0 up to 1. It looks random, and is the same every time. */
export const scatter = (place: number, salt = 0): number =>
  Math.abs(Math.sin(place * 12.9898 + salt * 78.233) * 43758.5453) % 1;

/** One of the level's colours, thinned with its background. */
export const tint = (share: number, colour = 'ink'): string =>
  `color-mix(in srgb, var(--${colour}) ${share}%, var(--paper))`;

export const scene = (width: number, height: number, ...paths: (Shape | Shape[])[]): Art => ({
  width,
  height,
  paths: paths.flat(),
});

/** A sky of level stripes, each from its top to the foot of the scene. */
export const bands = (height: number, tops: Record<number, string>): Shape[] =>
  Object.entries(tops).map(([top, colour]) => fill(colour, rect(0, +top, 800, height - +top)));

export const cloud = (x: number, y: number, size: number): string =>
  oval(x, y, 5 * size, 1.3 * size) +
  oval(x - 1.8 * size, y - size, 1.7 * size) +
  oval(x + 0.8 * size, y - 1.5 * size, 2.3 * size);

export const birds = (x: number, y: number): string =>
  repeat(3, (bird) => `M${x + bird * 28} ${y + ((bird * 17) % 26)}q6-7 10 0q4-7 10 0`);

export const stars = (count: number, width: number, height: number): string =>
  repeat(count, (star) => {
    const size = star % 5 === 0 ? 3 : 2;
    return rect(scatter(star) * width, scatter(star, 1) * height, size, size);
  });

export const sparkle = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}`;

export const balloon = (x: number, y: number, r: number, colour: string): Shape[] => {
  const envelope = (half: number): string =>
    `M${x - half} ${y}a${half} ${r} 0 0 1 ${2 * half} 0q0 ${r * 0.7} ${-half} ${r * 1.6}q${-half} ${-r * 0.9} ${-half} ${-r * 1.6}`;
  return [
    fill(colour, envelope(r)),
    fill('#fff6e5', envelope(r * 0.4)),
    fill('#b08a74', rect(x - r * 0.2, y + r * 1.6, r * 0.4, r * 0.32)),
  ];
};

export const bee = (x: number, y: number): Shape[] => [
  fill('#ffffffcc', oval(x - 4, y - 11, 4, 7), oval(x + 4, y - 11, 4, 7)),
  fill('#f7c531', oval(x, y, 12, 9)),
  stroke('#3b2a12', 3, `M${x - 4} ${y - 7}v14m7 0v-14m5 5h.1`),
];

export const flower = (x: number, y: number, r: number, colour: string): Shape[] => [
  stroke('#93c58f', r / 4, `M${x} ${y}q${-r / 2} ${2 * r} 0 ${5 * r}m0 ${-2 * r}l${r} ${-r}`),
  fill(
    colour,
    repeat(6, (petal) => {
      const turn = (petal * Math.PI) / 3;
      return oval(x + Math.cos(turn) * r * 0.65, y + Math.sin(turn) * r * 0.65, r * 0.42);
    }),
  ),
  fill('#ffe9a8', oval(x, y, r * 0.35)),
];
