import type { Art } from '@/components/stage/pixel-art';
import {
  balloon,
  bands,
  bee,
  birds,
  cloud,
  fill,
  flower,
  oval,
  rect,
  repeat,
  scatter,
  scene,
  sparkle,
  stars,
  stroke,
} from './shapes';

const tree = (x: number, y: number): string =>
  oval(x, y - 30, 14) + oval(x - 10, y - 18, 11) + oval(x + 10, y - 18, 11);
const pine = (x: number, y: number): string => `M${x} ${y - 60}l13 26h-6l13 34h-40l13-34h-6z`;

export const meadow = (): Art =>
  scene(
    800,
    480,
    bands(480, { 0: '#fdf6e3', 150: '#fcefd4', 260: '#fbe6c3' }),
    fill('#fdeab9', oval(690, 120, 76)),
    fill('#ffdb8c', oval(690, 120, 52)),
    fill('#fff', cloud(450, 58, 12), cloud(745, 152, 9), cloud(300, 112, 6)),
    stroke('#c3b9aa', 1.5, birds(530, 96)),
    fill('#e0e7bd', 'M0 310Q130 240 290 300T560 305T800 290V480H0z'),
    fill('#cdb8a0', 'M462 280h16l7 46h-30z'),
    stroke('#fffaf0', 7, 'M440 268l60 24M482 250l-24 60'),
    fill('#a98f74', oval(470, 280, 4)),
    fill('#c3dba7', 'M0 400Q200 310 450 350T800 365V480H0z'),
    stroke('#a98f74', 4, 'M600 378v-20M636 383v-20M770 374v-20'),
    fill('#9fc88d', tree(600, 374), tree(636, 379), tree(770, 370)),
    fill('#aed199', 'M420 480Q620 400 800 400V480z'),
  );

export const mountains = (): Art =>
  scene(
    800,
    480,
    bands(480, { 0: '#d5eafa', 90: '#e3f2fd', 220: '#eef7fd' }),
    fill('#fff', cloud(110, 48, 11), cloud(545, 42, 8)),
    balloon(712, 78, 32, '#ffac90'),
    fill('#d0e4f5', 'M0 300L90 250l50 35 75-70 90 80 70-35 65 30 145-85 85 80 60-45 70 55V480H0z'),
    fill('#fff', 'M215 215l24 21-14-3-9 12-8-12-13 2zM585 205l25 24-16-3-9 13-11-14-20 2z'),
    fill('#b4d2ea', 'M0 320Q200 295 390 320T800 312V480H0z'),
    fill(
      '#8db5d6',
      pine(22, 345),
      pine(60, 355),
      pine(250, 352),
      pine(520, 352),
      pine(748, 350),
      pine(784, 342),
    ),
    fill('#eaf7ff', rect(368, 320, 50, 160)),
    stroke(
      '#b9e0f5',
      2,
      repeat(9, (drop) => `M${373 + drop * 5} ${330 + scatter(drop) * 90}v26`),
    ),
    fill('#fff', cloud(396, 476, 15)),
  );

const skyline = (salt: number, top: number): string =>
  repeat(14, (house) => {
    const [x, y] = [house * 58 - salt * 20, top + scatter(house, salt) * 80];
    return `M${x} 480V${y}l28 ${house % 3 ? 0 : -18}L${x + 56} ${y}V480z`;
  });

export const rooftops = (): Art =>
  scene(
    800,
    480,
    bands(480, { 0: '#fff0f3', 170: '#ffe6eb', 280: '#ffdbe0' }),
    fill('#fff7e0', oval(385, 300, 62)),
    fill('#fff', cloud(90, 66, 7), cloud(392, 46, 11), cloud(720, 58, 8)),
    stroke('#c9a9b8', 1.5, birds(550, 46)),
    fill('#f5ccd9', skyline(0.4, 290)),
    fill('#e4aec6', skyline(0, 345)),
    fill(
      '#fff3dc',
      repeat(70, (lit) =>
        scatter(lit, 3) < 0.4
          ? ''
          : rect((lit % 14) * 58 + 10 + (lit % 3) * 14, 430 + (lit % 5) * 10 - (lit % 2) * 4, 6, 8),
      ),
    ),
    fill('#c48db0', 'M14 268l22-16 22 16h-4v32H18v-32z'),
    stroke(
      '#c48db0',
      2.5,
      'M21 300l-5 70M51 300l5 70M20 305l34 35M52 305l-34 35M775 420v-85m-14 12h28m-23 10h18',
    ),
  );

