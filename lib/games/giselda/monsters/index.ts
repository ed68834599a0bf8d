/** Each kind of monster: its chart, and how it moves in each of that chart's states. */

import { Behaviour, send, stateOf, wake, type AnyBehaviour } from '@/lib/engine/behaviour';
import type { ByState } from '@/lib/engine/chart-names';
import { archerChart } from '@/machines/games/giselda/archer';
import { batChart } from '@/machines/games/giselda/bat';
import { boarChart } from '@/machines/games/giselda/boar';
import { dragonChart } from '@/machines/games/giselda/dragon';
import { ghoulChart } from '@/machines/games/giselda/ghoul';
import { jellyChart } from '@/machines/games/giselda/jelly';
import { knightChart } from '@/machines/games/giselda/knight';
import { mageChart } from '@/machines/games/giselda/mage';
import { ogreChart } from '@/machines/games/giselda/ogre';
import { trapChart } from '@/machines/games/giselda/trap';
import { witchChart } from '@/machines/games/giselda/witch';
import { crabChart } from '@/machines/games/giselda/crab';
import { golemChart } from '@/machines/games/giselda/golem';
import { harpyChart } from '@/machines/games/giselda/harpy';
import { kingChart } from '@/machines/games/giselda/king';
import { krakenChart } from '@/machines/games/giselda/kraken';
import { rocChart } from '@/machines/games/giselda/roc';
import { rockbackChart } from '@/machines/games/giselda/rockback';
import { wraithChart } from '@/machines/games/giselda/wraith';
import type { Item } from '../level/items';
import { BESTIARY, type MonsterCharts, type MonsterKind } from '../level/bestiary';
import type { Spawn } from '../world/room';
import { shot } from '../entities/shots';
import { centredOn, WAYS } from '../level/space';
import { SPEEDS } from '../tuning';
import type { GiseldaWorld, Monster } from '../world';
import {
  charges,
  chases,
  circles,
  creepsHome,
  darts,
  inhales,
  leaps,
  linesUp,
  marches,
  rams,
  recoils,
  watches,
  type Movement,
} from './movements';
import { BOSS_EFFECTS, MONSTER_EFFECTS } from './effects';
import { walk } from './steering';

interface Species {
  readonly behaviour: AnyBehaviour<Monster, GiseldaWorld>;
  readonly movements: ByState<MonsterCharts[MonsterKind], Movement>;
}

const SWARM = { summoned: 3, most: 4 };

const summonedIn = ({ monsters }: GiseldaWorld): Monster[] => monsters.filter(({ id }) => id < 0);

function summonBats(boss: Monster, world: GiseldaWorld): void {
  const count = Math.min(SWARM.summoned, SWARM.most - summonedIn(world).length);
  const spawn = { kind: 'bat', box: centredOn(boss, BESTIARY.bat.size) } as const;
  for (let made = 0; made < count; made++) {
    world.monsters.push(createMonster(--world.lastId, spawn, world.tick));
  }
}

function endSpells(_: Monster, world: GiseldaWorld): void {
  for (const each of world.shots) shot.send(each, 'landed', world);
  for (const each of summonedIn(world)) send(each, 'slain', world);
}

type BossChart = MonsterCharts['ogre' | 'dragon' | 'witch' | 'golem' | 'roc' | 'kraken' | 'king'];
type CommonChart = Exclude<MonsterCharts[MonsterKind], BossChart>;

function common<M extends CommonChart>(
  chart: M,
  movements: NoInfer<ByState<M, Movement>>,
): Species {
  const behaviour = new Behaviour<CommonChart, Monster, GiseldaWorld>(chart, MONSTER_EFFECTS);
  return { behaviour, movements };
}

function boss<M extends BossChart>(chart: M, movements: NoInfer<ByState<M, Movement>>): Species {
  const effects = { ...BOSS_EFFECTS, summonBats, endSpells };
  return { behaviour: new Behaviour<BossChart, Monster, GiseldaWorld>(chart, effects), movements };
}

const KNOCKBACK = recoils(SPEEDS.recoil);
const BOSS_KNOCKBACK = recoils(1);
/** Brings a boss within a sword's length. */
const TUMBLE = chases(6, 105);

