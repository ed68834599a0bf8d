import type { Command } from '@/components/editor/shell/commands';
import type { Tip } from '@/components/editor/shell/HelpDialog';
import {
  remove,
  restack,
  selectAll,
  selectNext,
  type WindowsWork,
} from '@/lib/editor/games/windows/document';
import { duplicate } from '@/lib/editor/games/windows/clipboard';
import type { Piece } from '@/lib/editor/games/windows/pieces';
import { GRID } from '@/lib/editor/games/windows/snapping';
import type { Tool } from '@/machines/editor/whiteboard';
import type { Whiteboard } from './whiteboard';

export const PIECE_NAMES: Readonly<Record<Piece, string>> = {
  box: 'Box',
  sticky: 'Sticky box',
  spawn: 'Player',
  exit: 'Exit',
  text: 'Text',
  image: 'Image',
  wall: 'Wall',
  note: 'Pinned note',
  spikes: 'Spikes',
  crate: 'Crate',
  switch: 'Switch',
  gate: 'Gate',
  popUp: 'Pop-up',
  frame: 'Frame',
  scene: 'Backdrop',
  hand: 'Hand',
};
export const PIECE_ORDER = Object.keys(PIECE_NAMES) as Piece[];

const TOOLS = {
  edit: { label: 'Edit', keys: ['V'] },
  spawn: { label: 'Spawn', keys: ['B'] },
  pan: { label: 'Pan', keys: ['H'] },
};

export const TIPS: readonly Tip[] = [
  ['Copy, cut, paste', 'Ctrl+C, X, V'],
  ['Nudge, or pan', 'Arrows'],
  ['Nudge by 10', 'Shift+Arrows'],
  ['Words or picture', 'Double-click'],
  ['Select more', 'Shift+click'],
  ['Move straight', 'Shift+drag'],
  ['Keep the shape', 'Shift+resize'],
  ['Keep the centre', 'Alt+resize'],
  ['Flip snapping', 'Ctrl+drag'],
  ['Pan in any tool', 'Space+drag'],
  ['Zoom at the pointer', 'Wheel'],
  ['Pan and zoom', 'Two fingers'],
];

const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
} as const;
/** Surface pixels that an arrow pans by, for each level pixel that it would nudge. */
const PAN_STEP = 30;

export function toolCommand(whiteboard: Whiteboard, tool: Tool, current: Tool): Command {
  return { ...TOOLS[tool], pressed: tool === current, run: () => whiteboard.pickTool(tool) };
}

export function pieceCommand(whiteboard: Whiteboard, piece: Piece, current: Piece | null): Command {
  const number = PIECE_ORDER.indexOf(piece) + 1;
  return {
    label: PIECE_NAMES[piece],
    keys: number < 10 ? [String(number)] : undefined,
    pressed: piece === current,
    run: () => whiteboard.pickPiece(piece),
  };
}

export function snapCommand({ toolState }: Whiteboard, snapping: boolean): Command {
  return {
    label: 'Snap',
    keys: ['G'],
    pressed: snapping,
    run: () => toolState.setState({ snapping: !snapping }),
  };
}

export type SelectionCommands = Readonly<
  Record<'duplicate' | 'remove' | 'front' | 'back', Command>
>;

export function selectionCommands({ editor, document }: Whiteboard): SelectionCommands {
  const step = (
    label: string,
    keys: string[],
    change: (work: WindowsWork) => WindowsWork,
  ): Command => ({
    label,
    keys,
    run: () =>
      editor.attempt(
        'Nothing was changed',
        () => document.shown.selection.length > 0 && document.apply(change),
      ),
  });
  return {
    duplicate: step('Duplicate', ['Ctrl+D'], duplicate),
    remove: step('Delete', ['Delete', 'Backspace'], remove),
    front: step('Bring to front', ['PageUp'], (work) => restack(work, 'front')),
    back: step('Send to back', ['PageDown'], (work) => restack(work, 'back')),
  };
}

/** What the pointer does directly, for the keyboard. */
export function keyboardCommands(whiteboard: Whiteboard): Command[] {
  const { document, camera } = whiteboard;
  const select = (change: (work: WindowsWork) => WindowsWork) => (): void => {
    whiteboard.pickTool('edit');
    document.apply(change);
  };
  const walk = (label: string, key: string, step: 1 | -1): Command => ({
    label,
    keys: [key],
    repeats: true,
    run() {
      select((work) => selectNext(work, step))();
      whiteboard.reveal();
    },
  });
  const arrow = (key: string, x: number, y: number): Command => ({
    label: key,
    keys: [key],
    repeats: true,
    unlisted: true,
    run() {
      const pans = whiteboard.toolState.getState().tool === 'pan';
      if (pans || document.shown.selection.length === 0) camera.panBy(-x * PAN_STEP, -y * PAN_STEP);
      else whiteboard.nudge({ x, y });
    },
  });
  return [
    { label: 'Click the middle', keys: ['Enter'], run: () => whiteboard.clickCentre() },
    {
      label: 'Cancel',
      keys: ['Escape', 'Shift+Escape', 'Alt+Escape', 'Ctrl+Escape'],
      interrupts: true,
      run: () => whiteboard.cancel(),
    },
    { label: 'Select all', keys: ['Ctrl+A'], run: select(selectAll) },
    walk('Select next', ']', 1),
    walk('Select previous', '[', -1),
    ...Object.entries(ARROWS).flatMap(([key, [x, y]]) => [
      arrow(key, x, y),
      arrow(`Shift+${key}`, x * GRID, y * GRID),
    ]),
  ];
}
