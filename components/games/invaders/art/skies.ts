import { noise } from '@/components/stage/ink';
import { lazy } from '@/components/stage/lazy';
import type { Art } from '@/components/stage/pixel-art';
import type { Sky } from '@/lib/games/invaders/format/level';
import { FIELD } from '@/lib/games/invaders/tuning';
import { bar, clouds, disc, haze, place, skyline, stars, type Shape } from './collage';
import { INK } from './ink';
import { planet } from './planet';

export const SURROUND = { width: 720, height: FIELD.height };
const LEFT = (SURROUND.width - FIELD.width) / 2;
const RIGHT = LEFT + FIELD.width;

interface Weather {
  readonly dark: string;
  /** The light that reaches high up the sky, and the light that hugs the city. */
  readonly high: string;
  readonly low: string;
  readonly towers: string;
  bodies(): Shape;
}

/** Rings of light round a point. */
const corona = (colour: string, x: number, y: number, radius: number): Shape =>
  [14, 8, 4, 2].flatMap((out) => disc(`${colour}1c`, x, y, radius + out));

/** A bolt that wanders from the clouds down to the city. */
function lightning(from: number): Shape {
  let x = from;
  return Array.from({ length: 76 }, (_, step) => {
    x += Math.round(noise(from, step >> 1) * 3 - 1.5);
    const y = 60 + 2 * step;
    return [...bar(`${INK.blue}20`, x - 2, y, 6, 2), ...bar('#b8dcf0', x, y, step < 40 ? 2 : 1, 2)];
  }).flat();
}

/** A curtain of light that hangs in folds across the sky. */
function curtain(colour: string, y: number, fold: number): Shape {
  return [54, 30, 12].map((height) => ({
    colour: `${colour}16`,
    d: Array.from({ length: SURROUND.width / 3 }, (_, strip) => {
      const hem = y + Math.round(16 * Math.sin(strip / fold) + 7 * Math.sin(strip / 4.3));
      const tall = Math.round(height * (0.6 + 0.4 * noise(strip, y)));
      return `M${3 * strip} ${hem - tall}h3v${tall}h-3z`;
    }).join(''),
  }));
}

/** A ragged tear in the sky, lit from behind. */
function tear(from: number, lean: number): Shape {
  return Array.from({ length: 70 }, (_, step) => {
    const x = from + Math.round(step * lean + noise(from, step >> 2) * 7);
    const half = Math.round(8 * Math.sin((Math.PI * step) / 70) ** 2);
    const y = 12 + 2 * step;
    return [
      ...bar(`${INK.pink}24`, x - 2 * half - 2, y, 4 * half + 5, 2),
      ...bar('#e8b0ff', x - half, y, 2 * half + 1, 2),
      ...(half > 1 ? bar('#05010c', x - half + 2, y, 2 * half - 3, 2) : []),
    ];
  }).flat();
}

export const WEATHER: Readonly<Record<Sky, Weather>> = {
  night: {
    dark: '#070a1c',
    high: '#7a5cff',
    low: INK.pink,
    towers: '#131334',
    bodies: () => [
      ...place(planet(18, ['#120f30', '#2b1a54', '#54287a', '#8c3f94'], '#4d4486'), LEFT - 76, 26),
      ...place(planet(24, ['#0b1230', '#12294e', '#1b4a70', '#2f7a94']), RIGHT - 4, 70),
      ...place(planet(5, ['#161230', '#54364a', '#a06a52']), RIGHT + 12, 40),
    ],
  },
  dusk: {
    dark: '#1b1238',
    high: INK.pink,
    low: '#ffb020',
    towers: '#3a1c44',
    bodies: () => [
      ...corona(INK.orange, LEFT - 38, 196, 28),
      ...disc('#f0884c', LEFT - 38, 196, 28),
      ...place(planet(9, ['#2c1846', '#2c1846', '#8a5a86', '#e0b0b0']), RIGHT + 22, 34),
      ...clouds('#6a2c62', SURROUND.width, 120, 190, 5),
    ],
  },
  storm: {
    dark: '#08111a',
    high: INK.blue,
    low: INK.steel,
    towers: '#101e2c',
    bodies: () => [
      ...lightning(LEFT - 44),
      ...lightning(RIGHT + 40),
      ...clouds('#1c2e42', SURROUND.width, 50, 104, 20),
      ...clouds('#122030', SURROUND.width, 8, 70, 24),
    ],
  },
  eclipse: {
    dark: '#04100f',
    high: '#30c8a0',
    low: INK.green,
    towers: '#0a2020',
    bodies: () => [
      ...corona(INK.green, RIGHT + 38, 70, 20),
      ...disc('#b8ffe0', RIGHT + 38, 70, 21),
      ...disc('#04100f', RIGHT + 37, 71, 20),
      ...clouds('#12382f', SURROUND.width, 96, 200, 6),
    ],
  },
  aurora: {
    dark: '#040c1c',
    high: INK.blue,
    low: '#30c8a0',
    towers: '#0b1c30',
    bodies: () => [...curtain('#a98bff', 70, 17), ...curtain(INK.green, 112, 12)],
  },
  rift: {
    dark: '#0e041c',
    high: '#a040ff',
    low: INK.red,
    towers: '#200a30',
    bodies: () => [...tear(LEFT - 70, 0.5), ...tear(RIGHT + 52, -0.4)],
  },
  fire: {
    dark: '#1a050c',
    high: '#ff2a3c',
    low: '#ff8a10',
    towers: '#2e0c14',
    bodies: () => [
      ...place(planet(30, ['#22060e', '#44101a', '#7a1c22', '#b83a2a']), LEFT - 98, 4),
      ...clouds('#1a050c', SURROUND.width, 90, 176, 12),
    ],
  },
};

/** The painted surround. The field covers its middle, and a narrow window crops its sides. */
export const surroundOf = lazy((sky: Sky): Art => {
  const { width, height } = SURROUND;
  const { dark, high, low, towers, bodies } = WEATHER[sky];
  return {
    ...SURROUND,
    paths: [
      ...bar(dark, 0, 0, width, height),
      ...stars(SURROUND, 420),
      ...haze(high, width, height, 190),
      ...haze(low, width, height, 90),
      ...bodies(),
      ...haze(low, width, height, 120),
      ...skyline(width, height, 74, towers, `${high}40`),
      ...skyline(width, height, 42, '#060716', `${INK.yellow}70`),
    ],
  };
});
