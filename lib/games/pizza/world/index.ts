import type { AnyBehaviour, Entity } from '@/lib/engine/behaviour';
import type { NamesOf } from '@/lib/engine/chart-names';
import type { Box } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import type { World } from '@/lib/engine/world';
import type { avalancheChart } from '@/machines/games/pizza/avalanche';
import type { driftChart, shutterChart, switchChart } from '@/machines/games/pizza/barriers';
import type { bellChart, sawChart } from '@/machines/games/pizza/bell';
import type { ballChart, cannonChart } from '@/machines/games/pizza/cannon';
import type { captainChart } from '@/machines/games/pizza/captain';
import type { crabChart } from '@/machines/games/pizza/crab';
import type { icicleChart } from '@/machines/games/pizza/icicle';
import type { owlChart } from '@/machines/games/pizza/owl';
import type { slicerChart } from '@/machines/games/pizza/slicer';
import type { batChart } from '@/machines/games/pizza/bat';
import type { checkpointChart } from '@/machines/games/pizza/checkpoint';
import type { crumbleChart, platformChart } from '@/machines/games/pizza/floors';
import type { goblinChart } from '@/machines/games/pizza/goblin';
import type { houndChart } from '@/machines/games/pizza/hound';
import type { impChart } from '@/machines/games/pizza/imp';
import type { kingChart } from '@/machines/games/pizza/king';
import type { pickupChart } from '@/machines/games/pizza/pickup';
import type { riderChart } from '@/machines/games/pizza/rider';
import type { emberChart, missileChart, tideChart, waveChart } from '@/machines/games/pizza/shot';
import type { springChart } from '@/machines/games/pizza/spring';
import type { trapChart } from '@/machines/games/pizza/trap';
import type { urchinChart } from '@/machines/games/pizza/urchin';
import type { Cell, PizzaMap } from '../level/map';
import type { Ground, Spot, SpotKind, Terrain } from './terrain';

export interface Body extends Box {
  vx: number;
  vy: number;
  /** -1 or 1. */
  facing: number;
}

export interface Rider extends Body, Entity<NamesOf<typeof riderChart>> {
  /** The id of the moving floor underfoot. */
  riding: number | null;
  /** The ground that the rider stood on at the end of the last move. */
  underfoot: Ground;
  /** Which side the latest wall in reach was on: -1 or 1. */
  wallSide: number;
  /** The last firm ground, where lava or water puts the rider back. */
  footing: Cell;
  /** The tick on which the latest swing began. */
  swungAt: number;
  /** Until this tick, a direction that has been held since a fall into lava or water does nothing. */
  steadyUntil: number;
  /** The tick of the latest landing. */
  landedAt: number;
  /** Where the feet were before this tick's move, to tell a stomp from a collision. */
  lastBottom: number;
  /** Whether the rider is in each exit. One fires only when it is entered from outside. */
  inExitOn: boolean;
  inExitBack: boolean;
  jumps: number;
}

export type ShotKind = 'bone' | 'fireball' | 'wave' | 'ember' | 'ball' | 'tide' | 'shard' | 'wheel';
export type Kind = SpotKind | ShotKind;

/** The chart of each kind of thing. */
export interface ThingCharts {
  tip: typeof pickupChart;
  slice: typeof pickupChart;
  checkpoint: typeof checkpointChart;
  spring: typeof springChart;
  crumble: typeof crumbleChart;
  platform: typeof platformChart;
  trap: typeof trapChart;
  imp: typeof impChart;
  urchin: typeof urchinChart;
  bat: typeof batChart;
  hound: typeof houndChart;
  goblin: typeof goblinChart;
  king: typeof kingChart;
  bone: typeof missileChart;
  fireball: typeof missileChart;
  wave: typeof waveChart;
  ember: typeof emberChart;
  golden: typeof pickupChart;
  crab: typeof crabChart;
  cannon: typeof cannonChart;
  ball: typeof ballChart;
  captain: typeof captainChart;
  tide: typeof tideChart;
  bell: typeof bellChart;
  icicle: typeof icicleChart;
  drift: typeof driftChart;
  avalanche: typeof avalancheChart;
  owl: typeof owlChart;
  shard: typeof emberChart;
  saw: typeof sawChart;
  switch: typeof switchChart;
  shutter: typeof shutterChart;
  slicer: typeof slicerChart;
  wheel: typeof waveChart;
}

/** A straight line that a thing goes to and fro along. */
export interface Track {
  /** Where the thing is at the start of it. */
  readonly x: number;
  readonly y: number;
  readonly across: number;
  readonly down: number;
  /** How long it takes, one way. */
  readonly ticks: number;
}

/** Any entity but the rider. All have one shape, so that a world is quick to copy. */
export interface Thing extends Body, Entity<NamesOf<ThingCharts[Kind]>> {
  /** For what the map placed, the index of its spot. Shots count on from there. */
  readonly id: number;
  readonly species: Species;
  /** Its species' `update`, which is much quicker to find here, since species differ in shape. */
  readonly update: Species['update'];
  track: Track;
  /** Ticks along its track, for what follows one. */
  travelled: number;
  /** The `swungAt` of the last swing that hit it, so that one swing hits once. */
  struckBy: number;
}

/** What one kind of thing is, and what its body does in each state of its chart. */
export interface Species {
  readonly kind: Kind;
  /** In pixels. */
  readonly size: readonly [width: number, height: number];
  /** Where it sits in its cell. The default is on the floor of it. */
  readonly sits?: 'middle' | 'top';
  /** Whether it is a boss's shot, which goes when the boss is beaten. */
  readonly goesWithBoss?: boolean;
  /** Whether it stays away for the rest of the run once it has been claimed. */
  readonly takenForGood?: boolean;
  /** Its average speed along its track, if it follows one. */
  readonly trackSpeed?: number;
  readonly behaviour: AnyBehaviour<Thing, PizzaWorld>;
  /** Its chart's input, from the numbers on its legend line. */
  input?(numbers: readonly number[]): unknown;
  /** Which way it faces where the map puts it. The default is left. */
  facing?(spot: Spot, terrain: Terrain): number;
  /** Runs each tick: looks at the world, sends the chart events, and moves the thing. */
  update?(thing: Thing, world: PizzaWorld): void;
}

export interface PizzaWorld extends World {
  readonly course: Course<PizzaMap>;
  levelIndex: number;
  terrain: Terrain;
  rider: Rider;
  things: Thing[];
  nextId: number;
  /** Set when a life or a map begins: the map's things are put back at the end of the tick. */
  needsReset: boolean;
  /** Where the next life starts. */
  restart: Cell;
  tips: number;
  goldenSlices: number;
  switchesOn: number;
  /** What has scored or been taken, so that nothing does twice. Replaced, never changed. */
  claimed: ReadonlySet<string>;
}

export function copyWorld(world: PizzaWorld): PizzaWorld {
  return { ...world, rider: { ...world.rider }, things: world.things.map((each) => ({ ...each })) };
}

const claimKey = (world: PizzaWorld, what: number | 'exit'): string =>
  `${world.levelIndex}:${what}`;

export function isClaimed(world: PizzaWorld, id: number): boolean {
  return world.claimed.has(claimKey(world, id));
}

/** Marks a thing of this map, or its exit, as claimed. True the first time only. */
export function claim(world: PizzaWorld, what: number | 'exit'): boolean {
  const key = claimKey(world, what);
  if (world.claimed.has(key)) return false;
  world.claimed = new Set(world.claimed).add(key);
  return true;
}
