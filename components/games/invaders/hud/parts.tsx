/** What the arcade's HUD and a raid's have in common. */

import type { ReactElement } from 'react';
import { GlyphText } from '@/components/stage/GlyphText';
import { useWorld } from '@/components/stage/run-context';
import { RunTime } from '@/components/stage/RunTime';
import { FIELD, MARGIN } from '@/lib/games/invaders/tuning';
import { INK } from '../art/ink';

export const LEFT = { x: MARGIN, align: 'start' } as const;
export const MIDDLE = { x: FIELD.width / 2, align: 'middle' } as const;
export const RIGHT = { x: FIELD.width - MARGIN, align: 'end' } as const;
export const LABEL = { y: 6, colour: INK.slate };
export const FIGURE = { y: 16, colour: INK.white };
export const FOOT = { y: 244, colour: INK.green };
const HULL_BAR = { width: 120, height: 3, y: 29 };

export const digits = (score: number): string => String(score).padStart(5, '0');

export function ScoreAndTime(): ReactElement {
  return (
    <>
      <GlyphText text="Score" {...LEFT} {...LABEL} />
      <GlyphText text={digits(useWorld((world) => world.score))} {...LEFT} {...FIGURE} />
      <GlyphText text="Time" {...RIGHT} {...LABEL} />
      <RunTime {...RIGHT} {...FIGURE} />
    </>
  );
}

interface HullProps {
  readonly hull: number;
  readonly fullHull: number;
  readonly colour: string;
  /** Whether a mark shows where half the hull is gone. */
  readonly halved?: boolean;
}

export function HullBar({ hull, fullHull, colour, halved }: HullProps): ReactElement {
  const { width, height, y } = HULL_BAR;
  return (
    <g
      transform={`translate(${(FIELD.width - width) / 2} ${y})`}
      role="img"
      aria-label={`Hull ${hull} of ${fullHull}`}
    >
      <rect width={width} height={height} fill={colour} opacity={0.25} />
      <rect width={Math.ceil((width * hull) / fullHull)} height={height} fill={colour} />
      {halved && <rect x={width / 2} y={-1} width={1} height={height + 2} fill={INK.white} />}
    </g>
  );
}
