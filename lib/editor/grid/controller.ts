import { createActor, type Actor } from 'xstate';
import { createStore } from 'zustand/vanilla';
import { gridChart, type Gesture } from '@/machines/editor/grid';
import { visibleBounds, Camera, toDocument, type Point } from '../camera';
import type { EditorDocument } from '../document';
import type { PointerHandler, Pointer } from '../pointer-handler';
import {
  between,
  BLANK,
  contains,
  nearestIn,
  paint,
  paintRegion,
  symbolAt,
  type Cell,
  type Grid,
  type Size,
} from './grid';
import {
  currentArea,
  ORIGIN,
  withGrid,
  withRegion,
  type Focus,
  type GridPack,
  type GridWork,
} from './pack';
import { eraseSelection, moveBy, paste, without } from './pieces';
import { flood, line, outline } from './shapes';

const GESTURES = {
  brush: 'stroke',
  line: 'shape',
  rectangle: 'shape',
  outline: 'shape',
  fill: 'fill',
  eraser: 'stroke',
  picker: 'pick',
  select: 'select',
  pan: 'pan',
} as const satisfies Record<string, Gesture>;

export type Tool = keyof typeof GESTURES;
export const TOOLS = Object.keys(GESTURES) as Tool[];

/** Whether a tool lays down the current tile. */
export const paints = (tool: Tool): boolean =>
  tool !== 'eraser' && ['stroke', 'shape', 'fill'].includes(GESTURES[tool]);

/** The chosen tool and tile. They are no part of the document, so undo leaves them alone. */
interface ToolState {
  readonly tool: Tool;
  readonly symbol: string;
  /** Under the pointer, or where the arrow keys have taken it. */
  readonly cursor: Cell | null;
}

/** Turns pointers and keys into changes to the current area. */
export class GridController<S> implements PointerHandler {
  readonly camera = new Camera();
  readonly toolState;
  readonly gestures: Actor<typeof gridChart>;
  /** The gesture under way: where it began, where it was a moment ago, and what it lays down. */
  private drag = { from: ORIGIN, last: ORIGIN, to: ORIGIN, ink: BLANK };
  private pointer = { last: ORIGIN as Point, now: ORIGIN as Point };
  private isByKeys = false;

  constructor(
    readonly document: EditorDocument<GridPack<S>, Focus>,
    /** In the surface's units. */
    private readonly cell: Size,
    private readonly unique: string,
    symbol: string,
  ) {
    this.toolState = createStore<ToolState>(() => ({ tool: 'brush', symbol, cursor: null }));
    const actions = {
      stroke: () =>
        this.draw(document.shown, (grid, { last, to, ink }) => paint(grid, line(last, to), ink)),
      shape: () => this.draw(document.mark, (grid) => this.shapeOn(grid)),
      fill: () =>
        this.draw(document.mark, (grid, { to, ink }) => paint(grid, flood(grid, to), ink)),
      select: () => {
        const [from, to] = [
          nearestIn(this.grid, this.drag.from),
          nearestIn(this.grid, this.drag.to),
        ];
        document.preview(withRegion(document.mark, between(from, to)));
      },
      move: () => {
        const { from, to } = this.drag;
        document.preview(moveBy(document.mark, { x: to.x - from.x, y: to.y - from.y }));
      },
      pick: () => {
        const found = symbolAt(this.grid, this.drag.to) ?? BLANK;
        if (found === BLANK) this.pickTool('eraser');
        else this.pickTile(found);
      },
      pan: () => {
        const { last, now } = this.pointer;
        this.camera.panBy(now.x - last.x, now.y - last.y);
      },
      commit: () => document.commit(),
      revert: () => document.cancel(),
      deselect: () => document.apply((work) => withRegion(work)),
    };
    this.gestures = createActor(gridChart.provide({ actions })).start();
  }

  get grid(): Grid {
    return currentArea(this.document.shown).grid;
  }

  get isBusy(): boolean {
    return this.gestures.getSnapshot().hasTag('busy');
  }

  /** Where the keyboard acts: at the cursor, or else in the middle of the view. */
  get focus(): Cell {
    return nearestIn(
      this.grid,
      this.toolState.getState().cursor ?? this.cellAt(this.camera.centre),
    );
  }

  pickTool(tool: Tool): void {
    if (tool !== 'select' && tool !== 'pan') this.cancel();
    this.toolState.setState({ tool });
  }

  pickTile(symbol: string): void {
    if (!paints(this.toolState.getState().tool)) this.pickTool('brush');
    this.toolState.setState({ symbol });
  }

  press(pointer: Pointer): void {
    this.pressAt(this.track(pointer), pointer.alt ? 'picker' : this.toolState.getState().tool);
  }

  /** Erases, in the shape of the current tool if it draws one. */
  pressOther(pointer: Pointer): void {
    const { tool } = this.toolState.getState();
    this.begin(paints(tool) ? GESTURES[tool] : 'stroke', this.track(pointer), BLANK);
  }

