import type { ReactElement } from 'react';
import { GlyphText } from '@/components/stage/GlyphText';
import { Overlay } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useWorld } from '@/components/stage/run-context';
import { RunTime } from '@/components/stage/RunTime';
import { useStage } from '@/components/stage/stage-context';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { BOLT, hasLaunch } from '../sprites';
import { MENU_HEIGHT } from '../scene/geometry';

const SCALE = 2;
const TEXT = { y: 4, colour: '#15121f' };
/** Below this width, the launch indicator has no room for its label. */
const ROOMY = 400;

/** The desktop's menu bar. */
export function Hud(): ReactElement {
  const full = useStage().viewport.width;
  const width = full / SCALE;
  const jumps = useWorld((world: WindowsWorld) => world.jumps - world.jumpsBefore);
  const total = useWorld((world: WindowsWorld) => (world.course.campaign ? world.jumps : null));
  const par = useWorld((world: WindowsWorld) => world.layout.level.par);
  const ready = useWorld(hasLaunch);
  const over = par !== null && jumps > par;
  const lamp = width < ROOMY ? 150 : 240;
  return (
    <Overlay height={MENU_HEIGHT}>
      <rect width={full} height={MENU_HEIGHT} rx={4} fill="#e6e8ef" />
      <g transform={`scale(${SCALE})`}>
        <GlyphText
          text={`Jumps ${jumps}`}
          x={6}
          {...TEXT}
          colour={over ? '#b3202f' : TEXT.colour}
        />
        {par !== null && (
          <GlyphText text={`Par ${par}${over ? ` (+${jumps - par})` : ''}`} x={68} {...TEXT} />
        )}
        {total !== null && width >= ROOMY && (
          <GlyphText text={`Total ${total}`} x={150} {...TEXT} />
        )}
        <g opacity={ready ? 1 : 0.35}>
          <PixelImage art={BOLT} x={lamp} y={3} />
          {width >= ROOMY && (
            <GlyphText text={ready ? 'Launch ready' : 'Launch spent'} x={lamp + 11} {...TEXT} />
          )}
        </g>
        <RunTime x={width - 6} align="end" {...TEXT} />
      </g>
    </Overlay>
  );
}
