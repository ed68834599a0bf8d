import { Picture, sketch, type Paint } from '@/components/stage/bitmap';
import { INK, noise, shadeOf, wrap, type Ramp } from '@/components/stage/ink';

/** Which stone a pixel belongs to, and how it faces: 0 lit, 1 flat, 2 shaded, 3 a crack. */
export type Relief = (x: number, y: number) => { readonly stone: number; readonly facing: number };

function bevel(stoneAt: (x: number, y: number) => number): Relief {
  return (x, y) => {
    const stone = stoneAt(x, y);
    const ends = (dx: number, dy: number): boolean => stoneAt(x + dx, y + dy) !== stone;
    if (ends(1, 0) || ends(0, 1)) return { stone, facing: 3 };
    if (ends(0, -1) || (ends(-1, 0) && ends(0, -3))) return { stone, facing: 0 };
    return { stone, facing: ends(0, 2) || ends(2, 1) ? 2 : 1 };
  };
}

/** Irregular stones, `across` by `down` of them to a 32 pixel repeat. */
export function cobbles(across: number, down: number): Relief {
  const seeds = Array.from({ length: across * down }, (_, index) => {
    const row = Math.floor(index / across);
    const column = (index % across) + (row % 2) / 2 + noise(index, 1) * 0.6;
    return { x: (column * 32) / across, y: ((row + noise(index, 2) * 0.7) * 32) / down };
  });
  const nearest = Array.from({ length: 32 * 32 }, (_, pixel) => {
    const distances = seeds.map(({ x, y }) =>
      Math.hypot(wrap(pixel - x, 32) - 16, (wrap((pixel >> 5) - y, 32) - 16) * 1.2),
    );
    return distances.indexOf(Math.min(...distances));
  });
  return bevel((x, y) => nearest[wrap(y, 32) * 32 + wrap(x, 32)] ?? 0);
}

/** Courses of bricks that repeat every `period` pixels. */
export function courses(width: number, height: number, period = 32): Relief {
  return bevel((x, y) => {
    const row = Math.floor(wrap(y, period) / height);
    return row * 16 + Math.floor(wrap(x + ((row % 2) * width) / 2, period) / width);
  });
}

/** Brickwork in which a few bricks are darker, and all are a little pitted. */
export function brickwork(width: number, height: number, ramp: Ramp, period = 32): Picture {
  const relief = courses(width, height, period);
  return new Picture(period, period, (x, y) => {
    const { stone, facing } = relief(x, y);
    if (facing === 3) return ramp[3];
    const worn = noise(stone, 5) < 0.25 || (facing === 1 && noise(x >> 1, y) < 0.05);
    return ramp[Math.min(2, (height < 6 && facing === 2 ? 1 : facing) + Number(worn))];
  });
}

/** A mat of grass or moss whose underside hangs in tufts. */
export function turf(ramp: Ramp, shadow: string): Picture {
  return new Picture(32, 9, (x, y) => {
    const depth = Number('45665445676544565434566765445654'[x]);
    if (y > depth) return y === depth + 1 ? shadow : undefined;
    if (y === depth) return ramp[3];
    if (y === 0 || (y === 1 && noise(x) < 0.6)) return ramp[0];
    return y >= depth - 1 - (x % 2) && y > 2 ? ramp[2] : ramp[1];
  });
}

/** A strip of air, four tiles long, with small things standing along its bottom. */
export function verge(...things: readonly (readonly [Picture, number])[]): Picture {
  const strip = new Picture(64, 16);
  for (const [thing, x] of things) strip.stamp(thing, x, 16 - thing.height);
  return strip;
}

/** A pointed or round arch that fills its picture. */
export function arch(width: number, height: number, paint: Paint, pointed = false): Picture {
  const radius = width * (pointed ? 0.85 : 0.5);
  const spring = Math.sqrt(radius ** 2 - (radius - width / 2) ** 2);
  return new Picture(width, height, paint).mapped((colour, x, y) => {
    const inset = Math.min(x, width - 1 - x) + 0.5;
    return y >= spring || Math.hypot(radius - inset, spring - y - 0.5) <= radius
      ? colour
      : undefined;
  });
}

