/** Pieces with a crate. Every shake moves every crate, so each is penned where it can always be shaken back. */

import { STOREY, type Lane } from '../lane';
import { AHEAD, BACK, BOTTOM, type Idea, type Piece } from './piece';

const SHELF = { up: 30, top: 38, length: 200 };
/** The player fits under this, and a crate does not. */
const LINTEL = 28;

/** Lays a closed shelf with a switch at one end, and the gate or the bridge that it works. 1 is the far end. */
function shelf(lane: Lane, end: number): void {
  const hasBridge = lane.heat > 1 && lane.toss() > 0;
  const channel = lane.takeChannel();
  const { up, top, length } = SHELF;

  lane.add('Wall', [0, up, length, top - up]);
  for (const side of [0, length - 8]) lane.add('Wall', [side, top, 8, STOREY.headroom - top]);
  if (!lane.isRoofed) lane.add('Wall', [0, STOREY.headroom - 8, length, 8]);
  lane.stand('Crate', length / 2 - 76 * end, top);
  lane.add('Switch', [length / 2 + 76 * end - 16, top, 32, 14], channel);
  if (hasBridge) {
    lane.pit(0, length + 16);
    lane.add('Gate', [0, -10, length + 16, 10], `${channel} open="true"`);
    lane.add('Wall', [length, up, 16, STOREY.headroom - up]);
  } else lane.add('Gate', [length, 0, 16, STOREY.headroom], channel);
  lane.floor(hasBridge ? length + 16 : 0, 260);
}

const slide: Piece = {
  width: 260,
  needs: 'channel',
  lay(lane) {
    const end = lane.toss();
    shelf(lane, end);
    lane.window(BACK * end, null);
    lane.say('settle');
    lane.window(0, null);
    lane.say('settle');
    lane.go('walk', 238);
  },
};

const hop: Piece = {
  width: 260,
  needs: 'channel',
  lay(lane) {
    const end = lane.toss();
    shelf(lane, end);
    lane.add('Wall', [SHELF.length / 2 - 14 * end - 6, SHELF.top, 12, lane.scale(12, 24)]);
    lane.window(AHEAD * end, BOTTOM);
    lane.say('settle');
    lane.window(BACK * end, null);
    lane.say('settle');
    lane.window((BACK + 36) * end, BOTTOM - 36);
    lane.say('settle');
    lane.go('walk', 238);
  },
};

const raft: Piece = {
  width: 290,
  lay(lane) {
    const end = 16 + lane.scale(190, 220);
    lane.floor(0, 16);
    lane.pit(16, end);
    lane.floor(end, 290);
    for (const side of [0, end]) lane.add('Wall', [side, LINTEL, 16, STOREY.headroom - LINTEL]);
    lane.stand('Crate', end - 16, -STOREY.pit);
    lane.window(AHEAD, null);
    lane.say('settle');
    lane.window(0, null);
    lane.say('settle');
    lane.go('walk', 32);
    lane.window(AHEAD, null);
    lane.say('settle');
    lane.go('walk', 268);
  },
};

export const CRATES: Idea = {
  nouns: ['Cargo', 'Parcel', 'Shake-up', 'Freight'],
  subject: 'crates that slide when shaken',
  hint: 'A shake sends a crate sliding, and a shake upward makes it hop. You can ride one.',
  pieces: [slide, raft, hop],
};
