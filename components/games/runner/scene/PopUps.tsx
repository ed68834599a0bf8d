import { useMemo, type ReactElement } from 'react';
import { Effects } from '@/components/stage/Effects';
import { StageContext, useStage, type StageApi } from '@/components/stage/stage-context';
import type { Size } from '@/components/stage/viewport';
import { PANEL } from '../art/schemes';
import { PIXEL } from '../sprites';
import { POP_UPS } from './effects';
import { keptOnGrid } from './pop-ups';

/** The words that float up from cues, outlined to read on steel, and clear of the HUD and of the grid's sides. */
export function PopUps({ grid }: { grid: Size }): ReactElement {
  const stage = useStage();
  const inward = useMemo(
    (): StageApi => ({
      viewport: stage.viewport,
      bounds: stage.bounds,
      shake: (pixels) => stage.shake(pixels),
      watch: (listener) =>
        stage.watch((frame) => listener({ ...frame, cues: keptOnGrid(frame.cues, grid) })),
    }),
    [stage, grid],
  );
  return (
    <StageContext value={inward}>
      <g stroke={PANEL} strokeWidth={2} paintOrder="stroke">
        <Effects effects={POP_UPS} unit={PIXEL} />
      </g>
    </StageContext>
  );
}
