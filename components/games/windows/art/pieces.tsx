/** The art of the pieces that are more than a filled rectangle. */

import { useId, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import type { ElementOf } from '@/lib/games/windows/format/level';
import styles from '../windows.module.css';
import type { Area } from './area';

const OUTLINE = '#15121f';

/** What marks a thing as pinned to the desk. Its point is at `x`, `y`. */
function Pin({ x, y }: { x: number; y: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`} stroke={OUTLINE} strokeWidth={1.5}>
      <path d="M0 0l4-6" strokeWidth={2} />
      <circle cx={5} cy={-8} r={6} fill="#3d8bff" />
      <circle cx={3} cy={-10} r={1.8} fill="#fff" stroke="none" />
    </g>
  );
}

/** What is pinned is on yellow paper, whose shadow lifts it off the level. A pinned wall is a blank note. */
export function Note({ area, children }: { area: Area; children?: ReactNode }): ReactElement {
  const { x, y, width, height } = area;
  const fold = Math.min(10, width / 2, height / 2);
  return (
    <>
      <rect {...area} x={x + 3} y={y + 4} fill="#000" opacity={0.25} />
      <rect {...area} fill="#ffe66d" stroke="#7a5c00" strokeWidth={1.5} />
      <path d={`M${x + width} ${y + height - fold}h${-fold}v${fold}z`} fill="#d9b430" />
      {children}
      <Pin x={x + width / 2 - 4} y={y + (children ? 8 : Math.min(height - 2, 16))} />
    </>
  );
}

const TOOTH = { width: 12, length: 7 };
const MOST_TEETH = 200;

/** A saw's edge all the way round, so that it reads the same on a floor, a wall or a ceiling. */
export function Spikes({ area: { x, y, width, height } }: { area: Area }): ReactElement {
  const thorns = useId();
  const deep = Math.min(TOOTH.length, width / 2, height / 2);
  const edge = (length: number, dx: number, dy: number): string => {
    const teeth = Math.min(MOST_TEETH, Math.max(1, Math.round(length / TOOTH.width)));
    const half = (length - 2 * deep) / teeth / 2;
    const slope = (out: number): string => `l${dx * half + dy * out} ${dy * half - dx * out}`;
    return (slope(deep) + slope(-deep)).repeat(teeth);
  };
  const d = `M${x + deep} ${y + deep}${edge(width, 1, 0)}${edge(height, 0, 1)}${edge(width, -1, 0)}${edge(height, 0, -1)}z`;
  return (
    <>
      <pattern id={thorns} {...{ x, y }} width={24} height={24} patternUnits="userSpaceOnUse">
        <rect width={24} height={24} fill="#ff4d4d" />
        <path d="M1 12l5-10 5 10zM13 24l5-10 5 10z" fill="#c4202f" />
      </pattern>
      <path
        d={d}
        fill={`url(#${thorns})`}
        stroke="#5e0b16"
        strokeWidth={1.5}
        strokeLinejoin="round"
      />
    </>
  );
}

export function Door({ area }: { area: Area }): ReactElement {
  return (
    <g transform={`translate(${area.x} ${area.y})`}>
      <circle cx={14} cy={20} r={34} fill="var(--player)" opacity={0.14} />
      <path d="M0 40V14a14 14 0 0 1 28 0V40z" fill="var(--words)" />
      <path d="M4 40V14a10 10 0 0 1 20 0V40z" fill="var(--player)" />
      <path d="M14 11l2 5h5l-4 3.5 1.5 5-4.5-3-4.5 3 1.5-5-4-3.5h5z" fill="var(--paper)" />
    </g>
  );
}

const TITLE_BAR = 15;

/** It is not quite opaque, so that the player can make out what it hides. */
export function PopUpArt(props: { area: Area; title: string; isFocused?: boolean }): ReactElement {
  const { area, title, isFocused } = props;
  const { width, height } = area;
  return (
    <>
      <path
        d={`M${area.x + width} ${area.y + 5}h5v${height}h${-width}v-5h${width - 5}z`}
        fill="#000"
        opacity={0.3}
      />
      <svg {...area}>
        <rect
          {...{ width, height }}
          fill="#f4f5f9"
          fillOpacity={0.86}
          stroke="#5b5f73"
          strokeWidth={4}
        />
        <rect
          x={2}
          y={2}
          width={Math.max(0, width - 4)}
          height={TITLE_BAR}
          fill={isFocused ? '#1d2f9e' : '#666b80'}
        />
        <text x={6} y={13} className={styles.popUpTitle}>
          {title}
        </text>
        <path d={`M${width - 15} 4h11v11h-11z`} fill="#c9ccd6" />
        <path d={`M${width - 12} 7l5 5m0-5-5 5`} stroke={OUTLINE} strokeWidth={1.5} />
      </svg>
    </>
  );
}

const FINGER = 'M0 0q0-4 3-4t3 4v9q9-1 13 3v9q0 6-5 9H3l-9-13q3-4 6 1z';

/** A ghost hand that drags a small window, or its corner, over and over. An arrow says the same at rest. */
export function Hand({ hand: { x, y, way, resize } }: { hand: ElementOf<'hand'> }): ReactElement {
  const sign = (less: string, more: string): number => +way.includes(more) - +way.includes(less);
  const [dx, dy] = [sign('left', 'right'), sign('up', 'down')];
  const motion = { '--dx': dx, '--dy': dy } as CSSProperties;
  const turn = (Math.atan2(dy, dx) * 180) / Math.PI;
  const finger = (
    <path
      d={FINGER}
      transform={resize ? 'translate(24 16)' : 'translate(17 -15)'}
      fill="#fff"
      stroke={OUTLINE}
      strokeWidth={1.5}
    />
  );
  const pane = (
    <>
      <rect
        x={-26}
        y={-18}
        width={52}
        height={36}
        fill="var(--paper)"
        stroke="var(--words)"
        strokeWidth={2}
      />
      <rect x={-26} y={-18} width={52} height={7} fill="var(--words)" />
    </>
  );
  return (
    <g transform={`translate(${x} ${y})`} style={motion} opacity={0.8} data-hand={way}>
      {resize && <g className={styles.stretched}>{pane}</g>}
      <g className={styles.dragged}>
        {!resize && pane}
        <path
          d="M-15 0H-1M-7-6l6 6-6 6"
          transform={`translate(-4 4) rotate(${turn}) translate(8)`}
          fill="none"
          stroke="var(--words)"
          strokeWidth={3}
        />
        {finger}
      </g>
    </g>
  );
}
