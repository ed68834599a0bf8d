import { compose, Picture, sketch, type Point } from '@/components/stage/bitmap';
import { INK, RED, VIOLET, type Ramp } from '@/components/stage/ink';
import { loop, nudge, seeingStars, still } from './frames';
import { SLICE } from './things';

const HORN = sketch(`
  ..w
  .ww
  wwW
  wwW
  wwWW
  wwwWt
  .wwWWtt
  .tWWWtt
  ..tttn
`);
const CROWN = sketch(`
  w....ww....y
  yy...yy...oo
  yyy.yyyo.ooO
  yyyyyrroooOO
  ybyyoRRoobOO
  oooooOOOOOOO
`);

const BUMP = sketch('.swp spppr pppprr');

const EYES = {
  stern: 'kkk........kkk .kkkk....kkkk .ywwkk..kwwky .yywky..ywwky ..yyy....yyy',
  fierce: 'kk..........kk kkkk......kkkk .rkkkk..kkkkr .ryywkk.kwyyr ..rrr....rrr',
  wide: '.kwww....wwwk .wwwww..wwwww .wwwkw..wwkww .wwwww..wwwww ..www....www',
  shut: '.kk........kk ...kk....kk .kkkkk..kkkkk ...kk....kk .kk........kk',
  happy: '. ..kkk....kkk .k...k..k...k . .pp........pp',
  pleading: '...kk....kk .kk........kk .wkkw....wkkw .kwkk....kwkk .ckkc....ckkc',
};
const MOUTHS = {
  frown: '. .w........w .ww.kkkk.ww .wwk....kww .k........k',
  teeth: '. .kkkkkkkkkk kwwkwwkwwkwk kwwkwwkwwkwk .kkkkkkkkkk',
  roar: '.kkkkkkkkkk kwwqwqqwqwwk kwqqqqqqqqwk kqqqqqqqqqqk kqqqrpprqqqk kwqrrrrrrqwk .kkkkkkkkkk',
  pursed: '.pp.......pp pppp.kkk.pppp ppppkyoykpppp .pp..kkk..pp',
  fire: '...kkkkkkk ..kwOooOwOk ..kOoyyyyook ..kOoywwyyok ..kwOoyyowk ...kkkkkkk',
  panting: '. ..kkkkkkkk .kwqqqqqqwk ..kkkrprkk .....rpr .....RrR',
  smile: 'k..........k .kw......wk ..kkkkkkkk',
  bite: 'kkkkkkkkkkkk kwwqqqqqqwwk .kqqrpprqqk ..kkkkkkkk',
};

const BELLY: Ramp = [INK.w, INK.s, INK.S, INK.n];
const ERMINE: Ramp = [INK.w, INK.w, INK.W, INK.a];
const NAPKIN = new Picture(18, 13)
  .polygon('0,0 18,0 16,7 9,13 2,7', (x, y) => ((x >> 1) % 2 && (y >> 1) % 2 ? INK.r : INK.w))
  .outlined();
const FORK = sketch('w.w.e w.w.e wweea .wea ..e ..e ..e ..a').outlined();
const KNIFE = sketch('.w ww we we we we .a .n .n').outlined();

interface Pose {
  readonly eyes: keyof typeof EYES;
  readonly mouth: keyof typeof MOUTHS;
  /** How far the body sinks, in pixels. */
  readonly squat?: number;
  /** The head's offset from its place on the shoulders. */
  readonly head?: Point;
  /** The back and front fists, from the middle of the chest. */
  readonly fists?: readonly [Point, Point];
  /** The back and front feet, from the anchor. */
  readonly feet?: readonly [Point, Point];
  /** How far the cape streams out behind. */
  readonly wind?: number;
  /** The crown lies on the floor, which leaves the head open to a stomp. */
  readonly uncrowned?: boolean;
  readonly swell?: number;
  readonly holding?: 'cutlery' | 'slice';
}

const [WIDTH, HEIGHT, MIDDLE] = [64, 56, 32];

const pair = (x0: number, y0: number, x1: number, y1: number): readonly [Point, Point] => [
  [x0, y0],
  [x1, y1],
];

