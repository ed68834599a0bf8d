/** Pieces for the ground floor of a framed level, where the window's bottom edge is a floor. */

import { WINDOW } from '@/lib/games/windows/tuning';
import { STOREY, type Lane } from '../lane';
import type { Idea, Piece } from './piece';

/** Brings the bottom edge to some height above the floor. */
export function raiseEdge(lane: Lane, up: number): void {
  lane.say(`size _ ${Math.min(WINDOW.height, lane.y - up)}`);
}

const flood: Piece = {
  width: 330,
  lay(lane) {
    lane.pit(0, 290);
    lane.floor(290, 330);
    raiseEdge(lane, 0);
    lane.go('walk', 312);
    raiseEdge(lane, -STOREY.slab);
  },
};

const weir: Piece = {
  width: 270,
  lay(lane) {
    const height = lane.scale(50, 64);
    lane.pit(0, 230);
    lane.floor(230, 270);
    lane.add('Wall', [50, -STOREY.pit, 30, STOREY.pit + height]);
    lane.add('Spikes', [50, height, 30, 16]);
    lane.add('Wall', [160, 50, 30, STOREY.headroom - 50]);
    raiseEdge(lane, height + 18);
    lane.go('walk', 120);
    raiseEdge(lane, 12);
    lane.go('walk', 252);
    raiseEdge(lane, -STOREY.slab);
  },
};

export const EDGES: Idea = {
  nouns: ['Tide', 'Margin', 'Squeeze', 'Waterline'],
  subject: 'pits that only a smaller window can cross',
  hint: 'The bottom of the window is a floor. Hold {resize} to raise it.',
  pieces: [flood, weir],
};
