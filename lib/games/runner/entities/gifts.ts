import { Behaviour, send } from '@/lib/engine/behaviour';
import { award } from '@/lib/engine/world';
import { giftChart } from '@/machines/games/runner/gift';
import { pickSpawnCell } from '../world/respawn';
import { createEnemy } from './enemies';
import { player } from './player';
import { GIFT_TICKS, pointsFor } from '../tuning';
import type { Gift, RunnerWorld } from '../world';

export const gift = new Behaviour<typeof giftChart, Gift, RunnerWorld>(giftChart, {
  addLife: (_, world) => player.send(world.player, 'foundLife', world),
  addTime(_, { clock }) {
    if (clock) clock.ticksLeft += GIFT_TICKS;
  },
  addPoints: (body, world) => award(world, pointsFor(world.grid.level, 'gift'), body),
  addEnemy(_, world) {
    const cell = pickSpawnCell(world, 'on a floor');
    const id = world.enemies.length;
    if (!cell) return;
    const enemy = createEnemy(world, world.grid, { id, cell, named: null });
    world.enemies.push(enemy);
    send(enemy, 'summoned', world);
  },
});
