import { stateOf } from '@/lib/engine/behaviour';
import { centreX, centreY } from '@/lib/engine/collision';
import type { Game } from '@/lib/engine/game';
import { ABOUT } from './about';
import { BUTTONS } from './buttons';
import { SPECIES } from './entities';
import { rider } from './entities/rider';
import { FORMAT } from './format';
import type { PizzaMap } from './level/map';
import { BADGES } from './rules/badges';
import { startWorld } from './rules/maps';
import { step } from './rules/step';
import { TILE } from './tuning';
import { copyWorld, type PizzaWorld } from './world';

/** The game without its solver, which a play page has no use for. */
export const playable: Game<PizzaMap, PizzaWorld> = {
  about: ABOUT,
  rulesChanges: [],
  buttons: BUTTONS.names,
  format: FORMAT,
  charts: [rider.chart, ...Object.values(SPECIES).map(({ behaviour }) => behaviour.chart)],
  terms: ({ campaign, levels: [{ level }] }) => ({
    measure: 'ticks',
    mustWin: true,
    long: campaign,
    ...(level.expert && !campaign && { restartsAtOnce: true }),
  }),
  start: startWorld,
  step,
  copy: copyWorld,
  status: ({ rider: body, levelIndex, terrain }) => ({
    lives: terrain.map.expert ? null : rider.context(body).lives,
    jumps: body.jumps,
    levelIndex,
    player: {
      x: centreX(body) / TILE,
      y: centreY(body) / TILE,
      state: stateOf(body),
    },
  }),
  badges: BADGES,
  unusedButtons: ({ levels }) =>
    levels.some(({ level }) => level.moves.includes('dash')) ? [] : ['dash'],
  population: ({ things }) => things.length + 1,
};
