import type { ReactElement } from 'react';
import { textWidth } from '@/components/stage/glyphs';
import { GlyphText } from '@/components/stage/GlyphText';
import { Overlay } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useWorld } from '@/components/stage/run-context';
import { RunTime } from '@/components/stage/RunTime';
import { useStage } from '@/components/stage/stage-context';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { hasSurface } from '@/lib/games/windows/format/layout';
import { MENU_HEIGHT } from '../geometry';
import { BOLT, hasLaunch } from '../sprites';

const SCALE = 2;
const TEXT = { y: 4, colour: '#15121f' };
const OVER_PAR = '#b3202f';
const MARGIN = 6;
/** Below this width, jumps and par share a label, and the launch indicator has none. */
const ROOMY = 400;
/** Where the total and the launch indicator go in a roomy bar. */
const ROOMY_PLACES = { total: 150, lamp: 240 };
/** From the right of a narrow bar to its launch indicator, which is beside the time. */
const LAMP_INSET = 62;

/** The desktop's menu bar. */
export function Hud(): ReactElement {
  const full = useStage().viewport.width;
  const width = full / SCALE;
  const jumps = useWorld((world: WindowsWorld) => world.jumps - world.jumpsBefore);
  const total = useWorld((world: WindowsWorld) => (world.course.campaign ? world.jumps : null));
  const par = useWorld((world: WindowsWorld) => world.layout.level.par);
  const ready = useWorld(hasLaunch);
  const layout = useWorld((world: WindowsWorld) => world.layout);
  const over = par !== null && jumps > par;
  const roomy = width >= ROOMY;
  const count = `Jumps ${jumps}${roomy || par === null ? '' : `/${par}`}`;
  const places = roomy
    ? ROOMY_PLACES
    : { total: 2 * MARGIN + textWidth(count), lamp: width - LAMP_INSET };
  return (
    <Overlay height={MENU_HEIGHT}>
      <rect width={full} height={MENU_HEIGHT} rx={4} fill="#e6e8ef" />
      <g transform={`scale(${SCALE})`}>
        <GlyphText text={count} x={MARGIN} {...TEXT} colour={over ? OVER_PAR : TEXT.colour} />
        {roomy && par !== null && (
          <GlyphText text={`Par ${par}${over ? ` (+${jumps - par})` : ''}`} x={68} {...TEXT} />
        )}
        {total !== null && <GlyphText text={`Total ${total}`} x={places.total} {...TEXT} />}
        <g opacity={ready ? 1 : 0.35} display={hasSurface(layout, 'plain') ? undefined : 'none'}>
          <PixelImage art={BOLT} x={places.lamp} y={3} />
          {roomy && (
            <GlyphText
              text={ready ? 'Launch ready' : 'Launch spent'}
              x={places.lamp + 11}
              {...TEXT}
            />
          )}
        </g>
        <RunTime x={width - MARGIN} align="end" {...TEXT} />
      </g>
    </Overlay>
  );
}
