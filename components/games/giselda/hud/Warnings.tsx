import { useState, type ReactElement } from 'react';
import { shallow } from 'zustand/shallow';
import { Overlay } from '@/components/stage/Layer';
import { useFrame, useStage, type Frame } from '@/components/stage/stage-context';
import { is } from '@/lib/engine/behaviour';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { GLYPH } from '../art/font';
import { INK } from '../art/print';
import { STRIP } from '../layout';
import { Text } from '../art/Text';
import { warningsOf, type Warning } from './offscreen';

/** On a phone, points to the dangers that the view leaves out. */
export function Warnings(): ReactElement {
  const { viewport } = useStage();
  const view = { width: viewport.width, height: viewport.height - STRIP.rows * GLYPH.height };
  const [shown, setShown] = useState<readonly Warning[]>([]);
  useFrame(({ world, camera }: Frame<GiseldaWorld>) => {
    const now = is(world.hero, 'crossing') ? [] : warningsOf(world, camera, view);
    const isSame = now.length === shown.length && now.every((each, i) => shallow(each, shown[i]));
    if (!isSame) setShown(now);
  });
  return (
    <Overlay height={view.height}>
      {shown.map(({ isUrgent, ...warning }, index) => (
        <Text key={index} {...warning} label="" ink={isUrgent ? INK.gold : INK.red} />
      ))}
    </Overlay>
  );
}
