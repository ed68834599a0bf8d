import { useState, type ReactElement } from 'react';
import type { Art } from '@/components/stage/pixel-art';
import { PixelImage } from '@/components/stage/PixelImage';
import { useFrame, useStage } from '@/components/stage/stage-context';
import type { Cue } from '@/lib/engine/world';
import { COMPASS, PIXEL } from '@/lib/games/giselda/world/space';
import { INK, Page, printText } from '../art/print';

const FRAME_TICKS = 4;

/** A ring of characters that widens by a cell a frame, and dwindles as `symbols` say. */
function ring(symbols: string, ink: string, every = 2): Art[] {
  return Array.from(symbols, (symbol, frame) => {
    const radius = frame + 2;
    const page = new Page(2 * radius + 1, 2 * radius + 1);
    for (const { x, y } of COMPASS.filter((_, point) => point % every === 0)) {
      page.put(
        radius + Math.round((x * radius) / 12),
        radius + Math.round((y * radius) / 17),
        symbol,
        ink,
      );
    }
    return page.toArt();
  });
}

/** Words that float up a pixel or two a frame. */
function rising(text: string, ink: string): Art[] {
  const art = printText([text], [ink], INK.black);
  return Array.from({ length: 11 }, (_, frame) => ({
    ...art,
    height: art.height + 56 + 4 * frame,
  }));
}

const SPARKS_BY_CUE: Readonly<Partial<Record<string, (cue: Cue) => readonly Art[]>>> = {
  scored: ({ value }) => rising(`+${value}`, INK.gold),
  locked: () => rising('LOCKED', INK.gold),
  key: () => rising('KEY', INK.gold),
  struck: () => ring('*+.', INK.white),
  slain: () => ring('#*+:.', INK.orange),
  felled: () => ring('@@##**++::...', INK.gold, 1),
  hurt: () => ring('x+.', INK.red),
  died: () => ring('**++::..', INK.green, 1),
  clanked: () => ring('+.', INK.gold, 4),
  parried: () => ring('+.', INK.blue),
  crashed: () => ring('o:..', INK.grey),
  switched: () => ring('**++..', INK.teal, 1),
  revealed: () => ring('**++..', INK.gold, 1),
  fanfare: () => ring('***+++...', INK.gold, 1),
  triumphed: () => ring('****++++....', INK.teal, 1),
  heart: () => ring('v..', INK.red),
};

/** In pixels. */
const SHAKES: Readonly<Partial<Record<string, number>>> = {
  hurt: 4,
  died: 6,
  crashed: 4,
  roared: 5,
  felled: 9,
  opened: 2,
  slain: 1.5,
};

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
