import { useState, type ReactElement } from 'react';
import type { Art } from '@/components/stage/pixel-art';
import { PixelImage } from '@/components/stage/PixelImage';
import { useFrame, useStage } from '@/components/stage/stage-context';
import { PIXEL } from '@/lib/games/giselda/world/space';
import { SHAKES, SPARKS_BY_CUE } from '../art/sparks';

const FRAME_TICKS = 4;

interface Spark {
  readonly x: number;
  readonly y: number;
  readonly born: number;
  readonly frames: readonly Art[];
  readonly frame: number;
}

/** Turns cues into bursts of characters, and shake. */
export function Sparks(): ReactElement {
  const stage = useStage();
  const [sparks, setSparks] = useState<readonly Spark[]>([]);

  useFrame(({ cues, clock }) => {
    const fresh = cues.flatMap((cue) => {
      stage.shake(SHAKES[cue.type] ?? 0);
      const frames = SPARKS_BY_CUE[cue.type]?.(cue);
      return frames
        ? { x: cue.x / PIXEL.x, y: cue.y / PIXEL.y, born: clock, frames, frame: 0 }
        : [];
    });
    const frameOf = ({ born }: Spark): number => Math.floor((clock - born) / FRAME_TICKS);
    if (fresh.length === 0 && sparks.every((spark) => spark.frame === frameOf(spark))) return;
    setSparks((shown) =>
      [...shown, ...fresh]
        .map((spark) => ({ ...spark, frame: frameOf(spark) }))
        .filter(({ frames, frame }) => frames[frame]),
    );
  });

  return (
    <>
      {sparks.map(({ x, y, frames, frame }, index) => {
        const art = frames[frame];
        return (
          art && <PixelImage key={index} art={art} x={x - art.width / 2} y={y - art.height / 2} />
        );
      })}
    </>
  );
}
