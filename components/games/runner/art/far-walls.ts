/** What each wing has behind its floors. None of it is as bright as the dimmest thing underfoot. */

import { Picture } from '@/components/stage/bitmap';
import { mix, noise } from '@/components/stage/ink';
import { STEEL, type Scheme } from './schemes';

const [WIDTH, HEIGHT] = [144, 96];

/** The wall's colour with some share of light on it. */
type Tint = (share: number) => string;

function tiled(width: number, height: number, draw: (x: number, y: number) => void): void {
  for (let x = 0; x < WIDTH; x += width) for (let y = 0; y < HEIGHT; y += height) draw(x, y);
}

const PAINTERS = {
  boxes: (wall, tint) =>
    tiled(24, 12, (x, y) => {
      const isMissing = noise(x, y) < 0.08;
      wall.box(x + 1, y + 1, 22, 10, isMissing ? mix(tint(0), '#000000', 0.2) : tint(0.04));
      if (isMissing) return;
      wall.box(x + 4, y + 4, 6, 2, tint(0.09)).box(x + 17, y + 4, 2, 2, tint(0.13));
      wall.box(x + 17, y + 6, 1, 2, tint(0.13));
    }),
  strata(wall, tint) {
    wall.box(0, 0, WIDTH, HEIGHT, (x, y) => {
      const turn = (2 * Math.PI * x) / WIDTH;
      const depth = (y + HEIGHT + Math.round(5 * Math.sin(turn) + 2 * Math.sin(3 * turn))) % HEIGHT;
      if (noise(x, y) < 0.015) return tint(0.16);
      return tint(depth % 12 === 0 ? 0 : 0.03 + 0.06 * noise(Math.floor(depth / 12), 7));
    });
  },
  pipes(wall, tint) {
    tiled(WIDTH, 48, (_, y) =>
      wall.box(0, y + 20, WIDTH, 6, tint(0.06)).box(0, y + 21, WIDTH, 1, tint(0.11)),
    );
    tiled(36, HEIGHT, (x) => {
      const thick = 6 + Math.floor(noise(x, 1) * 8);
      wall.box(x + 8, 0, thick, HEIGHT, tint(0.08)).box(x + 9, 0, 2, HEIGHT, tint(0.14));
      for (const y of [8, 56]) wall.box(x + 6, y + (x % 24), thick + 4, 3, tint(0.17));
    });
  },
  bunks: (wall, tint) =>
    tiled(48, 24, (x, y) => {
      wall.box(x + 2, y, 2, 24, tint(0.09)).box(x + 40, y, 2, 24, tint(0.09));
      wall.box(x + 4, y + 16, 36, 2, tint(0.09)).box(x + 5, y + 12, 8, 4, tint(0.13));
      if (noise(x, y) < 0.7) wall.box(x + 14, y + 12, 25, 4, tint(0.06));
    }),
  panels: (wall, tint) =>
    tiled(36, 48, (x, y) => {
      wall.box(x + 3, y + 4, 30, 40, tint(0.11)).box(x + 4, y + 5, 28, 38, tint(0.04));
      wall.oval(x + 18, y + 24, 8, 12, tint(0.13)).oval(x + 18, y + 24, 7, 11, tint(0.02));
      wall.oval(x + 18, y + 21, 3, 3, tint(0.1)).box(x + 14, y + 26, 9, 6, tint(0.1));
    }),
  circuits: (wall, tint) =>
    tiled(12, 12, (x, y) => {
      const luck = noise(x, y);
      if (luck < 0.45) wall.box(x, y + 5, 12, 1, tint(0.12));
      else if (luck < 0.75) wall.box(x + 5, y, 1, 12, tint(0.12));
      else if (luck < 0.9)
        wall.box(x + 3, y + 3, 5, 5, tint(0.22)).box(x + 4, y + 4, 3, 3, tint(0));
    }),
} satisfies Record<string, (wall: Picture, tint: Tint) => void>;

export function farWall({ gloom, brick, backdrop }: Scheme): Picture {
  const wall = new Picture(WIDTH, HEIGHT, gloom);
  PAINTERS[backdrop ?? 'boxes'](wall, (share) => mix(gloom, mix(brick[1], STEEL[1], 0.6), share));
  return wall;
}
