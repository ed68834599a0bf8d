import { Picture, sketch } from '@/components/stage/bitmap';
import { noise, shadeOf } from '@/components/stage/ink';
import { arch } from '../tiles/materials';

/** Stamps a motif so that it carries on round the sides of a layer. */
export function around(layer: Picture, motif: Picture, x: number, y: number): Picture {
  for (const turn of [-1, 0, 1]) layer.stamp(motif, x + turn * layer.width, y);
  return layer;
}

/** A wave between -1 and 1 that repeats every `period` pixels. `jagged` makes peaks of it. */
export function swell(x: number, period: number, seed: number, jagged = false): number {
  return [2, 5, 11, 23].reduce((sum, cycles, octave) => {
    const wave = Math.sin((x / period) * cycles * 2 * Math.PI + noise(seed, octave) * 7);
    return sum + (jagged ? Math.asin(wave) / 1.57 : wave) * 0.55 * 0.45 ** octave;
  }, 0);
}

/** Fills a layer below a skyline, with a lit rim on the slopes that face left. */
export function ridge(
  layer: Picture,
  skyline: (x: number) => number,
  rim: string,
  body: string,
): Picture {
  for (let x = 0; x < layer.width; x++) {
    const top = Math.round(skyline(x));
    const rise = Math.round((skyline(x - 4) - skyline(x + 2)) * 1.5);
    layer.box(x, top, 1, layer.height, body).box(x, top, 1, Math.max(1, rise), rim);
  }
  return layer;
}

/** A long flat-bottomed cloud, lit from below. */
export function cloud(width: number, body: string, lit: string): Picture {
  const picture = new Picture(width, 20);
  for (let x = 12; x < width - 10; x += 9) {
    const rise = 2 + Math.sin((x / width) * Math.PI) ** 2 * (4 + noise(x, width) * 9);
    picture.oval(x, 16, 11, rise, body);
  }
  return picture
    .mapped((colour, x, y) => (y > 16 ? undefined : y > 14 - ((x >> 3) % 3 ? 0 : 1) ? lit : colour))
    .box(width * 0.3, 18, Math.round(width * 0.5), 1, lit);
}

export function stars(layer: Picture, count: number, height: number, colour: string): Picture {
  for (let star = 0; star < count; star++) {
    const [x, y] = [noise(star, 8) * layer.width, noise(star, 9) * height];
    layer.box(x, y, 1, 1, colour);
    if (star % 9 === 0) layer.box(x - 1, y, 3, 1, colour).box(x, y - 1, 1, 3, colour);
  }
  return layer;
}

/** The lit side, the body and the windows of a building in silhouette. */
export type Tones = readonly [lit: string, body: string, window: string];

/** A round tower under a tall pointed roof. */
export function tower(width: number, height: number, [lit, body, window]: Tones): Picture {
  const [eaves, middle] = [Math.round(width * 1.6), width / 2 + 2];
  const picture = new Picture(width + 4, height)
    .polygon(
      `${middle},0 ${middle + width / 5},${eaves * 0.6} ${width + 4},${eaves} 0,${eaves} ${middle - width / 5},${eaves * 0.6}`,
      (x) => (x < middle - 1 ? lit : body),
    )
    .box(2, eaves, width, height, (x, y) => (x < 2 + width / 5 && y > eaves + 1 ? lit : body));
  const slit = arch(width > 14 ? 4 : 2, width > 14 ? 8 : 4, window);
  for (let y = eaves + 4; y < height - 12; y += width + 12) {
    picture.stamp(slit, middle - slit.width / 2, y);
    picture.box(1, y + slit.height + 4, width + 2, 2, (_, v) => (v % 2 ? lit : body));
  }
  return picture;
}

/** The Demon King's horned keep, 64 pixels square. */
export function keep(tones: Tones): Picture {
  const [, body, window] = tones;
  const half = new Picture(32, 64)
    .box(6, 44, 26, 20, (x, y) => (y > 45 || x % 4 < 2 ? body : undefined))
    .polygon('19,2 20,10 26,14 32,14 32,64 23,64 23,20 17,12', body)
    .stamp(sketch('x xxx .xxx', { x: window }), 26, 21)
    .stamp(arch(8, 12, window, true), 28, 50);
  return half
    .unfolded()
    .stamp(tower(8, 48, tones), 10, 18)
    .stamp(tower(8, 52, tones), 43, 14)
    .stamp(tower(6, 32, tones), 1, 32)
    .stamp(tower(6, 34, tones), 54, 30);
}

/** A gabled town house with some windows lit. */
export function house(width: number, height: number, seed: number, tones: Tones): Picture {
  const [lit, body, window] = tones;
  const pitch = Math.round(width * 0.4);
  const hip = noise(seed, 3) < 0.5 ? width / 2 : 7;
  const picture = new Picture(width, height)
    .box(width - 11, 1, 4, pitch, body)
    .box(width - 12, 0, 6, 2, lit)
    .box(2, pitch + 4, width - 4, height, (x, y) => (x < 4 && y > pitch + 6 ? lit : body))
    .polygon(`${hip},4 ${width - hip},4 ${width},${pitch + 5} 0,${pitch + 5}`, (_, y) =>
      y % 3 ? lit : body,
    );
  const panes = Math.floor((width - 8) / 9);
  for (let y = pitch + 10; y < Math.min(height - 8, pitch + 56); y += 14) {
    for (let pane = 0; pane < panes; pane++) {
      const x = Math.round((width - panes * 9) / 2) + 2 + pane * 9;
      const glass = noise(seed + pane * 31, y) < 0.35 ? window : lit;
      picture.box(x, y, 5, 7, (u, v) => (u === x + 2 || v === y + 3 ? undefined : glass));
    }
  }
  return picture;
}

/** Thins the top `depth` rows of a layer away to nothing. */
export function fadeTop(layer: Picture, depth: number): Picture {
  const alphas = ['14', '30', '50', '78', 'a0', 'c0', 'e0'];
  return layer.mapped((colour, _, y) => colour + (alphas[Math.floor((y / depth) * 7)] ?? ''));
}

/** A world's sky from top to bottom, and its layers from back to front, each with its depth. */
export interface Scenery {
  readonly sky: readonly string[];
  readonly layers: readonly (readonly [Picture, number])[];
}

export function sun(radius: number): Picture {
  return new Picture(radius * 2, radius * 2).oval(radius, radius, radius, radius, (_, y) =>
    shadeOf(['#ffeeb0', '#ffdc94', '#ffc47e', '#ffac72'], (y / radius) * 2.4),
  );
}
