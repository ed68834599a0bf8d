import type { ReactElement } from 'react';
import { GlyphText } from '@/components/stage/GlyphText';
import { Overlay } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useWorld } from '@/components/stage/run-context';
import { is } from '@/lib/engine/behaviour';
import { cannon } from '@/lib/games/invaders/entities/cannon';
import { setKindOf, setSizeOf, timesOf } from '@/lib/games/invaders/raid/chain';
import { weaponOf } from '@/lib/games/invaders/raid/gun';
import { hullOf } from '@/lib/games/invaders/raid/parts';
import type { InvadersWorld } from '@/lib/games/invaders/world';
import { CANNON_BODY } from '../art/cannon';
import { INK } from '../art/ink';
import { HALO, phosphor } from '../art/phosphor';
import { FIGURE, FOOT, HullBar, LABEL, LEFT, MIDDLE, RIGHT, ScoreAndTime } from '../hud/parts';
import { chainColour } from './chain-colour';
import { portraitOf } from './raider-art';
import { useRaid } from './use-raid';
import { EMPTY_SLOT, WEAPON_COLOURS } from './weapon-art';

const SET = { x: 113, y: 241, gap: 15, slots: [0, 1, 2] };
const CHAIN_X = 54;

/** The kills of the set under way, in three slots. */
function SetSlots(): ReactElement {
  const size = useRaid(setSizeOf) ?? 0;
  const kind = useRaid(setKindOf) ?? 'moth';
  const filled = portraitOf(kind);
  return (
    <g role="img" aria-label={size > 0 ? `Set: ${size} of 3, ${kind}` : 'Set: empty'}>
      {SET.slots.map((slot) => (
        <PixelImage
          key={slot}
          art={slot < size ? filled : phosphor(EMPTY_SLOT, INK.steel)}
          x={SET.x + slot * SET.gap}
          y={SET.y}
        />
      ))}
    </g>
  );
}

function BossHull(): ReactElement | null {
  const hull = useRaid(({ parts }) => hullOf(parts));
  const full = useRaid(({ boss }) => boss?.fullHull);
  const isExposed = useRaid(({ boss }) => boss && is(boss, 'exposed'));
  if (!hull || !full) return null;
  return <HullBar hull={hull} fullHull={full} colour={isExposed ? INK.orange : INK.red} />;
}

export function Hud(): ReactElement {
  const lives = useWorld((world: InvadersWorld) => cannon.context(world.cannon).lives);
  const times = useRaid(timesOf) ?? 1;
  const weapon = useRaid(weaponOf);
  const wave = useRaid((raid, { level }) =>
    level.endless ? String(raid.wave) : `${raid.wave}/${level.waves.length}`,
  );
  return (
    <Overlay>
      <ScoreAndTime />
      <GlyphText text="Wave" {...MIDDLE} {...LABEL} />
      <GlyphText text={wave ?? ''} {...MIDDLE} {...FIGURE} />
      <BossHull />
      <GlyphText text={String(lives)} {...LEFT} {...FOOT} />
      <PixelImage art={phosphor(CANNON_BODY, INK.green)} x={LEFT.x + 7} y={FOOT.y - HALO} />
      <GlyphText text={`Chain ×${times}`} x={CHAIN_X} y={FOOT.y} colour={chainColour(times)} />
      <SetSlots />
      {weapon && <GlyphText text={weapon} {...RIGHT} {...FOOT} colour={WEAPON_COLOURS[weapon]} />}
    </Overlay>
  );
}
