import { pixelArt, type Art } from '@/components/stage/pixel-art';
import { BUNKER, CEILING, FIELD, GROUND } from '@/lib/games/invaders/tuning';
import { bar, haze, place, skyline, stars } from './collage';
import { BANDS, INK } from './ink';

/** Stars keep clear of the HUD and the bunkers, where they would pass for stray pixels. */
const STARRY = { width: FIELD.width, height: BUNKER.y - CEILING };

/** What is behind the action: stars, the tint of each band, and the ground. */
export const SKY: Art = {
  ...FIELD,
  paths: [
    ...place({ ...STARRY, paths: stars(STARRY, 45) }, 0, CEILING),
    ...BANDS.flatMap(({ top, bottom, colour }) =>
      bar(`${colour}08`, 0, top, FIELD.width, bottom - top),
    ),
    ...haze(INK.green, FIELD.width, GROUND, 16),
    ...skyline(FIELD.width, GROUND, 11, INK.black, `${INK.green}50`),
    ...bar(`${INK.green}30`, 0, GROUND - 1, FIELD.width, 3),
    ...bar(INK.green, 0, GROUND, FIELD.width, 1),
  ],
};

const DITHER = [0, 0.5, 0.75, 0.25];

/** A globe lit from the upper right, in shades from dark to light, with an optional tilted ring. */
function planet(radius: number, shades: readonly string[], ring?: string): Art {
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

const WIDE = { width: 720, height: FIELD.height };
const LEFT = (WIDE.width - FIELD.width) / 2;
const RIGHT = LEFT + FIELD.width;

/** The painted surround. The field covers its middle, and a narrow window crops its sides. */
export const SURROUND: Art = {
  ...WIDE,
  paths: [
    ...bar('#070a1c', 0, 0, WIDE.width, WIDE.height),
    ...stars(WIDE, 420),
    ...haze('#7a5cff', WIDE.width, WIDE.height, 190),
    ...haze(INK.pink, WIDE.width, WIDE.height, 90),
    ...place(planet(18, ['#120f30', '#2b1a54', '#54287a', '#8c3f94'], '#4d4486'), LEFT - 76, 26),
    ...place(planet(24, ['#0b1230', '#12294e', '#1b4a70', '#2f7a94']), RIGHT - 4, 70),
    ...place(planet(5, ['#161230', '#54364a', '#a06a52']), RIGHT + 12, 40),
    ...skyline(WIDE.width, WIDE.height, 74, '#131334', `${INK.blue}30`),
    ...skyline(WIDE.width, WIDE.height, 42, '#060716', `${INK.yellow}70`),
  ],
};