export const SPECIES: Readonly<Record<MonsterKind, Species>> = {
  jelly: common(jellyChart, { hopping: darts(2.4, walk) }),
  bat: common(batChart, { fluttering: darts(2.3) }),
  ghoul: common(ghoulChart, { chasing: chases(1.4), reeling: KNOCKBACK }),
  archer: common(archerChart, {
    reloading: marches(1.2),
    watching: watches('weapon', marches(1.2)),
    reeling: KNOCKBACK,
  }),
  boar: common(boarChart, {
    roaming: watches('walker', marches(0.9)),
    charging: charges(6),
    reeling: KNOCKBACK,
  }),
  mage: common(mageChart, { reeling: KNOCKBACK }),
  knight: common(knightChart, { marching: marches(1.3), reeling: KNOCKBACK }),
  trap: common(trapChart, {
    waiting: watches('walker'),
    sliding: charges(6.4),
    returning: creepsHome(2),
  }),
  rockback: common(rockbackChart, {
    plodding: chases(0.9),
    rolling: darts(4.2),
    reeling: KNOCKBACK,
  }),
  harpy: common(harpyChart, {
    hovering: linesUp(1.9, 150),
    wheeling: circles(1.8, 150),
    helpless: chases(1.3, 60),
  }),
  crab: common(crabChart, {
    sidling: linesUp(1.5, 120, walk),
    lunging: charges(5),
    scuttling: chases(2.1),
    reeling: KNOCKBACK,
  }),
  wraith: common(wraithChart, { drifting: chases(1.1), lunging: darts(3.8), reeling: KNOCKBACK }),
  ogre: boss(ogreChart, {
    stalking: chases(1.1, 110),
    charging: rams(5.4),
    leaping: leaps,
    reeling: BOSS_KNOCKBACK,
  }),
  dragon: boss(dragonChart, {
    stalking: circles(1.6, 200),
    soaring: chases(2.7),
    reeling: BOSS_KNOCKBACK,
  }),
  witch: boss(witchChart, { reeling: BOSS_KNOCKBACK }),
  golem: boss(golemChart, {
    stalking: chases(0.9, 170),
    charging: rams(4.2),
    inhaling: inhales,
    reeling: BOSS_KNOCKBACK,
  }),
  roc: boss(rocChart, {
    stalking: circles(2, 210),
    diving: rams(4.8),
    gliding: circles(2.2, 230),
    tumbling: TUMBLE,
    reeling: BOSS_KNOCKBACK,
  }),
  kraken: boss(krakenChart, {
    charging: darts(4.6),
    flailing: circles(1.2, 240),
    tumbling: TUMBLE,
    reeling: BOSS_KNOCKBACK,
  }),
  king: boss(kingChart, {
    stalking: circles(1.8, 200),
    diving: darts(5.4),
    creeping: chases(1.5),
    inhaling: inhales,
    gliding: circles(2.4, 230),
    flailing: circles(1.4, 220),
    tumbling: TUMBLE,
    reeling: BOSS_KNOCKBACK,
  }),
};

export function createMonster(id: number, { kind, box }: Spawn, tick: number): Monster {
  const { health } = BESTIARY[kind];
  const stance = { facing: 'down', recoil: 'up', bearing: WAYS.down } as const;
  const body = { id, kind, health, home: box, ...box, ...stance };
  return SPECIES[kind].behaviour.create(body, tick);
}

export function moveMonsters(world: GiseldaWorld): void {
  for (const monster of world.monsters) {
    wake(monster, world);
    const event = SPECIES[monster.kind].movements[stateOf(monster)]?.(monster, world);
    if (event) send(monster, event, world);
  }
}

/** A boss's phase, counted from 0, which follows from its health. */
export function phaseOf({ kind, health }: Monster): number {
  const { phases = 1, health: full } = BESTIARY[kind];
  return Math.floor(((full - health) * phases) / full);
}

/** The item that must work on a monster before anything can harm it, if there is one. */
export function fearOf(monster: Monster): Item | undefined {
  const { fears } = BESTIARY[monster.kind];
  return fears?.[phaseOf(monster)] ?? fears?.[0];
}
