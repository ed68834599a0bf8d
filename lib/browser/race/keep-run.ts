import { earnedBy } from '@/lib/api/awards';
import type { Listing } from '@/lib/api/catalogue';
import type { Game } from '@/lib/engine/game';
import { firstTicks, formatInputs } from '@/lib/engine/input';
import { resultOf } from '@/lib/engine/run';
import type { TapeRun } from '@/lib/play/tape-run';
import { ownerNamed } from '../saves/account';
import { LocalBoard } from '../saves/local-board';

/** Puts a placed run on this device's board too, for its medal. The server has it already, as `hostedId`. */
export function keepRaceRun(
  game: Game,
  level: Listing,
  { tape, world }: TapeRun,
  { name, hostedId }: { name: string; hostedId: string },
): void {
  const { outcome, ...figures } = resultOf(game, world);
  const holds = firstTicks(tape.holds(tape.tryStart()), figures.ticks);
  new LocalBoard(game.about.id, level).keep({
    ...figures,
    ...ownerNamed(name),
    id: hostedId,
    hostedId,
    inputs: formatInputs(holds, game.buttons),
    won: outcome === 'won',
    medal: earnedBy(level, figures),
    playedAt: new Date().toISOString(),
    sent: true,
  });
}