function face({ eyes, mouth, uncrowned }: Pose): Picture {
  const skull = new Picture(30, 26).ball(15, 15, 10, 8, VIOLET).ball(16, 19, 11, 6.5, VIOLET);
  const horn = uncrowned ? HORN.flipped() : HORN;
  skull.oval(15, 15, 8, 5, INK.v);
  return compose(
    30,
    26,
    [horn, uncrowned ? 0 : 1, uncrowned ? 11 : 3],
    [horn.mirrored(), uncrowned ? 23 : 22, uncrowned ? 11 : 3],
    [skull, 0, 0],
    uncrowned ? [BUMP, 12, 5] : [CROWN.outlined(), 8, 2],
    [sketch(EYES[eyes]), 10, 11],
    [sketch('mmv uVu'), 16, 16],
    [sketch(MOUTHS[mouth]), 11, 18],
  ).outlined();
}

function king(pose: Pose): Picture {
  const { squat = 0, head = [0, 0], wind = 0, swell = 0, holding } = pose;
  const { fists = pair(-15, 8, 16, 7), feet = pair(-7, 0, 7, 0) } = pose;
  const chest = 33 + squat;
  const picture = new Picture(WIDTH, HEIGHT);
  const add = (paint: (part: Picture) => Picture): Picture =>
    picture.stamp(paint(new Picture(WIDTH, HEIGHT)).outlined(), -1, -1);
  const arm = (shoulder: number, [dx, dy]: Point): Picture =>
    add((part) =>
      part
        .line([MIDDLE + shoulder - 2, chest - 1], [MIDDLE + dx - 2, chest + dy - 2], INK.V, 5)
        .line([MIDDLE + shoulder - 2, chest - 1], [MIDDLE + dx - 2, chest + dy - 2], INK.v, 3)
        .ball(MIDDLE + dx, chest + dy + 1, 4, 3.5, [INK.y, INK.o, INK.O, INK.O])
        .ball(MIDDLE + dx, chest + dy + (dy < 0 ? -1 : 3), 4, 3.5, VIOLET),
    );

  const [tail, hem] = [12 - wind, 54 - wind];
  add((part) =>
    part
      .polygon(`21,${chest - 6} 43,${chest - 6} ${50 - wind},53 ${tail},${hem}`, (x, y) =>
        (x + (y >> 2)) % 6 < 2 ? RED[2] : RED[1],
      )
      .line([tail, hem - 1], [48 - wind, 52], INK.o, 2),
  );
  arm(10, fists[1]);
  for (const [dx, dy] of feet) {
    add((part) =>
      part
        .line([MIDDLE + dx / 2 - 3, 44], [MIDDLE + dx - 3, 48 + dy], INK.u, 6)
        .ball(MIDDLE + dx + 1, 52.5 + dy, 5, 2.6, VIOLET)
        .stamp(sketch('w.w.w w.w.w'), MIDDLE + dx + 1, 53 + dy),
    );
  }
  const [waist, girth] = [chest + 5 - squat / 2, 12 - squat / 2];
  add((part) =>
    part
      .ball(MIDDLE, waist, 14 + swell, girth, VIOLET)
      .ball(MIDDLE + 3, waist + 1, 9 + swell, girth - 3, BELLY)
      .box(MIDDLE + 4, waist + 3, 2, 1, INK.n)
      .box(0, waist + girth - 5, WIDTH, 3, (x, y) => part.at(x, y) && INK.q)
      .stamp(sketch('yyyyo yrrro oRRRO oOOOO'), MIDDLE + 1, waist + girth - 6),
  );
  arm(-11, fists[0]);
  add((part) => {
    for (const dx of [11, 4, -4, -11]) {
      const y = chest - 1 - Math.abs(dx) / 4;
      part.ball(MIDDLE + dx, y, 5, 3.5, ERMINE).box(MIDDLE + dx, y, 1, 2, INK.z);
    }
    return part;
  });
  if (holding) picture.stamp(NAPKIN, MIDDLE - 8, chest - 3);
  picture.stamp(face(pose), MIDDLE - 15 + head[0], chest - 28 + head[1]);

  const [[backX, backY], [frontX, frontY]] = fists;
  if (pose.uncrowned) picture.stamp(CROWN.turned().outlined(), 0, HEIGHT - 14);
  if (holding === 'slice') picture.stamp(SLICE, MIDDLE + frontX - 8, chest + frontY - 12);
  if (holding === 'cutlery') {
    picture.stamp(FORK, MIDDLE + backX - 3, chest + backY - 13);
    picture.stamp(KNIFE, MIDDLE + frontX - 2, chest + frontY - 14);
  }
  return picture;
}

