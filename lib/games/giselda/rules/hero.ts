import { Behaviour } from '@/lib/engine/behaviour';
import { cue } from '@/lib/engine/world';
import { heroChart } from '@/machines/games/giselda/hero';
import { spendItem } from '../items/use';
import { shove } from '../entities/puzzles';
import { enter } from './areas';
import { leaveWonDungeon, returnToStart, takeStairs } from './stairs';
import { shoot } from '../entities/shots';
import { GEMS_LOST_BY_DYING } from '../tuning';
import { WAYS } from '../level/space';
import type { GiseldaWorld, Hero } from '../world';

export const hero = new Behaviour<typeof heroChart, Hero, GiseldaWorld>(heroChart, {
  shove: (_, world) => shove(world),
  useItem: (_, world) => spendItem(world),
  takeStairs: (_, world) => takeStairs(world),
  returnToStart: (_, world) => returnToStart(world),
  throwBeam(body, world) {
    if (body.health < body.fullHealth || world.shots.some(({ kind }) => kind === 'beam')) return;
    shoot(world, 'beam', body, WAYS[body.facing]);
    cue(world, 'beamed', body);
  },
  returnToEntrance(body, world) {
    // In a quest, to give up costs no life, so it only resets the area.
    const { isQuest } = world.realm;
    if (isQuest && body.health === 0) body.gems = Math.max(0, body.gems - GEMS_LOST_BY_DYING);
    if (!isQuest || body.health === 0) body.health = body.fullHealth;
    world.isSwapped = world.wasSwapped;
    enter(world, { room: world.room, box: world.entrance });
  },
  leaveDungeon: (_, world) => leaveWonDungeon(world),
  lose: (_, world) => (world.outcome = 'lost'),
});