export const stadium = (): Art =>
  scene(
    800,
    480,
    bands(480, { 0: '#161d36', 120: '#1c2541', 260: '#232d52' }),
    fill('#c8d2ff66', stars(60, 800, 210)),
    fill('#fff3cf', 'M406 30a30 30 0 1 0 22 48a26 26 0 0 1-22-48'),
    fill('#dfe6ff', sparkle(300, 40, 9), sparkle(740, 42, 9)),
    fill('#2d3766', 'M0 335H540l70 70H0z'),
    ['#4c66a8', '#7a5590', '#4f8a94'].map((colour, team) =>
      fill(
        colour,
        repeat(40, (seat) =>
          oval(
            8 + ((seat * 3 + team) % 40) * 13,
            352 + Math.floor(scatter(seat, team) * 3) * 17,
            3.5,
          ),
        ),
      ),
    ),
    stroke(
      '#4a5690',
      2,
      repeat(6, (flag) => `M${100 + flag * 76} 335v-22l18 6-18 6`),
      'M38 90V335M58 90V335M38 110l20 45-20 45 20 45-20 45 20 45',
    ),
    fill('#fff6d314', 'M48 70L480 405H120z'),
    fill('#45508a', rect(14, 48, 68, 44)),
    fill(
      '#fff6d3',
      repeat(6, (lamp) => oval(28 + (lamp % 3) * 20, 61 + (lamp % 2) * 19, 7)),
    ),
    fill('#24494f', rect(0, 405, 800, 75)),
    stroke('#6d7f63', 2, 'M0 405H800'),
  );

export const garden = (): Art =>
  scene(
    800,
    480,
    bands(480, { 0: '#e0f1ee', 110: '#edf7ed' }),
    fill('#fff0b0', oval(740, 46, 30)),
    fill('#fff', cloud(115, 48, 10), cloud(520, 42, 7)),
    fill('#d5e9ce', 'M0 380Q80 330 200 370T480 350T800 360V480H0z'),
    fill(
      '#fff',
      repeat(33, (post) => `M${6 + post * 24} 460v-70l8-10 8 10v70z`),
      rect(0, 400, 800, 7),
      rect(0, 432, 800, 7),
    ),
    flower(520, 128, 30, '#ffc078'),
    flower(700, 100, 40, '#f2a4cd'),
    flower(766, 146, 24, '#bdaef2'),
    flower(30, 352, 24, '#ffd09a'),
    flower(275, 388, 17, '#c9bef2'),
    flower(330, 368, 21, '#f5bfdb'),
    fill('#c0ddb7', oval(60, 462, 36), oval(250, 466, 32), oval(310, 462, 38)),
    bee(590, 92),
  );

export const sky = (): Art =>
  scene(
    800,
    800,
    bands(800, { 0: '#dcdaf5', 170: '#e8e3f1', 330: '#f3efe6', 520: '#faecd8', 680: '#fde3c8' }),
    fill(
      '#fff',
      cloud(300, 46, 10),
      cloud(730, 66, 7),
      cloud(700, 286, 11),
      cloud(60, 374, 9),
      cloud(620, 474, 15),
      cloud(196, 586, 17),
      cloud(430, 664, 10),
    ),
    balloon(130, 530, 36, '#f7b199'),
    balloon(540, 264, 14, '#a9dcc8'),
    balloon(735, 552, 22, '#c3b0ee'),
    stroke('#b9aebb', 1.5, birds(285, 530)),
    fill('#e5d2d0', 'M0 770l120-55 110 45 90-30 110 35 130-45 120 40 120-30V800H0z'),
    fill(
      '#fff',
      repeat(11, (puff) => oval(puff * 80, 800, 52, 26 + scatter(puff) * 18)),
    ),
  );

export const coast = (): Art =>
  scene(
    800,
    810,
    bands(810, { 0: '#0b1a30', 190: '#10243e', 420: '#142e4d', 610: '#1b3a5e', 680: '#164673' }),
    fill('#c8d2ff66', stars(70, 800, 420)),
    fill('#ffe66d22', 'M570 125L0 30V240zM570 125L800 85V170z'),
    fill('#fff3cf', oval(130, 380, 36)),
    fill('#ecdcae', oval(118, 392, 8), oval(143, 370, 5), oval(140, 396, 3)),
    fill('#27496f', cloud(190, 418, 11), cloud(748, 376, 10)),
    fill('#1d3557', 'M515 190H625L650 700H490z'),
    fill('#6f7a4c', rect(526, 95, 88, 95)),
    fill('#ffe66d55', oval(570, 125, 26)),
    fill('#fff8cf', oval(570, 125, 14)),
    fill('#d4525a', 'M512 95a58 48 0 0 1 116 0z', oval(570, 42, 7)),
    stroke('#c5d1e6', 3, 'M526 96v94M614 96v94M502 190v-22h24M638 190v-22h-24'),
    stroke(
      '#2f6b9e',
      2,
      repeat(40, (wave) => `M${scatter(wave, 4) * 780} ${690 + scatter(wave, 5) * 115}h18`),
    ),
    fill('#6f8cb0', 'M402 620l22 50h-22zM398 632v38h-20z'),
    fill('#0b1a30', 'M372 674h58l-10 14h-38z'),
  );
