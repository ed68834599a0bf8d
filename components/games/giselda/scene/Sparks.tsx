import { useState, type ReactElement } from 'react';
import type { Art } from '@/components/stage/pixel-art';
import { PixelImage } from '@/components/stage/PixelImage';
import { useFrame, useStage } from '@/components/stage/stage-context';
import { centreX, centreY, type Box } from '@/lib/engine/collision';
import type { Cue } from '@/lib/engine/world';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { CELL, PIXEL } from '@/lib/games/giselda/level/space';
import { SHAKES, SPARKS_BY_CUE, WORDS_BY_CUE } from '../art/sparks';

const FRAME_TICKS = 4;

interface Spark {
  readonly x: number;
  readonly y: number;
  readonly born: number;
  readonly frames: readonly Art[];
  readonly frame: number;
}

/** Words from this near the hero's middle, and no higher, would rise across him. */
const NEAR = { across: 12 * CELL, down: 6 * CELL };

/** The height from which a cue's words rise: his middle, where that keeps them over his head. */
function startOfWords(cue: Cue, hero: Box): number {
  const isNear = Math.abs(cue.x - centreX(hero)) < NEAR.across && cue.y - centreY(hero) < NEAR.down;
  return isNear ? Math.min(cue.y, centreY(hero)) : cue.y;
}

/** Turns cues into bursts of characters, and shake. */
export function Sparks(): ReactElement {
  const stage = useStage();
  const [sparks, setSparks] = useState<readonly Spark[]>([]);

  useFrame<GiseldaWorld>(({ cues, clock, world }) => {
    const fresh = cues.flatMap((cue) => {
      stage.shake(SHAKES[cue.type] ?? 0);
      const words = WORDS_BY_CUE[cue.type]?.(cue);
      const frames = words ?? SPARKS_BY_CUE[cue.type]?.(cue);
      const y = words ? startOfWords(cue, world.hero) : cue.y;
      return frames ? { x: cue.x / PIXEL.x, y: y / PIXEL.y, born: clock, frames, frame: 0 } : [];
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