  grab(pointer: Pointer): void {
    this.begin('pan', this.track(pointer), BLANK);
  }

  move(pointer: Pointer): void {
    const cell = this.track(pointer);
    if (this.gestures.getSnapshot().matches({ gesture: 'panning' }))
      this.gestures.send({ type: 'dragged' });
    else this.moveTo(cell);
  }

  release(): void {
    this.gestures.send({ type: 'released' });
  }

  pinch(): void {
    this.gestures.send({ type: 'pinched' });
  }

  cancel(): void {
    this.gestures.send({ type: 'cancelled' });
  }

  leave(): void {
    if (!this.isBusy) this.toolState.setState({ cursor: null });
  }

  /** An arrow key moves the cursor. With `dragging` it holds the tool down until `releaseKeys`. */
  step(by: Cell, dragging: boolean): void {
    const from = this.focus;
    const { tool } = this.toolState.getState();
    if (dragging && !this.isBusy && tool !== 'pan') {
      this.pressAt(from, tool);
      this.isByKeys = true;
    }
    const to = nearestIn(this.grid, { x: from.x + by.x, y: from.y + by.y });
    this.moveTo(to);
    this.reveal(to);
  }

  releaseKeys(): void {
    if (this.isByKeys) this.release();
  }

  /** Uses the current tool at the cursor. */
  click(): void {
    this.pressAt(this.focus, this.toolState.getState().tool);
    this.release();
  }

  /** Erases the selection, or else the cell at the cursor. */
  erase(): void {
    this.document.apply((work) =>
      work.selection.region
        ? eraseSelection(work)
        : withGrid(work, paint(this.grid, [this.focus], BLANK)),
    );
  }

  /** The piece stays selected, ready to be moved. */
  paste(piece: Grid): void {
    this.pickTool('select');
    this.document.apply((work) => paste(work, piece, this.focus, this.unique));
  }

  /** Pans just far enough to have a cell well inside the view. */
  reveal({ x, y }: Cell): void {
    const { view } = this.camera;
    const { left, top, right, bottom } = visibleBounds(
      view,
      -Math.min(view.width, view.height) / 6,
    );
    const over = (at: number, from: number, to: number): number =>
      Math.max(0, from - at) - Math.max(0, at - to);
    this.camera.panBy(
      view.scale * over((x + 0.5) * this.cell.width, left, right),
      view.scale * over((y + 0.5) * this.cell.height, top, bottom),
    );
  }

  private cellAt({ x, y }: Point): Cell {
    return { x: Math.floor(x / this.cell.width), y: Math.floor(y / this.cell.height) };
  }

  private track(pointer: Pointer): Cell {
    this.pointer = { last: this.pointer.now, now: pointer };
    return this.cellAt(toDocument(this.camera.view, pointer));
  }

  private pressAt(cell: Cell, tool: Tool): void {
    const { region } = this.document.shown.selection;
    const ink = tool === 'eraser' ? BLANK : this.toolState.getState().symbol;
    this.begin(
      tool === 'select' && region && contains(region, cell) ? 'move' : GESTURES[tool],
      cell,
      ink,
    );
  }

  private begin(gesture: Gesture, cell: Cell, ink: string): void {
    if (this.isBusy) return;
    this.document.commit();
    this.isByKeys = false;
    this.drag = { from: cell, last: cell, to: cell, ink };
    this.toolState.setState({ cursor: cell });
    this.gestures.send({ type: 'pressed', gesture });
  }

  private moveTo(cell: Cell): void {
    const { cursor } = this.toolState.getState();
    if (cursor?.x === cell.x && cursor.y === cell.y) return;
    this.toolState.setState({ cursor: cell });
    this.drag = { ...this.drag, last: this.drag.to, to: cell };
    this.gestures.send({ type: 'dragged' });
  }

  private shapeOn(grid: Grid): Grid {
    const { from, to, ink } = this.drag;
    const { tool } = this.toolState.getState();
    if (tool === 'rectangle') return paintRegion(grid, between(from, to), ink);
    return paint(grid, tool === 'line' ? line(from, to) : outline(from, to), ink);
  }

  /** Whatever the tool, a tile that a level has only one of just follows the pointer. */
  private draw(
    work: GridWork<S>,
    change: (grid: Grid, drag: GridController<S>['drag']) => Grid,
  ): void {
    const { to, ink } = this.drag;
    if (!this.unique.includes(ink)) {
      this.document.preview(withGrid(work, change(currentArea(work).grid, this.drag)));
    } else if (symbolAt(this.grid, to) !== undefined) {
      const cleared = without(this.document.mark, [ink]);
      this.document.preview(withGrid(cleared, paint(currentArea(cleared).grid, [to], ink)));
    }
  }
}
