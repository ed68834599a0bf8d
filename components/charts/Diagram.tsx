import { memo, type ReactElement } from 'react';
import { TEXT, type PlacedArrow, type PlacedState } from '@/lib/charts/layout';

/** Colours are attributes with fallbacks, so that the same drawing stands alone as a file. */
const INK = {
  ground: '#0b0816',
  state: '#2a2250',
  group: '#140f26',
  line: '#7d72b0',
  text: '#f4efff',
  label: '#b0a6d4',
  lit: 'var(--accent, #ff5fa8)',
};
const HEAD = { length: 7, halfWidth: 3.5 };

function headOf({ points }: PlacedArrow): string {
  const [from, to] = points.slice(-2);
  if (!from || !to) return '';
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const barb = (side: number): string =>
    `${(to.x - x * HEAD.length - y * side).toFixed(1)} ${(to.y - y * HEAD.length + x * side).toFixed(1)}`;
  return `M${to.x} ${to.y}L${barb(HEAD.halfWidth)} ${barb(-HEAD.halfWidth)}z`;
}

/** Rounds each corner off, between the middles of its two sides. */
function curveOf({ points }: PlacedArrow): string {
  const steps = points.map(({ x, y }, place) => {
    const next = points[place + 1];
    if (place === 0) return `M${x} ${y}`;
    return next ? `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}` : `L${x} ${y}`;
  });
  return steps.join('');
}

const Arrows = memo(function Arrows({ arrows }: Pick<PlacedState, 'arrows'>): ReactElement | null {
  if (arrows.length === 0) return null;
  return (
    <>
      <path d={arrows.map(curveOf).join('')} fill="none" stroke={INK.line} />
      <path d={arrows.map(headOf).join('')} fill={INK.line} />
      <g
        fill={INK.label}
        textAnchor="middle"
        stroke={INK.group}
        strokeWidth={5}
        strokeLinejoin="round"
        paintOrder="stroke"
      >
        {arrows.flatMap(({ labels, at }, arrow) =>
          labels.map((label, line) => (
            <text
              key={`${arrow} ${line}`}
              x={at.x}
              y={at.y + (line + 0.75 - labels.length / 2) * TEXT.line}
            >
              {label}
            </text>
          )),
        )}
      </g>
    </>
  );
});

interface Props {
  readonly state: PlacedState;
  /** The ids of the states to light. */
  readonly active?: ReadonlySet<string>;
}

function State({ state, active }: Props): ReactElement {
  const { id, key, type, notes, children, x, y, width, height } = state;
  const isLeaf = children.length === 0;
  const isLit = active?.has(id) ?? false;
  const isFilled = isLit && isLeaf;
  return (
    <g transform={`translate(${x} ${y})`} data-lit={isFilled ? key : undefined}>
      <rect
        {...{ width, height }}
        rx={type === 'final' || type === 'history' ? 13 : 5}
        fill={isFilled ? INK.lit : isLeaf ? INK.state : INK.group}
        stroke={isLit ? INK.lit : INK.line}
        strokeWidth={type === 'final' ? 3 : 1}
        strokeDasharray={type === 'parallel' || type === 'history' ? '4 3' : undefined}
      />
      <text x={TEXT.padding} y={17} fill={isFilled ? INK.ground : INK.text} fontWeight="bold">
        {`${state.isInitial ? '● ' : ''}${key}${type === 'parallel' ? ' (parallel)' : ''}`}
      </text>
      {notes.map((note, line) => (
        <text
          key={line}
          x={TEXT.padding}
          y={TEXT.title + 8 + line * TEXT.line}
          fill={isFilled ? INK.ground : INK.label}
        >
          {note}
        </text>
      ))}
      <Arrows arrows={state.arrows} />
      {children.map((child) => (
        <State key={child.key} state={child} active={active} />
      ))}
    </g>
  );
}

/** A statechart. ● marks where each part begins, and a heavy outline where it ends. */
export function Diagram({ state, active }: Props): ReactElement {
  const [width, height] = [state.width + 2, state.height + 2];
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      {...{ width, height }}
      viewBox={`-1 -1 ${width} ${height}`}
      fontFamily="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace"
      fontSize={TEXT.size}
      role="img"
      aria-label={`The statechart ${state.key}`}
    >
      <State state={state} active={active} />
    </svg>
  );
}
