import { pixelArt, type Art } from '@/components/stage/pixel-art';
import { INK } from './ink';

const DITHER = [0, 0.5, 0.75, 0.25];

/** A globe lit from the upper right, in shades from dark to light, with an optional tilted ring. */
export function planet(radius: number, shades: readonly string[], ring?: string): Art {
  const reach = radius * 2;
  const pixel = (x: number, y: number): string => {
    const across = y + x * 0.35;
    const orbit = Math.hypot(x, across * 4) / radius;
    const depth = radius ** 2 - x ** 2 - y ** 2;
    const inRing = orbit > 1.35 && orbit < 1.9 && Math.abs(orbit - 1.66) > 0.04;
    if (ring && inRing && (depth <= 0 || across > 0)) return 'r';
    if (depth <= 0) return '.';
    const light =
      (x * 0.6 - y * 0.5 + Math.sqrt(depth) * 0.55) / radius + Math.sin(across * 0.7) * 0.07;
    const shade = Math.floor(light * (shades.length - 1) + (DITHER[(x & 1) + 2 * (y & 1)] ?? 0));
    return String(Math.max(0, Math.min(shades.length - 1, shade)));
  };
  const span = Array.from({ length: 2 * reach }, (_, index) => index - reach);
  const palette = { ...Object.fromEntries(shades.entries()), r: ring ?? INK.black };
  return pixelArt(
    palette,
    span.map((y) => span.map((x) => pixel(x, y)).join('')),
  );
}
