import { compose, figure, Picture, sketch } from '@/components/stage/bitmap';
import { INK, noise, RED } from '@/components/stage/ink';
import { flame, loop, nudge, once, PHASES, STAR, still } from './frames';

const MAILBOX = sketch(`
  ..cccccbbbe
  .cbbbbbbbeaa
  cbbbbbbbbakka
  bbwwwwwbbakka
  bbwWwWwbbakka
  BbwwWwwbBakka
  BBBBBBBBBaaaA
  ....NNN
  ....tnN
  ....tnN.N
  ....tnNN
  ....tnN
  ....tnN
  ....tnN
  ...aaaAA
  ..eaaaaAA
`);

function flag(width: number, phase: number, paint: (x: number, y: number) => string): Picture {
  return new Picture(width, width - 1, (x, y) => {
    const row = y - Math.round(1 + Math.sin(x * 0.6 - (phase * Math.PI) / 2) * Math.min(1, x / 4));
    return row >= 0 && row < width - 3 ? paint(x, row) : undefined;
  });
}

const pole = (height: number): Picture =>
  new Picture(2, height, (x, y) => (y < 2 ? INK.y : x ? INK.a : INK.e));

export const CHECKPOINT = {
  waiting: still(
    figure(14, 18, [MAILBOX.reinked('cbB', 'eaA'), 1, 2], [sketch('rrR rrR .eR .e .e .a'), 0, 7]),
  ),
  reached: loop(
    8,
    ...PHASES.map((phase) =>
      figure(
        14,
        27,
        [flag(9, phase, (_, y) => (y < 2 ? INK.l : y < 5 ? INK.g : INK.G)), 4, 1],
        [pole(13), 2, 0],
        [MAILBOX, 1, 11],
      ),
    ),
  ),
};

const PAD = sketch('.pwwpppppprrr. prrrrrrrrrrrRR .RRRRRRRRRRqq');
const spring = (coil: number): Picture =>
  figure(
    14,
    coil + 5,
    [
      new Picture(8, coil, (x, y) => (y % 2 ? (x < 5 ? INK.w : INK.a) : x % 7 ? INK.z : undefined)),
      3,
      3,
    ],
    [PAD, 0, 0],
    [sketch('.yyyyoooooooO ooooOOOOOOOOOO'), 0, coil + 3],
  );

export const SPRING = {
  ready: still(spring(4)),
  sprung: once(2, ...[1, 9, 12, 7, 2, 4].map(spring)),
};

const CRACKED = sketch(`
  wsssssNwssssst
  sttttnNstttttn
  stttnNsttttttn
  sttttNtttnNttn
  snttnNNtnNsttn
  NNnnNssNNsttnn
  ssNNstttNnnnNN
  sttNttttnNNNss
  sttnNtttnNsttn
  stttNnnnNstttn
  sttnNNNNNttttn
  tnnNsstnNtttnn
  .nnNtnnnNnnnn
  ..n..nn...nn
`).outlined();
const GHOST = new Picture(16, 16, (x, y) =>
  (x % 15 === 0 || y % 15 === 0) && (x + y) % 4 < 2 ? '#ffe0b055' : undefined,
);
const CHUNK = sketch('sst. sttn .nn').outlined();

function rubble(frame: number): Picture {
  const picture = compose(16, 16, [GHOST, 0, 0]);
  for (let bit = 0; bit < 6; bit++) {
    const y = Math.floor(bit / 3) * 6 + frame * frame * (0.8 + noise(bit) * 0.8);
    picture.stamp(CHUNK, (bit % 3) * 5, y);
  }
  return picture;
}

export const CRUMBLE = {
  intact: still(CRACKED),
  shaking: loop(3, nudge(CRACKED, -1), nudge(CRACKED, 1)),
  fallen: once(3, ...[0, 1, 2, 3, 4].map(rubble), GHOST),
  forming: once(
    5,
    ...[6, 10, 14].map((size) =>
      compose(16, 16, [GHOST, 0, 0], [CRACKED.resized(size, size), 8 - size / 2, 8 - size / 2]),
    ),
  ),
};

