import { Behaviour } from '@/lib/engine/behaviour';
import { clamp } from '@/lib/engine/numbers';
import { cue, NEW_LEVEL_CUE } from '@/lib/engine/world';
import { playerChart } from '@/machines/games/windows/player';
import { layoutOf } from '../format/layout';
import { isAgainst } from '../world/slide';
import { furnish, STARTING_WINDOW } from './furnish';
import { JUMP_SPEED, LAUNCH, TOP_SPEED } from '../tuning';
import type { Player, WindowsWorld } from '../world';

/** Puts the player at the start of the world's level, with the window in the middle of the desk. */
function beginAttempt(body: Player, world: WindowsWorld): void {
  const entry = world.course.levels[world.levelIndex];
  if (entry) world.layout = layoutOf(entry.level);
  Object.assign(body, world.layout.start, { vx: 0, vy: 0 });
  Object.assign(world.window, STARTING_WINDOW);
  Object.assign(world, furnish(world.layout, world.tick));
}

export const player: Behaviour<typeof playerChart, Player, WindowsWorld> = new Behaviour(
  playerChart,
  {
    countJump(_, world) {
      world.jumps++;
    },
    leap(body, { terrain }) {
      body.vy = -JUMP_SPEED;
      body.leaptBeside = [-1, 1].find((way) => isAgainst(terrain, body, 'x', way)) ?? 0;
    },
    launch(body, { shift }) {
      const { axis } = body.contact;
      const speed = clamp(Math.trunc(shift[axis] * LAUNCH.factor), -TOP_SPEED, TOP_SPEED);
      body[axis === 'x' ? 'vx' : 'vy'] = speed;
    },
    halt(body) {
      body.vx = 0;
      body.vy = 0;
      body.leaptBeside = 0;
    },
    /** In a campaign the level begins again, and the jumps that were spent stay spent. */
    endAttempt(body, world) {
      if (!world.course.campaign) {
        world.outcome = 'lost';
        return;
      }
      beginAttempt(body, world);
      player.send(body, 'restarted', world);
    },
    leaveLevel(body, world) {
      world.levelIndex++;
      world.jumpsBefore = world.jumps;
      beginAttempt(body, world);
      cue(world, NEW_LEVEL_CUE, body);
    },
  },
);
