/** Places a chart's states and arrows. Each state's children are laid out apart, innermost first. */

import dagre from '@dagrejs/dagre';
import type { Outline } from './outline';

/** In pixels. The text is monospaced, so its size is known without a browser. */
export const TEXT = { size: 11, advance: 6.7, line: 14, title: 26, padding: 10 } as const;

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

export interface PlacedArrow {
  readonly points: readonly Point[];
  readonly labels: readonly string[];
  /** The centre of its labels. */
  readonly at: Point;
}

/** Its children and arrows are placed from its own top left corner. */
export interface PlacedState extends Pick<Outline, 'id' | 'key' | 'type' | 'notes'>, Point, Size {
  readonly isInitial: boolean;
  readonly children: readonly PlacedState[];
  readonly arrows: readonly PlacedArrow[];
}

const textSize = (lines: readonly string[]): Size => ({
  width: Math.max(0, ...lines.map(({ length }) => length)) * TEXT.advance,
  height: lines.length * TEXT.line,
});

type Inside = Pick<PlacedState, 'children' | 'arrows' | 'width' | 'height'>;

/** Regions that run side by side have no order, and are stacked to keep the whole narrow. */
function arrange(outline: Outline, corner: Point): Inside {
  const states = outline.children.map((child) => layOut(child, child.key === outline.initial));
  if (states.length === 0) return { children: [], arrows: [], width: 0, height: 0 };

  const graph = new dagre.graphlib.Graph();
  const stacked = outline.type === 'parallel';
  graph.setGraph({ rankdir: stacked ? 'LR' : 'TB', nodesep: 14, ranksep: 26, edgesep: 8 });
  // The first node is where the layout begins, so the initial state comes out on top.
  for (const { key, width, height } of states.toSorted(
    (a, b) => Number(b.isInitial) - Number(a.isInitial),
  )) {
    graph.setNode(key, { width, height });
  }
  for (const { from, to, labels } of outline.arrows) {
    const { width, height } = textSize(labels);
    graph.setEdge(from, to, { width: width + TEXT.padding, height, labelpos: 'c' });
  }
  dagre.layout(graph);

  const shift = ({ x, y }: Point): Point => ({
    x: Math.round(x + corner.x),
    y: Math.round(y + corner.y),
  });
  const { width = 0, height = 0 } = graph.graph() as Partial<Size>;
  return {
    width,
    height: height + TEXT.padding,
    children: states.map((state) => {
      const { x, y } = graph.node(state.key) as Point;
      return { ...state, ...shift({ x: x - state.width / 2, y: y - state.height / 2 }) };
    }),
    arrows: outline.arrows.map(({ from, to, labels }) => {
      const edge = graph.edge(from, to) as Point & { points: Point[] };
      return { labels, at: shift(edge), points: edge.points.map(shift) };
    }),
  };
}

export function layOut(outline: Outline, isInitial = false): PlacedState {
  const { id, key, type, notes } = outline;
  const words = textSize(notes);
  const top = TEXT.title + words.height + (notes.length > 0 ? 6 : 0);
  const { children, arrows, ...inside } = arrange(outline, { x: TEXT.padding, y: top });
  // The title has room for a mark before it, and for the word "parallel" after.
  const title = textSize([
    `${isInitial ? '> ' : ''}${key}${type === 'parallel' ? ' (parallel)' : ''}`,
  ]);
  const width = Math.ceil(Math.max(title.width, words.width, inside.width) + 2 * TEXT.padding);
  const height = Math.ceil(top + inside.height);
  return { id, key, type, notes, isInitial, children, arrows, x: 0, y: 0, width, height };
}
