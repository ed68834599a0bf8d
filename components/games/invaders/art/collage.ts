import { noise } from '@/components/stage/ink';
import type { Art } from '@/components/stage/pixel-art';
import type { Size } from '@/components/stage/viewport';
import { INK } from './ink';

/** Shapes for the still pictures. Each is a list of paths on whole pixels, the first at the back. */
export type Shape = Art['paths'];

const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h-${width}z`;

export function bar(colour: string, x: number, y: number, width: number, height: number): Shape {
  return [{ colour, d: box(x, y, width, height) }];
}

export function disc(colour: string, x: number, y: number, radius: number): Shape {
  const rows = Array.from({ length: 2 * radius }, (_, row) => {
    const half = Math.round(Math.sqrt(radius ** 2 - (row + 0.5 - radius) ** 2));
    return box(x - half, y - radius + row, 2 * half, 1);
  });
  return [{ colour, d: rows.join('') }];
}

/** Flat-bottomed clouds, `thick` pixels high, whose bottoms lie between two lines. */
export function clouds(
  colour: string,
  width: number,
  from: number,
  to: number,
  thick: number,
): Shape {
  let d = '';
  for (let x = 0; x < width; x += 26) {
    const y = Math.round(from + noise(x, from) * (to - from));
    for (let row = 0; row < thick; row += 2) {
      const half = Math.round(32 * Math.sqrt(1 - row / thick) - noise(x, row) * 7);
      d += box(x - half, y - row, 2 * half, 2);
    }
  }
  return [{ colour, d }];
}

/** Art with its top left corner at a point. */
export function place({ paths }: Art, x: number, y: number): Shape {
  const move = (_: string, left: string, top: string): string =>
    `M${Number(left) + x} ${Number(top) + y}`;
  return paths.map(({ colour, d }) => ({ colour, d: d.replace(/M(-?\d+) (-?\d+)/g, move) }));
}

export function stars({ width, height }: Size, count: number): Shape {
  return [`${INK.white}28`, `${INK.blue}40`, `${INK.white}60`].map((colour, shade) => ({
    colour,
    d: Array.from({ length: Math.round(count / 3) }, (_, star) =>
      box(
        Math.floor(noise(star, shade) * width),
        Math.floor(noise(shade + 9, star) * height),
        1,
        1,
      ),
    ).join(''),
  }));
}

/** Light that thickens in steps down to the line `y`. */
export function haze(colour: string, width: number, y: number, height: number): Shape {
  return [1, 0.72, 0.5, 0.32, 0.18, 0.08].flatMap((share) => {
    const reach = Math.round(height * share);
    return bar(`${colour}09`, 0, y - reach, width, reach);
  });
}

/** Towers with lit windows, standing on the line `y`. */
export function skyline(
  width: number,
  y: number,
  tallest: number,
  wall: string,
  light: string,
): Shape {
  let [walls, windows] = ['', ''];
  for (let x = 0; x < width;) {
    const wide = Math.min(width - x, 7 + 3 * Math.floor(noise(x, tallest) * 4));
    const tall = Math.round(tallest * (0.25 + 0.75 * noise(tallest, x) ** 2));
    walls += box(x, y - tall, wide, tall);
    if (noise(x, 3) < 0.3) walls += box(x + (wide >> 1), y - tall - 5, 1, 5);
    for (let top = y - tall + 2; top < y - 2; top += 4) {
      for (let left = x + 2; left < x + wide - 1; left += 3) {
        if (noise(left, top) < 0.3) windows += box(left, top, 1, 2);
      }
    }
    x += wide;
  }
  return [
    { colour: wall, d: walls },
    { colour: light, d: windows },
  ];
}