export const PLATFORM = {
  moving: still(
    sketch(`
      wyyyyweeeeeeeeeeeeeeeee
      yoooOaaaaaaaAaaaaaaaaAy
      yowoOaeaaaaaAaeaaaaaAyc
      oOOOOAAAAAAAzAAAAAAAAob
      .OO..zzAAzzzzzzAAzzzzOB
      .......aa......aa.....O
    `)
      .unfolded()
      .outlined(),
  ),
};

const NOZZLE = sketch('..eaqqqqqqaA ..eaaaaaaaAA yykkyykkookkOO aAAAAAAAAAAAzz').outlined();
const trap = (fire: Picture, nozzle = NOZZLE): Picture =>
  compose(16, 48, [fire, 8 - fire.width / 2, 45 - fire.height], [nozzle, 0, 43]);
const HOT_NOZZLE = NOZZLE.reinked('q', 'o');

function sparks(phase: number): Picture {
  const picture = compose(12, 20, [flame(6, 6 + (phase % 2) * 2, phase), 3, 14 - (phase % 2) * 2]);
  for (let spark = 0; spark < 4; spark++) {
    picture.box(
      1 + spark * 3,
      13 - ((phase * 4 + spark * 7) % 14),
      1,
      2,
      spark % 2 ? INK.y : INK.o,
    );
  }
  return picture;
}

export const TRAP = {
  resting: still(trap(new Picture(0, 0))),
  warning: loop(5, ...PHASES.map((phase) => trap(sparks(phase), HOT_NOZZLE))),
  burning: loop(4, ...PHASES.map((phase) => trap(flame(12, 45, phase), HOT_NOZZLE))),
};

export const SIGN = {
  standing: still(
    sketch(`
      ......tn
      sssssssssssstt
      stttttttttttnn
      stNNNtNNNNNttn
      sttttttttttttn
      .tNNNNNtNNtttn
      sttttttttttttn
      stNNtNNNNttttn
      tttttttttttnnn
      nnnnnnnnnnnnnN
      ......NN
      ......tn
      ......tn
      ......tn
      ......tn
      .....tnnN
    `).outlined(),
  ),
};

const PIN = new Picture(12, 16)
  .polygon('1,8 11,8 6,16', (x) => (x < 6 ? INK.r : INK.R))
  .ball(6, 6, 6, 6, RED)
  .oval(6, 6, 3, 3, INK.w)
  .outlined(INK.y)
  .outlined('#ffb02e66');

function goal(phase: number): Picture {
  const chequers = flag(15, phase, (x, y) =>
    (Math.floor(x / 3) + Math.floor(y / 3)) % 2 ? INK.z : INK.w,
  );
  const post = figure(22, 38, [chequers, 4, 1], [pole(38), 2, 0], [sketch('.yyoo yoooOO'), 0, 36]);
  return compose(28, 40, [post, 0, 0], [PIN, 8, 17 + Math.abs(2 - phase)]).stamp(
    STAR.mapped((colour) => (colour === INK.k ? undefined : colour)),
    23,
    28 - phase * 3,
  );
}

export const EXIT = {
  open: loop(9, ...PHASES.map(goal)),
  back: still(
    sketch(`
      .....c............
      ....cc............
      ...cwbbbbbbbbbbbB.
      ..cwwbbbbbbbbbbbB.
      .cwwwwwwwwwwwwwbB.
      cwwwwwwwwwwwwwwbB.
      .BwwwwwwwwwwwwwbB.
      ..BwwbbbbbbbbbbbB.
      ...BwBBBBBBBBBBBB.
      ....BB..tn........
      .....B..tn........
      ........tn........
      ........tn........
      ........tn........
      ........tn........
      ........tN........
      ........nN........
      .......nnNN.......
    `).outlined(),
  ),
  closed: still(
    sketch(`
      .aA........aA
      WWnnWWnnWWnnWW
      WnnWWnnWWnnWWn
      NNaaNNaaNNaaNN
      .Az........Az
      .aA........aA
      .aAAAAAAAAAaA
      .aA........aA
      aaAA......aaAA
    `).outlined(),
  ),
};
