import type { ReactElement } from 'react';
import { GlyphText } from '@/components/stage/GlyphText';
import { is, stateOf } from '@/lib/engine/behaviour';
import { horde } from '@/lib/games/invaders/entities/horde';
import { bossOf } from '@/lib/games/invaders/format/raid';
import { BONUS, FIELD } from '@/lib/games/invaders/tuning';
import type { InvadersWorld } from '@/lib/games/invaders/world';
import type { Raid } from '@/lib/games/invaders/world/raid';
import { INK } from '../art/ink';
import { Hint, TallyLine } from '../hud/Captions';
import { linesOf } from './earnings';
import { useRaid } from './use-raid';

const MIDDLE = { x: FIELD.width / 2, align: 'middle', shadow: INK.black } as const;
const BANNER = { y: 116, ticks: 60, specialTicks: 110 };
const TALLY = { top: 78, line: 12, inset: 40 };
const TITLES = { bonus: 'Bonus round', crab: 'Danger: the crab', serpent: 'Danger: the serpent' };

function titleOf({ plan, wave, beganTick }: Raid, { tick, level }: InvadersWorld): string {
  if (tick - beganTick > (plan.event ? BANNER.specialTicks : BANNER.ticks)) return '';
  if (plan.event) return TITLES[plan.event];
  if (wave === 1) return '';
  return !level.endless && wave === level.waves.length ? 'Last wave' : `Wave ${wave}`;
}

/** What a wave that has just ended came to. */
function verdictOf({ plan, prize, kills, lapses }: Raid, world: InvadersWorld): string {
  if (!horde.is(world.horde, 'cleared')) return '';
  if (prize > 0) return `Perfect! +${prize}`;
  return plan.event === 'bonus' ? `${kills} of ${kills + lapses} caught` : '';
}

/** Where the stage's points came from, and then its two bonuses as they are paid. */
function Tally(): ReactElement | null {
  const cannons = useRaid((_, { tally }) => tally?.cannons ?? null);
  const aim = useRaid((_, { tally }) => tally?.aim ?? null);
  const state = useRaid((_, { tally }) => tally && stateOf(tally));
  const earned = useRaid((raid, { tally }) => tally && !is(tally, 'waiting') && raid.earned);
  if (!earned) return null;
  const lines = [
    ...linesOf(earned),
    ...(cannons === null ? [] : [{ label: `Cannons ×${cannons}`, points: cannons * BONUS.cannon }]),
    ...(aim === null ? [] : [{ label: `Aim ${aim}%`, points: aim * BONUS.percentOfAim }]),
  ];
  return (
    <g data-entity="tally" data-state={state}>
      <GlyphText text="Stage clear" {...MIDDLE} y={TALLY.top - 20} colour={INK.green} />
      {lines.map((line, place) => (
        <TallyLine key={place} {...line} inset={TALLY.inset} y={TALLY.top + place * TALLY.line} />
      ))}
    </g>
  );
}

/** A raid with a boss keeps its hint for the boss. */
const isHintWave = ({ wave }: Raid, { level }: InvadersWorld): boolean =>
  wave === 1 + Math.max(0, level.waves.findIndex(bossOf));

export function Captions(): ReactElement {
  const hintAt = useRaid((raid, world) => (isHintWave(raid, world) ? raid.beganTick : null));
  const title = useRaid(titleOf);
  const isBoss = useRaid(({ boss }) => boss !== null);
  const verdict = useRaid(verdictOf);
  return (
    <>
      {hintAt !== null && <Hint began={hintAt} />}
      {title && (
        <GlyphText text={title} {...MIDDLE} y={BANNER.y} colour={isBoss ? INK.red : INK.white} />
      )}
      {verdict && <GlyphText text={verdict} {...MIDDLE} y={BANNER.y} colour={INK.yellow} />}
      <Tally />
    </>
  );
}
