import type { ReactElement } from 'react';
import { textWidth } from '@/components/stage/glyphs';
import { GlyphText } from '@/components/stage/GlyphText';
import { INK } from '@/components/stage/ink';
import { useWorld } from '@/components/stage/run-context';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { ticksOfPower } from '@/lib/games/pizza/entities/barriers';
import type { PizzaWorld } from '@/lib/games/pizza/world';

/** How long the shutters stay open, since a switch is soon out of view. */
export function SwitchTimer(): ReactElement | null {
  const tenths = useWorld((world: PizzaWorld) =>
    Math.ceil((ticksOfPower(world) * 10) / TICKS_PER_SECOND),
  );
  if (tenths === 0) return null;
  const text = `Switch ${(tenths / 10).toFixed(1)}`;
  return (
    <>
      <rect y={19} width={textWidth(text) + 12} height={15} fill={INK.k} opacity={0.85} />
      <GlyphText text={text} x={6} y={23} colour={tenths > 10 ? INK.l : INK.p} />
    </>
  );
}