const RAISED = pair(-20, -9, 21, -9);
const SEATED = { squat: 6, feet: pair(-13, 0, 13, 0) };
const GRIM = { eyes: 'fierce', mouth: 'teeth' } as const;
const HUNGRY = { ...SEATED, eyes: 'pleading', mouth: 'panting', holding: 'cutlery' } as const;
const EATING = { ...SEATED, eyes: 'happy', holding: 'slice' } as const;

const shudder = (picture: Picture): Picture[] => [nudge(picture, 0), nudge(picture, 1)];

export const feasting = (): Picture =>
  king({ ...EATING, mouth: 'bite', fists: pair(-14, 5, 21, -1) });

export const KING = {
  waiting: loop(
    28,
    king({ eyes: 'stern', mouth: 'frown' }),
    king({ eyes: 'stern', mouth: 'frown', squat: 1, wind: 1 }),
  ),
  roaring: loop(
    4,
    ...shudder(king({ eyes: 'fierce', mouth: 'roar', fists: RAISED, head: [0, -2], wind: 4 })),
  ),
  glaring: loop(16, king(GRIM), king({ ...GRIM, squat: 1, wind: 1 })),
  inhaling: loop(
    8,
    ...[1, 3].map((swell) =>
      king({ eyes: 'wide', mouth: 'pursed', head: [-3, -2], swell, fists: pair(-20, 2, 21, 2) }),
    ),
  ),
  spitting: still(
    king({ eyes: 'fierce', mouth: 'fire', head: [6, 3], wind: 4, fists: pair(-19, 3, 13, 8) }),
  ),
  crouching: loop(
    4,
    ...shudder(king({ ...GRIM, squat: 7, head: [1, 2], feet: pair(-11, 0, 11, 0) })),
  ),
  leaping: still(
    king({ ...GRIM, mouth: 'roar', squat: -2, fists: RAISED, feet: pair(-6, 0, 9, -4), wind: 7 }),
  ),
  pawing: loop(
    6,
    ...[pair(-5, 0, 8, 0), pair(-12, 0, 8, 0), pair(-17, -4, 8, 0)].map((feet) =>
      king({ ...GRIM, squat: 2, head: [5, 4], fists: pair(-16, 2, 17, 6), feet }),
    ),
  ),
  charging: loop(
    4,
    ...[pair(-14, -3, 12, 0), pair(-5, -4, 4, 0), pair(-10, 0, 13, -4), pair(-3, 0, 6, -4)].map(
      (feet, step) =>
        king({
          ...GRIM,
          feet,
          squat: 1 + (step % 2),
          head: [8, 5],
          wind: 8 + (step % 2) * 2,
          fists: step < 2 ? pair(-19, 0, 20, 5) : pair(-10, 6, 16, 7),
        }),
    ),
  ),
  winded: loop(
    7,
    ...seeingStars(
      king({
        ...SEATED,
        eyes: 'shut',
        mouth: 'panting',
        head: [1, 4],
        uncrowned: true,
        fists: pair(-20, 9, 21, 9),
      }),
      2,
      18,
      12,
    ),
  ),
  wounded: loop(
    4,
    ...shudder(
      king({ eyes: 'shut', mouth: 'roar', squat: 3, head: [-3, 1], fists: RAISED }).reinked(
        'mvVu',
        'wmvV',
      ),
    ),
  ),
  hungry: loop(
    16,
    king({ ...HUNGRY, fists: pair(-20, -1, 21, -4) }),
    king({ ...HUNGRY, fists: pair(-20, -4, 21, -1) }),
  ),
  eating: loop(
    14,
    feasting(),
    king({ ...EATING, mouth: 'smile', head: [1, 1], fists: pair(-14, 5, 17, -1) }),
  ),
};