/** An arched opening in a stone frame. */
export function doorway(
  width: number,
  height: number,
  frame: Ramp,
  inside: Paint,
  pointed = false,
): Picture {
  const stones: Paint = (x, y) => (y % 5 === 4 ? frame[2] : x < width / 2 ? frame[0] : frame[1]);
  return arch(width, height, stones, pointed).stamp(
    arch(width - 6, height - 3, inside, pointed).outlined(frame[3]),
    2,
    2,
  );
}

/** A six-sided crystal, leaning by `lean` pixels at the tip. */
export function crystal(width: number, height: number, lean: number, ramp: Ramp): Picture {
  return new Picture(width + Math.abs(lean), height, (x, y) => {
    const across = x + 0.5 - width / 2 - Math.max(0, -lean) - lean * (1 - y / height);
    const half = Math.min(width / 2, 0.6 + y * 0.7);
    if (Math.abs(across) > half) return undefined;
    const facet = across / half;
    const tip = y < width * 0.75;
    return shadeOf(ramp, (facet < -0.35 ? 1 : facet < 0 ? 0 : facet < 0.5 ? 2 : 3) - Number(tip));
  });
}

/** Three crystals growing from one spot. */
export function cluster(height: number, ramp: Ramp, edge: string): Picture {
  const [girth, side] = [Math.round(height / 3) + 1, Math.round(height / 4) + 1];
  const lean = Math.round(height / 5);
  const picture = new Picture(girth + 2 * (side + lean), height + 1);
  const grow = (shard: Picture, x: number): Picture =>
    picture.stamp(shard.outlined(edge), x, height - shard.height);
  grow(crystal(girth, height, 0, ramp), side + lean - 1);
  grow(crystal(side, Math.round(height * 0.6), -lean, ramp), 1);
  return grow(
    crystal(side, Math.round(height * 0.45), lean, ramp),
    girth + side + lean - 4 - lean / 2,
  );
}

/** Overlapping clumps of leaves, each given as its centre and radius. */
export function foliage(
  picture: Picture,
  ramp: Ramp,
  clumps: readonly (readonly [number, number, number])[],
): Picture {
  for (const [cx, cy, radius] of clumps) {
    picture.oval(cx, cy, radius, radius * 0.85, (x, y) => {
      const fromLight = Math.hypot(x - cx + radius * 0.35, y - cy + radius * 0.55) / radius;
      return shadeOf(ramp, fromLight * 2.2 + noise((x + (y & 2)) >> 1, y >> 1) * 0.9 - 0.3);
    });
  }
  return picture;
}

/** Rings of faint light. */
export function halo(radius: number, colour: string): Picture {
  const picture = new Picture(radius * 2, radius * 2);
  ['12', '24', '3c'].forEach((alpha, ring) => {
    const size = radius * (1 - ring * 0.28);
    picture.oval(radius, radius, size, size, colour + alpha);
  });
  return picture;
}

export const SPIKES = sketch(`
  .
  ...k
  ..kwk
  ..kwk
  ..kwak
  ..kwak
  .kwwak
  .kwwaAk
  .kweaAk
  kwweaAk
  kwweaaAk
  kweeaaAk
  wweeaaAA
  kkkkkkkk
  prrrrrRq
  RRRRRRqq
`);

export const LAVA_SURFACE = new Picture(32, 16, (x, y) => {
  const depth = y - Math.round(2 + Math.sin((x * Math.PI) / 8));
  if (depth < 0) return '#ff9a3c55';
  const lip = 4 + Math.sin((x * Math.PI) / 16 + 1) * 1.5;
  if (depth < lip) return depth < 1 ? INK.w : depth < 3 ? INK.y : INK.o;
  return depth < lip + 3 && (x + y) % 2 ? INK.o : undefined;
});

export function lavaBody(): Picture {
  const relief = cobbles(2, 4);
  const shades = ['#ff8a26', '#f2601f', '#e0451f', INK.o];
  return new Picture(32, 32, (x, y) => shades[relief(x, y).facing]);
}
