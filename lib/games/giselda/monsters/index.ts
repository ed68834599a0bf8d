/** Each kind of monster: its chart, and how it moves in each of that chart's states. */

import type { AnyStateMachine } from 'xstate';
import { Behaviour } from '@/lib/engine/behaviour';
import { archerChart } from '@/machines/games/giselda/archer';
import { batChart } from '@/machines/games/giselda/bat';
import { boarChart } from '@/machines/games/giselda/boar';
import { dragonChart } from '@/machines/games/giselda/dragon';
import { ghoulChart } from '@/machines/games/giselda/ghoul';
import { jellyChart } from '@/machines/games/giselda/jelly';
import { knightChart } from '@/machines/games/giselda/knight';
import { mageChart } from '@/machines/games/giselda/mage';
import type { MonsterEvent } from '@/machines/games/giselda/monster';
import { ogreChart } from '@/machines/games/giselda/ogre';
import { trapChart } from '@/machines/games/giselda/trap';
import { witchChart } from '@/machines/games/giselda/witch';
import { BESTIARY, type MonsterKind } from './bestiary';
import type { Tenant } from '../world/room';
import { shot } from '../entities/shots';
import { centredOn, WAYS } from '../world/space';
import { PACES } from '../tuning';
import type { GiseldaWorld, Monster } from '../world';
import {
  charges,
  chases,
  circles,
  creepsHome,
  darts,
  leaps,
  marches,
  rams,
  recoils,
  watches,
  type Conduct,
} from './actions';
import { EFFECTS, type Effects } from './effects';
import { walk } from './senses';

interface Species {
  readonly behaviour: Behaviour<AnyStateMachine, Monster, GiseldaWorld>;
  readonly conduct: Readonly<Partial<Record<string, Conduct>>>;
}

const SWARM = { summoned: 3, most: 4 };

const summonedIn = ({ monsters }: GiseldaWorld): Monster[] => monsters.filter(({ id }) => id < 0);

/** The effects that make and unmake other monsters. */
const SPELLS: Effects = {
  summonBats(boss, world) {
    const count = Math.min(SWARM.summoned, SWARM.most - summonedIn(world).length);
    const tenant = { kind: 'bat', box: centredOn(boss, BESTIARY.bat.size) } as const;
    for (let made = 0; made < count; made++) {
      world.monsters.push(createMonster(--world.lastId, tenant, world.tick));
    }
  },
  endSpells(_, world) {
    for (const each of world.shots) shot.send(each, 'landed', world);
    for (const each of summonedIn(world)) tell(each, 'slain', world);
  },
};

function species(chart: AnyStateMachine, conduct: Species['conduct']): Species {
  const behaviour = new Behaviour(chart, { ...EFFECTS, ...SPELLS });
  return { behaviour, conduct: { reeling: recoils(PACES.recoil), ...conduct } };
}

const boss = (chart: AnyStateMachine, conduct: Species['conduct']): Species =>
  species(chart, { reeling: recoils(1), ...conduct });

export const SPECIES: Readonly<Record<MonsterKind, Species>> = {
  jelly: species(jellyChart, { hopping: darts(2.4, walk) }),
  bat: species(batChart, { fluttering: darts(2.3) }),
  ghoul: species(ghoulChart, { chasing: chases(1.4) }),
  archer: species(archerChart, {
    reloading: marches(1.2),
    watching: watches('weapon', marches(1.2)),
  }),
  boar: species(boarChart, { roaming: watches('walker', marches(0.9)), charging: charges(6) }),
  mage: species(mageChart, {}),
  knight: species(knightChart, { marching: marches(1.3) }),
  trap: species(trapChart, {
    waiting: watches('walker'),
    sliding: charges(6.4),
    returning: creepsHome(2),
  }),
  ogre: boss(ogreChart, { stalking: chases(1.1, 110), charging: rams(5.4), leaping: leaps }),
  dragon: boss(dragonChart, { stalking: circles(1.6, 200), soaring: chases(2.7) }),
  witch: boss(witchChart, {}),
};

export function createMonster(id: number, { kind, box }: Tenant, tick: number): Monster {
  const { health } = BESTIARY[kind];
  const stance = { facing: 'down', recoil: 'up', bearing: WAYS.down } as const;
  const body = { ...box, ...stance, id, kind, health, home: box };
  return SPECIES[kind].behaviour.create(body, tick);
}

export function tell(monster: Monster, event: MonsterEvent, world: GiseldaWorld): boolean {
  return SPECIES[monster.kind].behaviour.send(monster, event, world);
}

export function moveMonsters(world: GiseldaWorld): void {
  for (const monster of world.monsters) {
    const { behaviour, conduct } = SPECIES[monster.kind];
    behaviour.wake(monster, world);
    const noticed = conduct[monster.chartState.snapshot.state]?.(monster, world);
    if (noticed) behaviour.send(monster, noticed, world);
  }
}

/** Which of its phases a boss has the health for, counted from 0. */
export function phaseOf({ kind, health }: Monster): number {
  const { phases = 1, health: full } = BESTIARY[kind];
  return Math.floor(((full - health) * phases) / full);
}
