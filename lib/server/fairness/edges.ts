/**
 * A run as the presses and releases of its buttons. A delay, or a button added, leaves the other
 * edges as they were, where it would change a list of holds throughout.
 */

import type { Game } from '@/lib/engine/game';
import { buttonsOf, dragOf, IDLE, RETRY, type Hold, type Input } from '@/lib/engine/input';

/** A press or a release: its tick times `KINDS`, plus its kind. So edges sort by time. */
export type Edge = number;

/** A kind is twice the button's bit number, plus one for a press. */
const KINDS = 64;
/** The four ways to drag count as buttons, from this bit up. */
const FIRST_DRAG_BIT = 16;
/** A shorter press or release is dropped: it is a mouse's flicker, or a hold split in two. */
const SHORTEST_TICKS = 3;

export const tickOf = (edge: Edge): number => Math.floor(edge / KINDS);
export const kindOf = (edge: Edge): number => edge % KINDS;
export const buttonOf = (edge: Edge): number => kindOf(edge) >> 1;

/** A button that no control presses does nothing in the game, so it may not disguise a run. */
function usedButtons({ about, buttons }: Game): Input {
  const bits = about.controls.map(({ button = '' }) => buttons.indexOf(button));
  return bits.reduce((used, bit) => (bit < 0 ? used : used | (1 << bit)), RETRY);
}

function dragButtons(input: Input): number {
  if (input === buttonsOf(input)) return IDLE;
  const [dx, dy] = dragOf(input);
  return (
    ((dx < 0 ? 1 : 0) | (dx > 0 ? 2 : 0) | (dy < 0 ? 4 : 0) | (dy > 0 ? 8 : 0)) << FIRST_DRAG_BIT
  );
}

/** A run's edges in order. The run's end releases nothing, since the game chose that tick. */
export function edgesOf(game: Game, holds: readonly Hold[]): Edge[] {
  const used = usedButtons(game);
  const byButton: Edge[][] = [];
  let [tick, before] = [0, IDLE];
  for (const { input, ticks } of holds) {
    const held = (input & used) | dragButtons(input);
    for (let bit = 0, changed = held ^ before; changed > 0; bit++, changed >>= 1) {
      if ((changed & 1) === 0) continue;
      const edges = (byButton[bit] ??= []);
      const last = edges.at(-1);
      if (last !== undefined && tick - tickOf(last) < SHORTEST_TICKS) edges.pop();
      else edges.push(tick * KINDS + 2 * bit + ((held >> bit) & 1));
    }
    before = held;
    tick += ticks;
  }
  return Array.from(Uint32Array.from(byButton.flat()).sort());
}

const FIRST_LETTER = 'A'.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

/** Each edge as the ticks since the last, if any, and a character for its kind. Time starts at the first. */
export function writeEdges(edges: readonly Edge[]): string {
  return edges
    .map((edge, place) => {
      const gap = tickOf(edge) - tickOf(edges[place - 1] ?? edge);
      return `${gap || ''}${String.fromCharCode(FIRST_LETTER + kindOf(edge))}`;
    })
    .join('');
}

export function readEdges(text: string): Edge[] {
  const edges: Edge[] = [];
  for (let place = 0, tick = 0, gap = 0; place < text.length; place++) {
    const code = text.charCodeAt(place);
    if (code < FIRST_LETTER) gap = 10 * gap + code - ZERO;
    else {
      tick += gap;
      gap = 0;
      edges.push(tick * KINDS + code - FIRST_LETTER);
    }
  }
  return edges;
}
