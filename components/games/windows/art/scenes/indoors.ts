import type { Art } from '@/components/stage/pixel-art';
import {
  bee,
  cloud,
  fill,
  oval,
  rect,
  repeat,
  scatter,
  scene,
  sparkle,
  stroke,
  type Shape,
} from './shapes';

export const kitchen = (): Art =>
  scene(
    800,
    480,
    fill('#fff8dc', rect(0, 0, 800, 480)),
    fill(
      '#fdf1c6',
      repeat(20, (stripe) => rect(stripe * 40, 0, 20, 266)),
    ),
    fill('#f8eabc', rect(0, 266, 800, 214)),
    stroke(
      '#fff8dc',
      2,
      repeat(20, (tile) => `M${tile * 40} 270V480`),
      repeat(5, (row) => `M0 ${310 + row * 40}H800`),
    ),
    fill(
      '#dfc08a',
      rect(0, 264, 800, 6),
      rect(30, 58, 250, 7),
      rect(340, 12, 192, 4),
      rect(604, 38, 164, 178),
    ),
    fill('#f3bba4', rect(44, 24, 30, 34), rect(120, 18, 32, 40)),
    fill('#c6dfa5', rect(84, 32, 24, 26)),
    fill('#dfe7ee', oval(186, 41, 17), oval(220, 41, 17), oval(254, 41, 17)),
    stroke('#dcc796', 4, 'M370 14v22M425 14v22M486 14v22'),
    fill('#e6d5a8', oval(370, 50, 16), oval(425, 54, 20), oval(486, 46, 13)),
    fill('#dff0f8', rect(614, 48, 144, 158)),
    fill('#ffe9a0', oval(726, 88, 16)),
    fill('#fff', cloud(660, 120, 5)),
    fill('#c4e2ac', 'M614 190q72-44 144 0v16H614z'),
    stroke('#dfc08a', 5, 'M686 48v158M614 130h144'),
    fill('#f7c4a6', 'M596 36h52q-4 70-36 96v62h-16zM776 36v158h-16v-62q-32-26-36-96z'),
    bee(570, 232),
  );

const cell = (place: number): string => {
  const [column, row] = [place % 18, Math.floor(place / 18)];
  return `M${column * 48 - (row % 2) * 24} ${row * 42 - 24}l22 12v26l-22 12-22-12v-26z`;
};

export const hive = (): Art =>
  scene(
    800,
    480,
    fill('#2b1d0e', rect(0, 0, 800, 480)),
    fill('#342311', repeat(234, cell)),
    fill(
      '#472d10',
      repeat(234, (place) => (scatter(place) > 0.78 ? cell(place) : '')),
    ),
    fill(
      '#5c3a0f',
      repeat(234, (place) => (scatter(place) > 0.94 ? cell(place) : '')),
    ),
    fill('#8a5a10', rect(0, 0, 800, 14)),
    stroke(
      '#8a5a10',
      14,
      repeat(10, (drip) => `M${20 + drip * 84} 0v${20 + scatter(drip, 2) * 50}`),
    ),
    bee(594, 84),
    bee(556, 326),
    bee(275, 398),
  );

export const arcade = (): Art =>
  scene(
    800,
    480,
    fill('#24123a', rect(0, 0, 800, 480)),
    fill(
      '#2b1646',
      repeat(9, (ray) => {
        const end = (turn: number): string =>
          `${400 - 900 * Math.cos(turn / 5.7)} ${480 - 900 * Math.sin(turn / 5.7)}`;
        return `M400 480L${end(2 * ray)}L${end(2 * ray + 1)}z`;
      }),
    ),
    stroke('#4b2778', 7, 'M22 480V150Q22 16 150 16H650Q778 16 778 170'),
    fill(
      '#9a6a2c',
      repeat(13, (lamp) => oval(184 + lamp * 36, 38, lamp % 3 ? 2.5 : 5)),
    ),
    (
      [
        [330, 200, '#6f2672'],
        [440, 250, '#1f6072'],
        [320, 305, '#66502f'],
      ] as const
    ).flatMap(([x, y, colour]) => [
      stroke(colour, 4, oval(x, y, 33)),
      fill(colour, oval(x, y, 24)),
      fill('#24123a', sparkle(x, y, 15)),
    ]),
    stroke(
      '#63266e',
      4,
      repeat(
        4,
        (mark) => `M652 ${310 + mark * 34}l16-14 16 14M${500 + mark * 38} 205l-14 14 14 14`,
      ),
    ),
    stroke('#542878', 22, 'M240 426l90 36M560 426l-90 36'),
    fill('#7d7599', oval(400, 440, 12)),
    fill('#9a6a2c', sparkle(70, 200, 12), sparkle(52, 52, 10), sparkle(756, 40, 12)),
  );

