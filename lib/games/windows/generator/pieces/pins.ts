/** Pieces with something pinned to the desk. Each is lowest with the window at the top, so it never dips into the floor below. */

import { STOREY, type Lane } from '../lane';
import { AHEAD, BACK, BRINK, TOP, type Idea, type Piece } from './piece';

const TRIP = AHEAD - BACK;

/** Lays a pit with a note that spans it in one trip, and boards the note. Gives the pit's width. */
function ferryOver(lane: Lane, note: number, width: number): number {
  lane.pit(0, TRIP + note);
  lane.floor(TRIP + note, width);
  lane.pin('Wall', [0, -12, note, 12], [AHEAD, TOP]);
  lane.window(AHEAD, null);
  lane.window(null, TOP);
  lane.go('walk', note / 2);
  return TRIP + note;
}

const ferry: Piece = {
  width: 290,
  lay(lane) {
    const end = ferryOver(lane, lane.scale(90, 50), 290);
    lane.window(BACK, null);
    lane.go('walk', end + 20);
  },
};

const overTheWall: Piece = {
  width: 270,
  lay(lane) {
    const end = ferryOver(lane, lane.scale(70, 44), 270);
    lane.add('Wall', [end / 2 - 12, -STOREY.pit, 24, STOREY.pit + 44]);
    lane.add('Spikes', [end / 2 - 12, 44, 24, 16]);
    lane.window(null, TOP + 78);
    lane.window(BACK, null);
    lane.window(null, TOP);
    lane.go('walk', end + 20);
  },
};

const overAndUnder: Piece = {
  width: 256,
  from: 3,
  lay(lane) {
    const end = ferryOver(lane, 56, 256);
    lane.add('Wall', [60, -STOREY.pit, 14, STOREY.pit + 66]);
    lane.add('Wall', [146, 40, 14, STOREY.headroom - 40]);
    lane.window(null, TOP + 78);
    lane.window(0, null);
    lane.window(null, TOP);
    lane.window(BACK, null);
    lane.go('walk', end + 20);
  },
};

/** A jump would do, but the note saves it. */
const stepladder: Piece = {
  width: 246,
  lay(lane) {
    const height = lane.scale(66, 82);
    lane.floor(0, 246);
    lane.add('Wall', [48, 0, 130, height]);
    lane.pin('Wall', [4, -6, 40, 12], [AHEAD, TOP]);
    lane.window(AHEAD, null);
    lane.window(null, TOP);
    lane.go('walk', 22);
    lane.window(null, TOP + height - 6);
    lane.go('walk', 226);
  },
};

export const NOTES: Idea = {
  nouns: ['Memo', 'Footnote', 'Reminder', 'Paper Trail'],
  subject: 'notes that stay where they are pinned',
  hint: 'Bring a note to your feet and step on. It stays put when the window moves, and so do you.',
  pieces: [ferry, stepladder, overTheWall, overAndUnder],
};

/** Lays a switch on a shelf, and a note that holds it down with the window in just one place. */
function paperweight(lane: Lane, middle: number, channel: string): void {
  // The end of the window's travel is easy to find, and half way to it is not.
  const forward = (lane.heat > 3 ? AHEAD / 2 : AHEAD) * lane.toss();
  const along = middle - forward - 18;
  lane.add('Wall', [along - 6, 32, 48, 8]);
  lane.add('Switch', [along, 40, 36, 14], channel);
  lane.pin('Wall', [along + 4, 44, 28, 16], [forward, 0]);
  lane.window(Math.sign(forward) * AHEAD, TOP);
  if (Math.abs(forward) < AHEAD) lane.window(forward, null);
  lane.window(null, 0);
  lane.say('wait 12');
}

const doorbell: Piece = {
  width: 270,
  needs: 'channel',
  lay(lane) {
    const channel = lane.takeChannel();
    lane.floor(0, 270);
    lane.add('Gate', [216, 0, 16, STOREY.headroom], channel);
    paperweight(lane, 108, channel);
    lane.go('walk', 252);
  },
};

const drawbridge: Piece = {
  width: 260,
  needs: 'channel',
  lay(lane) {
    const channel = lane.takeChannel();
    lane.pit(0, 220);
    lane.floor(220, 260);
    lane.add('Gate', [0, -10, 220, 10], `${channel} open="true"`);
    paperweight(lane, 110, channel);
    lane.go('walk', 242);
  },
};

/** The bridge is there only with the window pulled back, as it is at the end of a long jump. */
const lateBridge: Piece = {
  width: 340,
  needs: 'channel',
  from: 3,
  lay(lane) {
    const channel = lane.takeChannel();
    const start = lane.scale(130, 160);
    lane.pit(0, 300);
    lane.floor(300, 340);
    lane.add('Gate', [start, -10, 300 - start, 10], `${channel} open="true"`);
    lane.add('Wall', [274, 32, 56, 8]);
    lane.add('Switch', [280, 40, 44, 14], channel);
    lane.pin('Wall', [292, 44, 32, 16], [BACK, 0]);
    lane.window(AHEAD, TOP);
    lane.window(null, 0);
    lane.go('walk', -BRINK);
    lane.jump(220, BACK, null);
    lane.go('walk', 322);
  },
};

export const SWITCHES: Idea = {
  nouns: ['Doorbell', 'Circuit', 'Drawbridge', 'Hotkey'],
  subject: 'switches that need holding down',
  hint: 'A note can hold a switch down for you, as long as the window keeps still.',
  pieces: [doorbell, drawbridge, lateBridge],
};

const TITLES = ['Winner!', 'Update', 'Free!', 'Cookies', 'Rate us'];
const titleOf = ({ heat, sketch }: Lane): string =>
  `title="${TITLES[(heat + sketch.route.length) % TITLES.length]}"`;
/** Too tall to be jumped. */
const BARRIER = 200;

const advert: Piece = {
  width: 270,
  needs: 'sky',
  lay(lane) {
    const forward = AHEAD * lane.toss();
    // The whole of its travel is within the piece, so it never opens a neighbour's walls.
    const along = AHEAD - forward;
    lane.floor(0, 270);
    lane.add('Wall', [along + 30, 0, 40, BARRIER]);
    lane.pin('PopUp', [along, 0, 100, 80], [forward, TOP], titleOf(lane));
    lane.window(forward, null);
    lane.window(null, TOP);
    lane.go('walk', 250);
  },
};

/** The wall is thicker than the pop-up is wide, so it must be moved from inside. */
const tunnel: Piece = {
  width: 380,
  needs: 'sky',
  lay(lane) {
    const width = lane.scale(220, 200);
    lane.floor(0, 380);
    lane.add('Wall', [30, 0, 290, BARRIER]);
    lane.pin('PopUp', [0, 0, width, 80], [AHEAD, TOP], titleOf(lane));
    lane.window(AHEAD, null);
    lane.window(null, TOP);
    lane.go('walk', (TRIP + width) / 2);
    lane.window(BACK, null);
    lane.go('walk', 356);
  },
};

export const POP_UPS: Idea = {
  nouns: ['Adverts', 'Spam', 'Small Print', 'Offer'],
  subject: 'pop-ups that hide what is behind them',
  hint: 'What a pop-up hides is not there. Put one over the wall.',
  pieces: [advert, tunnel],
};
