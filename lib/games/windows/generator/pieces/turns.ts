/** Ways from the end of one storey to the start of the next, through a hole by the side wall. */

import { STOREY, type Lane } from '../lane';
import { raiseEdge } from './edges';
import { BACK, BOTTOM, TOP } from './piece';

export const HOLE = 100;

/** Where the next storey's first piece starts, back from the hole. */
export const LANDING = 44;

/** Lays the floor under the hole, and what leads through it. */
export type Turn = (lane: Lane) => void;

function steps(lane: Lane, count: number): void {
  lane.floor(0, HOLE);
  for (let step = 0; step < count; step++) {
    lane.add('Wall', [10 * step, 8 * step, HOLE - 10 * step, 8]);
  }
}

export const stairs: Turn = (lane) => {
  steps(lane, 6);
  lane.go('walk', 58);
  lane.window(null, TOP);
  lane.jump(-22, null, BOTTOM);
};

export const springboard: Turn = (lane) => {
  lane.add('Box', [0, -STOREY.slab, HOLE, STOREY.slab]);
  lane.go('walk', 76);
  lane.window(null, BOTTOM);
  lane.go('launch', -22);
};

export const paperLift: Turn = (lane) => {
  steps(lane, 4);
  lane.pin('Wall', [44, 32, 52, 8], [0, TOP]);
  lane.window(BACK, null);
  lane.window(null, TOP);
  lane.window(0, null);
  lane.go('walk', 72);
  lane.window(null, BOTTOM);
  lane.window(48, null);
  lane.go('walk', -22);
};

export const risingEdge: Turn = (lane) => {
  lane.floor(0, HOLE);
  lane.go('walk', HOLE / 2);
  raiseEdge(lane, STOREY.height);
  lane.go('walk', -22);
  raiseEdge(lane, -STOREY.slab);
};

/** A turn downward lays the floor of the storey below. */
export const chute: Turn = (lane) => {
  lane.add('Wall', [0, -STOREY.height - STOREY.slab, HOLE, STOREY.slab]);
  lane.go('walk', 30);
  lane.go('walk', -22);
};

export const spikedChute: Turn = (lane) => {
  lane.add('Wall', [0, -STOREY.height - STOREY.slab, HOLE, STOREY.slab - STOREY.pit]);
  lane.add('Spikes', [0, -STOREY.height - STOREY.pit, HOLE, 20]);
  lane.drop(30, -22, null);
};
