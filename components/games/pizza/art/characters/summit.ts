import { compose, Picture, sketch } from '@/components/stage/bitmap';
import { INK, noise, shadeOf, type Ramp } from '@/components/stage/ink';
import { loop, nudge, once, PHASES, still } from './frames';

const SNOW: Ramp = ['#ffffff', '#eaf2ff', '#c0d0f0', '#8c9cd4'];

const BELL_BODY = sketch(`
  ......rr.rr
  .......rRr
  ......yyyoo
  .....ywwyyoO
  ....ywwyyyooO
  ....ywyyyyooO
  ....ywyyyyooO
  ....ywyyyyooO
  ...yywyyyyooOO
  ..ywwyyyyyyooOO
  .yyyyyyyyyoooOOO
  .OOOOOOOOOOOOOON
  .......nnN
  .......NNN
`);

/** Swung to one side, by shifting its lower rows furthest. */
const bell = (swing: number): Picture =>
  new Picture(25, 17, (x, y) => BELL_BODY.at(x - 4 - Math.round((swing * y) / 12), y)).outlined();

export const BELL = {
  still: loop(20, bell(0), bell(1), bell(0), bell(-1)),
  ringing: once(6, ...[5, -5, 4, -3, 2, -2, 1].map((swing) => bell(swing).reinked('yoO', 'eaA'))),
};

function spike(width: number, length: number): Picture {
  return new Picture(width, length, (x, y) => {
    const across = (x + 0.5 - width / 2) / ((width / 2) * (1.04 - y / length));
    return Math.abs(across) > 1 ? undefined : shadeOf([INK.w, INK.c, INK.b], across * 1.4 + 1.3);
  }).outlined(INK.d);
}

const hung = (length: number): Picture => {
  const picture = spike(Math.round(length * 0.6), length);
  return compose(14, 17, [picture, 7 - picture.width / 2, 0]);
};

export const ICICLE = {
  hanging: still(hung(16)),
  shaking: loop(2, nudge(hung(16), -1), nudge(hung(16), 1)),
  falling: still(hung(16)),
  shattered: still(hung(3)),
  forming: once(8, ...[6, 9, 12, 14].map(hung)),
};

export const SHARD = {
  warning: once(11, ...[5, 8, 10, 12].map((length) => compose(12, 14, [spike(7, length), 1, 0]))),
  flying: still(spike(8, 13)),
};

function bank(scatter: number): Picture {
  const picture = new Picture(36, 48);
  for (let lump = 0; lump < 9; lump++) {
    const side = lump % 2 ? 1 : -1;
    const size = 6.5 - scatter * 1.6;
    picture.ball(18 + side * (2 + scatter * (2 + noise(lump) * 3)), 5 + lump * 5, size, size, SNOW);
  }
  return picture;
}

/** The mark of a dash, so that a drift says what gets through it. */
const CHEVRONS = sketch('bb..bb .bb..bb ..bb..bb .BB..BB BB..BB');

export const DRIFT = {
  packed: still(compose(38, 48, [bank(0).outlined(INK.d), 0, -1], [CHEVRONS, 15, 22])),
  bursting: once(4, ...[1, 2, 3].map(bank)),
};

/** A square of tumbling snow that tiles up and down. With an `edge`, that is its front. */
function snow(phase: number, edge: number): Picture {
  const picture = new Picture(64, 64).box(0, 0, edge - 14, 64, SNOW[2]);
  for (let lump = 0; lump < 12; lump++) {
    const angle = lump * 2 + (phase * Math.PI) / 2;
    const x = edge - 15 - Math.floor(lump / 4) * 22 + Math.cos(angle) * 3;
    const y = (lump % 4) * 16 + noise(lump) * 8 + Math.sin(angle) * 3;
    const size = 9 + noise(lump, 2) * 3;
    for (const turn of [-64, 0, 64]) picture.ball(x, y + turn, size, size, SNOW);
  }
  return picture;
}

const front = loop(4, ...PHASES.map((phase) => snow(phase, 64)));

export const AVALANCHE = {
  waiting: still(snow(0, 64).resized(16, 16).outlined()),
  rumbling: front,
  rolling: front,
  behind: still(new Picture(64, 64, (x, y) => SNOW[noise(x >> 3, y >> 2) < 0.08 ? 1 : 2])),
};
