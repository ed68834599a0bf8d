/** Pieces that are crossed in the air, by pulling the window. */

import { STOREY, type Lane } from '../lane';
import { AHEAD, BACK, BOTTOM, BRINK, TOP, type Idea, type Piece } from './piece';

const STICKY = 'sticky="true"';
/** How much of a jump's length is left to the legs. The pull makes up the rest. */
const STRIDE = 70;
/** The same for a fall from a hurdle. */
const FALL = 56;

/** Lays a pit, and the route over it to `aim` pixels beyond. */
function leapOver(lane: Lane, from: number, to: number, aim: number, down?: number): void {
  lane.pit(from, to);
  lane.window(AHEAD, down === undefined ? null : TOP);
  lane.go('walk', from - BRINK);
  lane.jump(to + aim, Math.max(BACK, AHEAD - (to + aim + BRINK - from - STRIDE)), down ?? null);
}

/** Lays a block, and the route onto it. */
function vault(lane: Lane, along: number, width: number, height: number): void {
  lane.add('Wall', [along, 0, width, height]);
  lane.go('walk', along - 16);
  lane.window(null, TOP);
  lane.jump(along + width / 2, null, TOP + height - 10);
}

const gap: Piece = {
  width: 230,
  lay(lane) {
    const width = lane.scale(124, 186);
    leapOver(lane, 0, width, 22);
    lane.floor(width, 230);
    if (lane.isRoofed && lane.heat > 3) {
      lane.add('Box', [width / 2 - 30, STOREY.headroom - 24, 60, 24], STICKY);
    }
  },
};

const highBank: Piece = {
  width: 250,
  lay(lane) {
    const [width, height] = [lane.scale(90, 140), lane.scale(44, 64)];
    leapOver(lane, 0, width, 28, TOP + height);
    lane.add('Box', [width, 0, 60, height], STICKY);
    lane.floor(width, 250);
    lane.go('walk', 226);
  },
};

const steppingStone: Piece = {
  width: 340,
  from: 2,
  lay(lane) {
    const post = lane.scale(60, 32);
    const width = (300 - post) / 2;
    leapOver(lane, 0, width, post / 2);
    lane.add('Wall', [width, -STOREY.slab, post, STOREY.slab - STOREY.pit]);
    lane.add('Box', [width, -STOREY.pit, post, STOREY.pit], STICKY);
    leapOver(lane, width + post, 300, 20);
    lane.floor(300, 340);
  },
};

export const GAPS: Idea = {
  nouns: ['Leap', 'Long Shot', 'Gap Year', 'Stretch'],
  subject: 'gaps too wide to jump',
  hint: 'Move the window forward before a jump, and pull it back in the air.',
  pieces: [gap, highBank, steppingStone],
};

const hurdle: Piece = {
  width: 130,
  lay(lane) {
    lane.floor(0, 130);
    vault(lane, 24, 50, lane.scale(62, 80));
    lane.go('walk', 100);
  },
};

/** The way over the pit is a fall, which costs no jump. */
const highDive: Piece = {
  width: 240,
  from: 1,
  lay(lane) {
    const end = 74 + lane.scale(84, 116);
    lane.floor(0, 74);
    vault(lane, 24, 50, 80);
    lane.pit(74, end);
    lane.floor(end, 240);
    lane.window(AHEAD, null);
    lane.drop(100, end + 20, AHEAD - (end + 20 - 74 - FALL));
  },
};

const honeyCliff: Piece = {
  width: 190,
  needs: 'sky',
  lay(lane) {
    lane.floor(0, 190);
    lane.add('Box', [60, 0, 80, lane.scale(184, 210)], STICKY);
    lane.go('walk', -10);
    lane.window(null, TOP);
    lane.jump(90, null, BOTTOM);
    lane.window(null, TOP);
    lane.jump(100, null, BOTTOM);
    lane.go('walk', 164);
  },
};

const launchPad: Piece = {
  width: 210,
  needs: 'sky',
  from: 2,
  lay(lane) {
    lane.add('Box', [0, -STOREY.slab, 90, STOREY.slab]);
    lane.floor(90, 210);
    lane.add('Wall', [90, 0, 70, lane.scale(178, 196)]);
    lane.go('walk', 54);
    lane.window(null, BOTTOM);
    lane.go('launch', 124);
    lane.go('walk', 184);
  },
};

export const HEIGHTS: Idea = {
  nouns: ['Hurdles', 'High Dive', 'Attic', 'Vault'],
  subject: 'walls too tall to climb',
  hint: 'Raise the window before a jump, and pull it down in the air. A fall costs no jump.',
  pieces: [hurdle, highDive, honeyCliff, launchPad],
};

/** How much a terrace changes a street's height. */
export const TERRACE = 64;

export const terraceUp: Piece = {
  width: 170,
  lay(lane) {
    const width = lane.scale(70, 116);
    leapOver(lane, 0, width, 26, TOP + TERRACE);
    lane.add('Wall', [width, -STOREY.slab, 170 - width, STOREY.slab + TERRACE]);
    lane.y -= TERRACE;
  },
};

export const terraceDown: Piece = {
  width: 160,
  lay(lane) {
    const width = lane.scale(76, 110);
    lane.y += TERRACE;
    lane.pit(0, width);
    lane.floor(width, 160);
    lane.window(AHEAD, null);
    lane.drop(30, width + 24, AHEAD - (width + 24 - FALL));
  },
};
