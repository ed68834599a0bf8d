import { useState, type ReactElement } from 'react';
import { GlyphText } from '@/components/stage/GlyphText';
import { useRunStore, useWorld } from '@/components/stage/run-context';
import { useSay } from '@/lib/browser/input/lessons';
import { ABOUT } from '@/lib/games/invaders/about';
import { centreX } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { saucer } from '@/lib/games/invaders/entities/saucer';
import { BONUS, FIELD, SAUCER } from '@/lib/games/invaders/tuning';
import type { InvadersWorld } from '@/lib/games/invaders/world';
import { INK } from '../art/ink';
import { layOutHint } from './hint';

const HINT_TICKS = 330;
const FADE_TICKS = 30;
/** Half the width of the widest score, which keeps it inside the field. */
const POINTS_MARGIN = 12;
const TALLY_INSET = 58;

/** The level's hint, which fades in from the tick `began` and soon fades out. */
export function Hint({ began }: { began: number }): ReactElement | null {
  const say = useSay(ABOUT);
  const level = useWorld((world: InvadersWorld) => world.level);
  const opacity = useWorld(({ tick }) =>
    clamp(Math.min(tick - began, began + HINT_TICKS - tick) / FADE_TICKS, 0, 1),
  );
  if (opacity === 0) return null;
  return (
    <g opacity={opacity}>
      {layOutHint({ ...level, hint: say(level.hint) }).map((line) => (
        <GlyphText key={line.y} {...line} x={FIELD.width / 2} align="middle" colour={INK.white} />
      ))}
    </g>
  );
}

/** A world does not say when a later wave began, so mount this afresh for each. */
function WaveHint({ wave }: { wave: number }): ReactElement | null {
  const store = useRunStore();
  const [began] = useState(() => (wave === 1 ? 0 : store.getState().world.tick));
  const isEndless = useWorld(({ level }: InvadersWorld) => level.endless);
  return isEndless && wave > 1 ? null : <Hint began={began} />;
}

function SaucerPoints(): ReactElement | null {
  const points = useWorld(({ saucer: ship }: InvadersWorld) =>
    ship && saucer.is(ship, 'showingScore') ? ship.points : 0,
  );
  const x = useWorld(({ saucer: ship }: InvadersWorld) => (ship && points ? centreX(ship) : 0));
  if (!points) return null;
  return (
    <g data-entity="saucer" data-state="showingScore">
      <GlyphText
        text={String(points)}
        x={clamp(x, POINTS_MARGIN, FIELD.width - POINTS_MARGIN)}
        y={SAUCER.y}
        align="middle"
        colour={INK.red}
      />
    </g>
  );
}

interface TallyLineProps {
  readonly y: number;
  readonly label: string;
  readonly points: number;
  readonly inset?: number;
}

export function TallyLine({ y, label, points, inset = TALLY_INSET }: TallyLineProps): ReactElement {
  return (
    <>
      <GlyphText text={label} x={inset} y={y} colour={INK.white} />
      <GlyphText
        text={`+${points}`}
        x={FIELD.width - inset}
        y={y}
        align="end"
        colour={INK.yellow}
      />
    </>
  );
}

function Tally(): ReactElement | null {
  const cannons = useWorld(({ tally }: InvadersWorld) => tally?.cannons ?? null);
  const aim = useWorld(({ tally }: InvadersWorld) => tally?.aim ?? null);
  if (cannons === null) return null;
  return (
    <g data-entity="tally" data-state={aim === null ? 'cannons' : 'aim'}>
      <GlyphText text="Stage clear" x={FIELD.width / 2} y={90} align="middle" colour={INK.green} />
      <TallyLine y={112} label={`Cannons ×${cannons}`} points={cannons * BONUS.cannon} />
      {aim !== null && (
        <TallyLine y={126} label={`Aim ${aim}%`} points={aim * BONUS.percentOfAim} />
      )}
    </g>
  );
}

/** The words that appear in the field itself. */
export function Captions(): ReactElement {
  const wave = useWorld((world: InvadersWorld) => world.wave);
  return (
    <>
      <WaveHint key={wave} wave={wave} />
      <SaucerPoints />
      <Tally />
    </>
  );
}
