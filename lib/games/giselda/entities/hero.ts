import { Behaviour } from '@/lib/engine/behaviour';
import { cue } from '@/lib/engine/world';
import { heroChart } from '@/machines/games/giselda/hero';
import { throwBoomerang } from './boomerang';
import { shove } from './puzzles';
import { beginDungeon, enter } from '../rules/areas';
import { shoot } from './shots';
import { WAYS } from '../world/space';
import type { GiseldaWorld, Hero } from '../world';

export const hero = new Behaviour<typeof heroChart, Hero, GiseldaWorld>(heroChart, {
  shove: (_, world) => shove(world),
  throwBoomerang: (_, world) => throwBoomerang(world),
  throwBeam(body, world) {
    if (body.health < body.fullHealth || world.shots.some(({ kind }) => kind === 'beam')) return;
    shoot(world, 'beam', body, WAYS[body.facing]);
    cue(world, 'beamed', body);
  },
  returnToEntrance(body, world) {
    body.health = body.fullHealth;
    enter(world, { room: world.room, box: world.entrance });
  },
  leaveDungeon: (_, world) => beginDungeon(world, world.levelIndex + 1),
  lose: (_, world) => (world.outcome = 'lost'),
});
