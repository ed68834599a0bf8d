import type { ReactElement } from 'react';
import { INK } from '@/components/stage/ink';
import { GlyphText } from '@/components/stage/GlyphText';
import { Overlay } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useWorld } from '@/components/stage/run-context';
import { RunTime } from '@/components/stage/RunTime';
import { useStage } from '@/components/stage/stage-context';
import { rider } from '@/lib/games/pizza/entities/rider';
import { isRoused, kingHealth } from '@/lib/games/pizza/entities/king';
import type { PizzaWorld } from '@/lib/games/pizza/world';
import { KING_WOUNDS } from '@/machines/games/pizza/king';
import { FULL_HEARTS } from '@/machines/games/pizza/rider';
import { ICONS } from '../art/icons';

const TEXT = { y: 6, colour: INK.w, shadow: INK.k };
const PIP = 14;

function KingBar({ middle }: { middle: number }): ReactElement | null {
  const health = useWorld(({ things }: PizzaWorld) => {
    const king = things.find(isRoused);
    return king ? kingHealth(king) : 0;
  });
  if (health === 0) return null;
  return (
    <g transform={`translate(${middle - (KING_WOUNDS * PIP) / 2} 24)`}>
      <PixelImage art={ICONS.crown} x={-ICONS.crown.width - 4} y={-2} />
      <rect x={-2} y={-1} width={KING_WOUNDS * PIP + 2} height={8} fill={INK.k} />
      {Array.from({ length: KING_WOUNDS }, (_, pip) => (
        <rect
          key={pip}
          x={pip * PIP}
          y={1}
          width={PIP - 2}
          height={4}
          fill={pip < health ? INK.v : INK.z}
        />
      ))}
    </g>
  );
}

export function Hud(): ReactElement {
  const { width } = useStage().viewport;
  const { hearts, lives } = useWorld((world: PizzaWorld) => rider.context(world.rider));
  const tips = useWorld((world: PizzaWorld) => world.tips);
  const score = useWorld((world) => world.score);
  const middle = width >> 1;
  return (
    <Overlay height={34}>
      <rect width={width} height={19} fill={INK.k} opacity={0.55} />
      {Array.from({ length: FULL_HEARTS }, (_, heart) => (
        <PixelImage
          key={heart}
          art={heart < hearts ? ICONS.heart : ICONS.emptyHeart}
          x={6 + heart * 12}
          y={5}
        />
      ))}
      <PixelImage art={ICONS.life} x={50} y={4} />
      <GlyphText text={`×${lives}`} x={65} {...TEXT} />
      <RunTime x={middle} align="middle" {...TEXT} />
      <PixelImage art={ICONS.tip} x={width - 88} y={5} />
      <GlyphText text={`×${tips}`} x={width - 76} {...TEXT} />
      <GlyphText
        text={String(score).padStart(6, '0')}
        x={width - 6}
        align="end"
        {...TEXT}
        colour={INK.y}
      />
      <KingBar middle={middle} />
    </Overlay>
  );
}
