import type { ReactElement } from 'react';
import { INK } from '@/components/stage/ink';
import { GlyphText } from '@/components/stage/GlyphText';
import { Overlay } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useWorld } from '@/components/stage/run-context';
import { RunTime } from '@/components/stage/RunTime';
import { useStage } from '@/components/stage/stage-context';
import { rider } from '@/lib/games/pizza/entities/rider';
import { bossHealth, isRoused } from '@/lib/games/pizza/entities/boss';
import type { PizzaWorld } from '@/lib/games/pizza/world';
import { BOSS_WOUNDS } from '@/machines/games/pizza/boss';
import { FULL_HEARTS } from '@/machines/games/pizza/rider-setup';
import { ICONS } from '../art/icons';
import { AvalancheGauge } from './AvalancheGauge';
import { SwitchTimer } from './SwitchTimer';

const TEXT = { y: 6, colour: INK.w, shadow: INK.k };
const PIP = 14;

function BossBar({ middle }: { middle: number }): ReactElement | null {
  const health = useWorld(({ things }: PizzaWorld) => {
    const boss = things.find(isRoused);
    return boss ? bossHealth(boss) : 0;
  });
  if (health === 0) return null;
  return (
    <g transform={`translate(${middle - (BOSS_WOUNDS * PIP) / 2} 24)`}>
      <PixelImage art={ICONS.crown} x={-ICONS.crown.width - 4} y={-2} />
      <rect x={-2} y={-1} width={BOSS_WOUNDS * PIP + 2} height={8} fill={INK.k} />
      {Array.from({ length: BOSS_WOUNDS }, (_, pip) => (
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

function Health(): ReactElement {
  const { hearts, lives } = useWorld((world: PizzaWorld) => rider.context(world.rider));
  return (
    <>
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
    </>
  );
}

export function Hud(): ReactElement {
  const { width } = useStage().viewport;
  const { map, canDash } = useWorld((world: PizzaWorld) => world.terrain);
  const hasDash = useWorld((world: PizzaWorld) => rider.is(world.rider, 'charged'));
  const hasGolden = useWorld((world: PizzaWorld) => world.goldenSlices > 0);
  const tips = useWorld(({ tips: count, course, terrain }: PizzaWorld) =>
    course.campaign ? `×${count}` : `${count}/${terrain.countOf('tip')}`,
  );
  const score = useWorld((world) => world.score);
  const middle = width >> 1;
  return (
    <Overlay height={34}>
      <rect width={width} height={19} fill={INK.k} opacity={0.55} />
      {map.expert ? <GlyphText text="Expert" x={6} {...TEXT} colour={INK.p} /> : <Health />}
      {canDash && <PixelImage art={hasDash ? ICONS.dash : ICONS.spentDash} x={82} y={5} />}
      <RunTime x={middle} align="middle" {...TEXT} />
      <PixelImage art={ICONS.tip} x={width - 92} y={5} />
      <GlyphText text={tips} x={width - 80} {...TEXT} />
      {hasGolden && <PixelImage art={ICONS.golden} x={width - 20} y={19} />}
      <GlyphText
        text={String(score).padStart(6, '0')}
        x={width - 6}
        align="end"
        {...TEXT}
        colour={INK.y}
      />
      <SwitchTimer />
      <BossBar middle={middle} />
      <AvalancheGauge middle={middle} />
    </Overlay>
  );
}
