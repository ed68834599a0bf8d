import { TOOLS, type GridController, type Tool } from '@/lib/editor/grid/controller';
import { wholeOf } from '@/lib/editor/grid/grid';
import { withRegion } from '@/lib/editor/grid/pack';
import type { Command } from '../shell/commands';
import { capitalised } from '../shell/fields';
import type { Tip } from '../shell/HelpDialog';
import type { Tile } from './look';

const TOOL_KEYS: Readonly<Record<Tool, string>> = {
  brush: 'B',
  line: 'L',
  rectangle: 'R',
  outline: 'O',
  fill: 'G',
  eraser: 'E',
  picker: 'I',
  select: 'V',
  pan: 'H',
};
const ARROWS = {
  Left: { x: -1, y: 0 },
  Right: { x: 1, y: 0 },
  Up: { x: 0, y: -1 },
  Down: { x: 0, y: 1 },
};
const NUMBER_KEYS = 9;

export const TIPS: readonly Tip[] = [
  ['Pick a tile', '1 to 9'],
  ['Erase, in the tool’s shape', 'Right click'],
  ['Pick up a cell’s tile', 'Alt+click'],
  ['Move the cursor', 'Arrows'],
  ['Drag the tool', 'Shift+arrows'],
  ['Copy, cut, paste', 'Ctrl+C, X, V'],
  ['Pan', 'Space+drag'],
  ['Zoom', 'Wheel or pinch'],
];

export function toolCommands<S>(controller: GridController<S>, held: Tool): Map<Tool, Command> {
  return new Map(
    TOOLS.map((tool) => [
      tool,
      {
        label: capitalised(tool),
        keys: [TOOL_KEYS[tool]],
        pressed: tool === held,
        run: () => controller.pickTool(tool),
      },
    ]),
  );
}

export function tileCommands<S>(
  controller: GridController<S>,
  tiles: readonly Tile[],
  held: string,
): Map<Tile, Command> {
  return new Map(
    tiles.map((tile, place) => [
      tile,
      {
        label: tile.name,
        keys: place < NUMBER_KEYS ? [String(place + 1)] : undefined,
        pressed: tile.symbol === held,
        unlisted: true,
        run: () => controller.pickTile(tile.symbol),
      },
    ]),
  );
}

export function keyboardCommands<S>(
  controller: GridController<S>,
  tiles: readonly Tile[],
): Command[] {
  const turn = (by: number): void => {
    const place = tiles.findIndex(
      ({ symbol }) => symbol === controller.toolState.getState().symbol,
    );
    const tile = tiles.at((place + by) % tiles.length);
    if (tile) controller.pickTile(tile.symbol);
  };
  const selectAll = (): void => {
    controller.pickTool('select');
    controller.document.apply((work) => withRegion(work, wholeOf(controller.grid)));
  };
  const arrows = Object.entries(ARROWS).flatMap(([name, by]) =>
    [false, true].map((dragging) => ({
      label: name,
      keys: [`${dragging ? 'Shift+' : ''}Arrow${name}`],
      repeats: true,
      interrupts: dragging,
      unlisted: true,
      run: () => controller.step(by, dragging),
    })),
  );
  return [
    { label: 'Previous tile', keys: ['['], repeats: true, run: () => turn(-1) },
    { label: 'Next tile', keys: [']'], repeats: true, run: () => turn(1) },
    { label: 'Use the tool at the cursor', keys: ['Enter'], run: () => controller.click() },
    { label: 'Select all', keys: ['Ctrl+A'], run: selectAll },
    {
      label: 'Cancel, or deselect',
      keys: ['Escape'],
      interrupts: true,
      run: () => controller.cancel(),
    },
    ...arrows,
  ];
}
