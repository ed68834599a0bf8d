import { createActor, type Actor } from 'xstate';
import { createStore } from 'zustand/vanilla';
import { visibleBounds, Camera, toDocument } from '@/lib/editor/camera';
import type { EditorDocument } from '@/lib/editor/document';
import type { Editor } from '@/lib/editor/editor';
import type { PointerHandler, Pointer } from '@/lib/editor/pointer-handler';
import {
  isMarker,
  selected,
  type WindowsDoc,
  type WindowsWork,
  type Selection,
} from '@/lib/editor/games/windows/document';
import * as gestures from '@/lib/editor/games/windows/gestures';
import { elementAt, handleAt, meets } from '@/lib/editor/games/windows/picking';
import { pieceOf, type Piece } from '@/lib/editor/games/windows/pieces';
import { magnetsOf, NO_MAGNETS, type Magnets } from '@/lib/editor/games/windows/snapping';
import { move, type Handle } from '@/lib/editor/games/windows/transform';
import { boundsOf, type Placed } from '@/lib/games/windows/format/level';
import { whiteboardChart, type Tool } from '@/machines/editor/whiteboard';
import { windowFrame } from './frame';

const NOTHING: Selection = [];
/** In surface pixels: how far a click may wander, and how near counts as on or beside something. */
const REACH = { mouse: { click: 3, grip: 6 }, finger: { click: 8, grip: 16 }, snap: 7 };

const reachOf = ({ touch }: Pointer): typeof REACH.mouse => (touch ? REACH.finger : REACH.mouse);

/** What a pointer is over. */
interface Aim {
  readonly point: Placed;
  readonly handle?: Handle;
  readonly element?: number;
}

interface ToolState extends Omit<gestures.Outcome, 'work'> {
  /** The current tool, which stays so while a pan or a nudge borrows the pointer. */
  readonly tool: Tool;
  readonly piece: Piece;
  readonly snapping: boolean;
  /** What an idle pointer is over, while it is on the whiteboard. */
  readonly hover: Aim | null;
}

const NOWHERE = { x: 0, y: 0 };

/** The whiteboard's tools at work: tells their chart what the pointer does, and does what it says. */
export class Whiteboard implements PointerHandler {
  readonly camera = new Camera();
  readonly document: EditorDocument<WindowsDoc, Selection>;
  readonly tools: Actor<typeof whiteboardChart>;
  /** What shows on the whiteboard without being part of the level. */
  readonly toolState = createStore<ToolState>(() => ({
    tool: 'edit',
    piece: 'box',
    snapping: true,
    hover: null,
  }));

  private pointer: Pointer = NOWHERE;
  private pressed: Pointer = NOWHERE;
  private aim: Aim = { point: NOWHERE };
  private dragging = false;
  /** A gesture asks for the same magnets at every move. */
  private lastMagnets?: {
    doc: WindowsWork['doc'];
    view: Camera['view'];
    moving: Selection;
    magnets: Magnets;
  };

  /** `onOpen` hears of a piece that is new or double-clicked, and may want words or a picture. */
  constructor(
    readonly editor: Editor<WindowsDoc, Selection>,
    private readonly onOpen: (piece: Piece) => void,
  ) {
    const { document } = editor;
    this.document = document;
    const piece = (): Piece => this.toolState.getState().piece;
    const grasp = (how: typeof gestures.click): WindowsWork =>
      how(document.mark, this.aim.element ?? 0, !!this.pressed.shift);
    const end = (how: 'commit' | 'cancel'): void => {
      document[how]();
      this.toolState.setState({ guides: undefined, brush: undefined });
    };
    const chart = whiteboardChart.provide({
      actions: {
        pickUp: () => document.preview(grasp(gestures.pickUp)),
        narrow: () => document.preview(grasp(gestures.click)),
        move: () => {
          const held = grasp(gestures.pickUp);
          this.show(gestures.dragSelection(held, this.drag(held.selection)));
        },
        resize: () => {
          const { mark } = document;
          const { handle } = this.aim;
          if (handle) this.show(gestures.dragHandle(mark, handle, this.drag(mark.selection)));
        },
        brush: () => this.show(gestures.dragBrush(document.mark, this.drag())),
        stamp: () => this.spawn(() => gestures.stampPiece(document.mark, piece(), this.drag())),
        draw: () => this.spawn(() => gestures.drawPiece(document.mark, piece(), this.drag())),
        commit: () => end('commit'),
        revert: () => end('cancel'),
        holdTool: (_, tool) => this.toolState.setState({ tool }),
        deselect: () => document.select([]),
        followUp: () => {
          // Solids come in numbers. Anything else is placed once, and then adjusted.
          if (!['box', 'sticky', 'wall'].includes(piece())) this.pickTool('edit');
          this.onOpen(piece());
        },
        pan: () => {
          const { x, y, scale } = this.camera.view;
          const { point } = this.aim;
          this.camera.panBy(
            this.pointer.x - point.x * scale - x,
            this.pointer.y - point.y * scale - y,
          );
        },
      },
    });
    this.tools = createActor(chart).start();
  }

