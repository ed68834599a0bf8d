import { Behaviour } from '@/lib/engine/behaviour';
import { playerChart } from '@/machines/games/runner/player';
import type { RunnerWorld, Player } from '../world';

export const player = new Behaviour<typeof playerChart, Player, RunnerWorld>(playerChart, {
  resetLevel(_, world) {
    world.pending = 'retry';
  },
  leaveLevel(_, world) {
    world.pending = 'onward';
  },
  lose(_, world) {
    world.outcome = 'lost';
  },
});
