import { useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Overlay } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useRunStore } from '@/components/stage/run-context';
import { useStage } from '@/components/stage/stage-context';
import { INK } from '../art/print';
import { largeDawn } from './dawn-art';
import { HEADLINE } from './ending';

/** How long a won quest stays in view before its results. */
export const DAWN_MS = 6000;
/** The hero cheers for this long first. */
const CHEER_TICKS = 60;
const STEP_TICKS = 24;

/** The sunrise that covers the view once a quest is won. */
export function Dawn(): ReactElement | null {
  const { width, height } = useStage().viewport;
  const step = useStore(useRunStore(), ({ clock, world }) =>
    Math.floor((clock - world.tick - CHEER_TICKS) / STEP_TICKS),
  );
  const art = useMemo(() => (step < 0 ? null : largeDawn(step, HEADLINE)), [step]);
  if (!art) return null;
  return (
    <Overlay>
      <rect width={width} height={height} fill={INK.black} />
      <svg
        role="img"
        aria-label="The sun rises over the beacon"
        width={width}
        height={height}
        viewBox={`0 0 ${art.width} ${art.height}`}
      >
        <PixelImage art={art} />
      </svg>
    </Overlay>
  );
}
