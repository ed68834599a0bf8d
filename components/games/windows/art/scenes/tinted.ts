/** These take the level's own colours, and are faint, since the puzzles in front of them are busy. */

import type { Art } from '@/components/stage/pixel-art';
import { fill, oval, rect, repeat, scatter, scene, sparkle, stars, stroke, tint } from './shapes';

const PAPER = fill(tint(0), rect(0, 0, 800, 480));

export const corkboard = (): Art =>
  scene(
    800,
    480,
    PAPER,
    fill(
      tint(9),
      repeat(420, (speck) =>
        rect(scatter(speck) * 800, scatter(speck, 1) * 480, 2 + (speck % 4), 2),
      ),
    ),
    fill(
      tint(6),
      'M40 50l112-10 11 124-112 10z',
      'M620 36l130 12-9 96-130-12z',
      'M330 300l150-8 6 110-150 8z',
      oval(440, 110, 46),
    ),
    stroke(
      tint(13),
      3,
      repeat(5, (line) => `M${60 + line * 2} ${76 + line * 18}l${line % 2 ? 56 : 76}-6`),
      'M630 118l30-40 22 28 14-14 30 36M722 68h.1',
      'M350 388l30-34 26 14 50-50m-16 1 16-1 1 16',
      'M424 100v4M456 100v4M420 122q20 18 40 0',
    ),
    stroke(tint(16, 'player'), 2, 'M96 52Q260 150 440 68Q560 110 686 48M440 68Q470 200 404 302'),
    fill(
      tint(26, 'player'),
      oval(96, 52, 4),
      oval(440, 68, 4),
      oval(686, 48, 4),
      oval(404, 302, 4),
    ),
  );

export const warehouse = (): Art =>
  scene(
    800,
    480,
    PAPER,
    fill(
      tint(4),
      repeat(25, (rib) => rect(rib * 32, 0, 14, 480)),
    ),
    stroke(
      tint(11),
      4,
      'M0 14H800M0 50H800M0 50',
      repeat(10, () => 'l40-36l40 36'),
    ),
    fill(
      tint(9, 'goo'),
      repeat(3, (lamp) => `M${140 + lamp * 260} 84l110 396h-220z`),
    ),
    fill(
      tint(17),
      repeat(3, (lamp) => `M${138 + lamp * 260} 50h4v20q20 4 22 20h-48q2-16 22-20z`),
    ),
    stroke(
      tint(9),
      5,
      repeat(3, (rack) => `M${30 + rack * 270} 480V230m200 0V480m0-200h-200m0 80h200m0 80h-200`),
    ),
    fill(
      tint(8),
      repeat(36, (parcel) => {
        const tall = 24 + Math.round(scatter(parcel) * 26);
        const x = 42 + (parcel % 4) * 46 + Math.floor(parcel / 12) * 270;
        return scatter(parcel, 2) < 0.3 ? '' : rect(x, 277 + (parcel % 3) * 80 - tall, 38, tall);
      }),
    ),
  );

export const blueprint = (): Art =>
  scene(
    800,
    480,
    PAPER,
    stroke(
      tint(6),
      1,
      repeat(40, (line) => `M${line * 20} 0V480M0 ${line * 20}H800`),
    ),
    stroke(
      tint(12),
      1,
      repeat(8, (line) => `M${line * 100} 0V480M0 ${line * 100}H800`),
    ),
    stroke(
      tint(17),
      2,
      oval(660, 130, 70),
      oval(660, 130, 24),
      'M570 130H750M660 40V220',
      rect(80, 70, 170, 110),
      'M80 90H250M80 200H250m-8-5 8 5-8 5M88 195l-8 5 8 5M270 70V180m-5-8 5 8 5-8M265 78l5-8 5 8',
      'M330 420H520L330 300zM352 404h108l-108-68z',
      rect(620, 400, 160, 60),
      'M620 420H780M700 420v40',
    ),
  );

export const circuit = (): Art => {
  const trace = (place: number): [x: number, y: number, bend: number] => [
    Math.round(scatter(place) * 36) * 20 - 40,
    20 + place * 20,
    place % 2 ? 20 : -20,
  ];
  return scene(
    800,
    480,
    PAPER,
    stroke(
      tint(10),
      3,
      repeat(23, (place) => {
        const [x, y, bend] = trace(place);
        return `${oval(x - 5, y, 5)}M${x} ${y}h80l20 ${bend}h100${oval(x + 205, y + bend, 5)}`;
      }),
    ),
    (
      [
        [110, 90],
        [600, 70],
        [380, 330],
      ] as const
    ).flatMap(([x, y]) => [
      stroke(
        tint(15),
        4,
        repeat(5, (leg) => `M${x + 12 + leg * 14} ${y - 8}v96M${x - 8} ${y + 12 + leg * 14}h96`),
      ),
      fill(tint(8), rect(x, y, 80, 80)),
      fill(tint(15), oval(x + 14, y + 14, 4)),
    ]),
  );
};

export const space = (): Art =>
  scene(
    800,
    480,
    PAPER,
    fill(tint(40, 'words'), stars(110, 800, 480)),
    fill(tint(55, 'words'), sparkle(90, 60, 9), sparkle(430, 40, 7), sparkle(740, 300, 9)),
    fill(tint(20, 'goo'), oval(620, 120, 54)),
    stroke(tint(30, 'goo'), 5, 'M568 106C470 150 560 178 650 146S750 84 664 90'),
    fill(tint(12), oval(150, 620, 330, 260)),
    fill(tint(7), oval(90, 420, 34, 14), oval(230, 410, 20, 9), oval(300, 460, 28, 11)),
  );
