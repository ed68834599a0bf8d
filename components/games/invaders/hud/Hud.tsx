import type { ReactElement } from 'react';
import { GlyphText } from '@/components/stage/GlyphText';
import { Overlay } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useBest, useWorld } from '@/components/stage/run-context';
import { cannon } from '@/lib/games/invaders/entities/cannon';
import { mothership } from '@/lib/games/invaders/entities/mothership';
import { aimOf } from '@/lib/games/invaders/entities/tally';
import { MARGIN } from '@/lib/games/invaders/tuning';
import type { InvadersWorld } from '@/lib/games/invaders/world';
import { CANNON_BODY } from '../art/cannon';
import { INK } from '../art/ink';
import { HALO, phosphor } from '../art/phosphor';
import { digits, FIGURE, FOOT, HullBar, LABEL, LEFT, MIDDLE, RIGHT, ScoreAndTime } from './parts';

function hullColour({ mothership: ship }: InvadersWorld): string {
  if (ship && mothership.is(ship, 'shielded')) return INK.blue;
  return ship && mothership.is(ship, 'enraged') ? INK.orange : INK.red;
}

function MothershipHull(): ReactElement | null {
  const plating = useWorld(
    ({ mothership: ship }: InvadersWorld) => ship && mothership.context(ship),
  );
  const colour = useWorld(hullColour);
  return plating?.hull ? <HullBar {...plating} colour={colour} halved /> : null;
}

function progress({ level, wave, invaders, mothership: ship }: InvadersWorld): string {
  return level.endless
    ? `Wave ${wave}`
    : `${invaders.length + (ship && mothership.is(ship, 'fighting') ? 1 : 0)} left`;
}

/** The aim that a level's tally will pay for. */
function Aim(): ReactElement | null {
  const aim = useWorld((world: InvadersWorld) => (world.tally ? aimOf(world) : 0));
  return aim > 0 ? <GlyphText text={`Aim ${aim}%`} {...MIDDLE} {...FOOT} /> : null;
}

export function Hud(): ReactElement {
  const score = useWorld((world) => world.score);
  const best = useBest()?.score ?? 0;
  const lives = useWorld((world: InvadersWorld) => cannon.context(world.cannon).lives);
  const spare = phosphor(CANNON_BODY, INK.green);
  return (
    <Overlay>
      <ScoreAndTime />
      <GlyphText text="Hi-score" {...MIDDLE} {...LABEL} />
      <GlyphText text={digits(Math.max(best, score))} {...MIDDLE} {...FIGURE} colour={INK.yellow} />
      <MothershipHull />
      <GlyphText text={String(lives)} {...LEFT} {...FOOT} />
      {Array.from({ length: Math.max(0, lives - 1) }, (_, index) => (
        <PixelImage
          key={index}
          art={spare}
          x={MARGIN + 10 + index * spare.width}
          y={FOOT.y - HALO}
        />
      ))}
      <Aim />
      <GlyphText text={useWorld(progress)} {...RIGHT} {...FOOT} />
    </Overlay>
  );
}
