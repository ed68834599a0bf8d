import { UNTITLED } from '@/lib/editor/adapter';
import type { Files } from '@/lib/engine/course';
import { FORMAT } from '@/lib/games/windows/format';
import { boundsOf, type Element, type Level, type Placed } from '@/lib/games/windows/format/level';
import { snapMove, type Magnets } from './snapping';
import { shifted } from './transform';

const ORIGIN = { x: 0, y: 0 };

/** What the spawn tool makes, each at the size that a click gives it. */
export const PIECES = {
  box: { kind: 'box', ...ORIGIN, width: 120, height: 40, sticky: false },
  sticky: { kind: 'box', ...ORIGIN, width: 120, height: 40, sticky: true },
  spawn: { kind: 'spawn', ...ORIGIN },
  exit: { kind: 'exit', ...ORIGIN, pinned: false },
  text: { kind: 'text', ...ORIGIN, width: 200, height: 60, content: 'Your words', size: 14 },
  image: { kind: 'image', ...ORIGIN, width: 120, height: 120, image: '' },
  wall: { kind: 'wall', ...ORIGIN, width: 120, height: 40, pinned: false },
  note: { kind: 'wall', ...ORIGIN, width: 80, height: 20, pinned: true },
  spikes: { kind: 'spikes', ...ORIGIN, width: 80, height: 20, pinned: false },
  crate: { kind: 'crate', ...ORIGIN },
  switch: { kind: 'switch', ...ORIGIN, width: 30, height: 20, channel: 'circle', latch: false },
  gate: { kind: 'gate', ...ORIGIN, width: 20, height: 80, channel: 'circle', open: false },
  popUp: { kind: 'popUp', ...ORIGIN, width: 120, height: 80, title: 'Hello!' },
  frame: { kind: 'frame', ...ORIGIN, width: 400, height: 240 },
  scene: { kind: 'scene', ...ORIGIN, width: 800, height: 480, scene: 'meadow' },
  hand: { kind: 'hand', ...ORIGIN, way: 'left', resize: false },
} as const satisfies Record<string, Element>;

export type Piece = keyof typeof PIECES;

export function pieceOf(element: Element): Piece {
  if (element.kind === 'wall' && element.pinned) return 'note';
  return element.kind === 'box' && element.sticky ? 'sticky' : element.kind;
}

export function pieceAt(piece: Piece, point: Placed, magnets: Magnets): Element {
  return shifted(PIECES[piece], snapMove(boundsOf([PIECES[piece]]), point, magnets));
}

/** A new level can be won as it stands, so test play works from the first moment. */
export const STARTER: Level = {
  name: UNTITLED,
  about: '',
  hint: '',
  par: null,
  marks: null,
  style: {
    background: '#fdf6e3',
    foreground: '#2f3554',
    sticky: '#9be564',
    player: '#f2434f',
    fontColor: '#2f3554',
  },
  zoom: 1,
  elements: [
    { ...PIECES.box, x: 400, y: 400, width: 720, height: 60 },
    { kind: 'spawn', x: 108, y: 358 },
    { ...PIECES.exit, x: 684, y: 350 },
    { ...PIECES.text, x: 400, y: 120, width: 400, content: 'Reach the door.', size: 18 },
  ],
  images: new Map(),
};

export const starterFiles = (): Files => ({ 'starter.xml': FORMAT.write(STARTER) });