  /** Where a paste goes: under the pointer, or in the middle of the view. */
  get focus(): Placed {
    return this.toolState.getState().hover?.point ?? this.camera.centre;
  }

  press(pointer: Pointer): void {
    this.begin(pointer);
    const { handle, element } = this.aim;
    const on = handle ? 'handle' : element === undefined ? 'board' : 'element';
    this.tools.send({ type: 'pressed', on });
  }

  grab(pointer: Pointer): void {
    this.begin(pointer);
    this.tools.send({ type: 'grabbed' });
  }

  move(pointer: Pointer): void {
    this.pointer = pointer;
    if (!this.tools.getSnapshot().hasTag('busy')) {
      this.toolState.setState({ hover: this.aimAt(pointer) });
      return;
    }
    const distance = Math.hypot(pointer.x - this.pressed.x, pointer.y - this.pressed.y);
    this.dragging ||= distance > reachOf(pointer).click;
    if (this.dragging) this.tools.send({ type: 'dragged' });
  }

  release(): void {
    this.tools.send({ type: 'released' });
    this.toolState.setState({ hover: this.pointer.touch ? null : this.aimAt(this.pointer) });
  }

  doubleClick(): void {
    const [only, other] = selected(this.document.shown);
    if (only && !other && this.toolState.getState().tool === 'edit') this.onOpen(pieceOf(only));
  }

  pinch(): void {
    this.tools.send({ type: 'pinched' });
  }

  cancel(): void {
    this.tools.send({ type: 'cancelled' });
  }

  leave(): void {
    this.toolState.setState({ hover: null });
  }

  pickTool(tool: Tool): void {
    this.tools.send({ type: 'keyLifted' });
    this.document.commit();
    this.tools.send({ type: 'toolPicked', tool });
  }

  pickPiece(piece: Piece): void {
    this.toolState.setState({ piece });
    this.pickTool('spawn');
  }

  /** A click in the middle of the view, for those with no pointer. */
  clickCentre(): void {
    const { width, height } = this.camera.view;
    this.press({ x: width / 2, y: height / 2 });
    this.release();
    this.leave();
  }

  nudge(by: Placed): void {
    this.tools.send({ type: 'nudged' });
    this.document.preview(move(this.document.shown, by));
  }

  /** Shows the whole level, and the game's window round it. */
  fit(): void {
    const { doc } = this.document.shown;
    this.camera.fit(
      boundsOf([...doc.elements, { kind: 'box', sticky: false, ...windowFrame(doc) }]),
    );
  }

  /** Brings the first of the selection into view, if it is not. */
  reveal(): void {
    const [first] = selected(this.document.shown);
    if (first && !meets(first, visibleBounds(this.camera.view))) this.camera.lookAt(first);
  }

  /** What the elements in view attract, leaving out those that are being moved. */
  magnets(moving: Selection = NOTHING): Magnets {
    if (this.toolState.getState().snapping === !!this.pointer.mod) return NO_MAGNETS;
    const { view } = this.camera;
    const { doc } = this.document.mark;
    const known = this.lastMagnets;
    if (known?.doc === doc && known.view === view && known.moving === moving) return known.magnets;
    const [area, skipped] = [visibleBounds(view), new Set(moving)];
    const neighbours = doc.elements.filter(
      (element, index) => !skipped.has(index) && meets(element, area),
    );
    const magnets = magnetsOf(neighbours, REACH.snap / view.scale);
    this.lastMagnets = { doc, view, moving, magnets };
    return magnets;
  }

  private aimAt(pointer: Pointer): Aim {
    const { view } = this.camera;
    const work = this.document.shown;
    const point = toDocument(view, pointer);
    const reach = reachOf(pointer).grip / view.scale;
    const element = elementAt(work.doc, point, reach);
    // The spawn and the exit stand on edges, and must be within reach when their floor is selected.
    const under = work.doc.elements[element ?? -1];
    return {
      point,
      element,
      handle: under && isMarker(under) ? undefined : handleAt(work, point, reach),
    };
  }

  private begin(pointer: Pointer): void {
    this.tools.send({ type: 'keyLifted' });
    this.pointer = this.pressed = pointer;
    this.aim = this.aimAt(pointer);
    this.dragging = false;
  }

  private drag(moving?: Selection): gestures.Drag {
    const { shift = false, alt = false } = this.pointer;
    const to = toDocument(this.camera.view, this.pointer);
    return { from: this.aim.point, to, magnets: this.magnets(moving), shift, alt };
  }

  private show({ work, guides, brush }: gestures.Outcome): void {
    this.document.preview(work);
    this.toolState.setState({ guides, brush });
  }

  private spawn(make: () => gestures.Outcome): void {
    this.editor.attempt('Nothing was added', () => this.show(make()));
  }
}