export const cellar = (): Art =>
  scene(
    1040,
    480,
    fill('#0f2f2f', rect(0, 0, 1040, 480)),
    fill(
      '#143a39',
      rect(0, 0, 1040, 168),
      repeat(156, (brick) =>
        scatter(brick) < 0.45
          ? ''
          : rect(
              (brick % 26) * 40 + (Math.floor(brick / 26) % 2) * 20,
              254 + Math.floor(brick / 26) * 20,
              36,
              16,
            ),
      ),
    ),
    stroke(
      '#1a4644',
      2,
      repeat(26, (plank) => `M${plank * 40} 0v168`),
    ),
    fill('#245352', rect(0, 166, 1040, 14), rect(72, 96, 120, 50), rect(852, 40, 128, 128)),
    stroke('#2a706a', 34, 'M70 148H190'),
    fill('#0b2222', oval(130, 120, 27, 12), oval(108, 114, 10), 'M99 110l2-13 7 8 8-7 2 12z'),
    fill(
      '#0f2f2f',
      repeat(3, (shelf) => rect(858, 46 + shelf * 40, 116, 36)),
    ),
    ['#2f7d76', '#7d6239'].map((colour, half) =>
      fill(
        colour,
        repeat(18, (book) => {
          const tall = 22 + Math.round(scatter(book, half) * 10);
          return rect(
            861 + (book % 6) * 19 + half * 9,
            82 + Math.floor(book / 6) * 40 - tall,
            7,
            tall,
          );
        }),
      ),
    ),
    fill('#ffe9a81c', 'M712 70h58l40 98H672z'),
    fill('#b9a862', 'M726 36h30l12 34h-54z', 'M718 370l22-13 3 13z'),
    stroke('#2a706a', 4, 'M741 72v94m-18 0h36'),
    stroke('#22605b', 9, 'M0 300H200V278H420V330H640V286H860V312H1040'),
    fill('#4d8a82', oval(328, 363, 14, 7), oval(338, 355, 4)),
  );

const dialog = (x: number, y: number): Shape[] => [
  fill('#3d54d6', rect(x, y, 150, 84)),
  fill('#1c33c0', rect(x + 2, y + 16, 146, 66)),
  fill(
    '#4d63dd',
    `M${x + 26} ${y + 28}l14 26h-28z`,
    rect(x + 52, y + 32, 80, 5),
    rect(x + 52, y + 44, 52, 5),
    rect(x + 56, y + 62, 42, 13),
  ),
];
const cascade = (x: number, y: number, count: number): Shape[] =>
  Array.from({ length: count }, (_, step) => dialog(x + step * 24, y + step * 22)).flat();

export const crash = (): Art =>
  scene(
    2100,
    480,
    fill('#0b1fa8', rect(0, 0, 2100, 480)),
    stroke(
      '#5f76e8',
      11,
      'M66 46h.1M66 80h.1M112 30q-28 33 0 66',
      'M2020 88v42M1996 102a38 38 0 1 0 48 0',
    ),
    cascade(430, 30, 4),
    dialog(230, 270),
    dialog(900, 30),
    dialog(930, 290),
    cascade(1500, 20, 6),
    fill(
      '#3d54d6',
      'M780 60l50 46h-22l12 24-11 5-11-24-18 15z',
      repeat(17, (block) => rect(1236 + block * 14, 355, 10, 14)),
    ),
    stroke('#3d54d6', 2, rect(1231, 350, 298, 24)),
    stroke(
      '#1a30b8',
      3,
      repeat(240, (word) =>
        scatter(word) < 0.3
          ? ''
          : `M${12 + (word % 60) * 35} ${402 + Math.floor(word / 60) * 20}h${8 + scatter(word, 1) * 14}`,
      ),
    ),
  );
