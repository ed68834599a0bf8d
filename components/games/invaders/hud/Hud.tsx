import type { ReactElement } from 'react';
import { GlyphText } from '@/components/stage/GlyphText';
import { Overlay } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useBest, useWorld } from '@/components/stage/run-context';
import { RunTime } from '@/components/stage/RunTime';
import { cannon } from '@/lib/games/invaders/entities/cannon';
import { mothership } from '@/lib/games/invaders/entities/mothership';
import { aimOf } from '@/lib/games/invaders/entities/tally';
import { FIELD, MARGIN } from '@/lib/games/invaders/tuning';
import type { InvadersWorld } from '@/lib/games/invaders/world';
import { CANNON_BODY } from '../art/cannon';
import { INK } from '../art/ink';
import { HALO, phosphor } from '../art/phosphor';

const LEFT = { x: MARGIN, align: 'start' } as const;
const MIDDLE = { x: FIELD.width / 2, align: 'middle' } as const;
const RIGHT = { x: FIELD.width - MARGIN, align: 'end' } as const;
const LABEL = { y: 6, colour: INK.slate };
const FIGURE = { y: 16, colour: INK.white };
const FOOT = { y: 244, colour: INK.green };
const HULL_BAR = { width: 120, height: 3, y: 29 };

const digits = (score: number): string => String(score).padStart(5, '0');

function hullColour({ mothership: ship }: InvadersWorld): string {
  if (ship && mothership.is(ship, 'shielded')) return INK.blue;
  return ship && mothership.is(ship, 'enraged') ? INK.orange : INK.red;
}

function HullBar(): ReactElement | null {
  const plating = useWorld(
    ({ mothership: ship }: InvadersWorld) => ship && mothership.context(ship),
  );
  const colour = useWorld(hullColour);
  if (!plating?.hull) return null;
  const { width, height, y } = HULL_BAR;
  return (
    <g
      transform={`translate(${(FIELD.width - width) / 2} ${y})`}
      role="img"
      aria-label={`Hull ${plating.hull} of ${plating.fullHull}`}
    >
      <rect width={width} height={height} fill={colour} opacity={0.25} />
      <rect
        width={Math.ceil((width * plating.hull) / plating.fullHull)}
        height={height}
        fill={colour}
      />
      <rect x={width / 2} y={-1} width={1} height={height + 2} fill={INK.white} />
    </g>
  );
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
      <GlyphText text="Score" {...LEFT} {...LABEL} />
      <GlyphText text={digits(score)} {...LEFT} {...FIGURE} />
      <GlyphText text="Hi-score" {...MIDDLE} {...LABEL} />
      <GlyphText text={digits(Math.max(best, score))} {...MIDDLE} {...FIGURE} colour={INK.yellow} />
      <GlyphText text="Time" {...RIGHT} {...LABEL} />
      <RunTime {...RIGHT} {...FIGURE} />
      <HullBar />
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
