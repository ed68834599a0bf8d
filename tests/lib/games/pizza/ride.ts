import { bottom } from '@/lib/engine/collision';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { eachTick, parseInputs } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { pizza } from '@/lib/games/pizza';
import { rider } from '@/lib/games/pizza/entities/rider';
import { TILE } from '@/lib/games/pizza/tuning';

const LEGEND = {
  '.': 'E(0,0)',
  '@': 'E(0,0)',
  '#': 'S(0,0)',
  '^': 'H(0,1)',
  '=': 'ledge',
  '~': 'lava',
  $: 'tip',
  '+': 'slice',
  C: 'checkpoint',
  s: 'spring',
  '%': 'crumble',
  t: 'trap(0)',
  i: 'imp',
  u: 'urchin',
  b: 'bat(0,0)',
  h: 'hound',
  g: 'goblin',
  K: 'king',
  w: 'water',
  '/': 'ice',
  '<': 'belt(-1)',
  '>': 'belt(1)',
  '*': 'golden',
  q: 'bell',
  V: 'icicle',
  D: 'drift',
  '|': 'shutter',
  x: 'switch(2)',
  z: 'saw(0,0)',
  r: 'crab(0)',
  c: 'cannon(-1,0)',
  a: 'avalanche(8)',
};

/** A map file from a drawing whose rows are parted by any white space. `@` is the spawn. */
export function mapText(drawing, { legend = {}, header = [] } = {}) {
  const rows = drawing.trim().split(/\s+/);
  const row = rows.findIndex((each) => each.includes('@'));
  const spawn = row < 0 ? [] : [`spawn: (${rows[row].indexOf('@')}, ${row})`];
  const tiles = Object.entries({ ...LEGEND, ...legend }).map((entry) => entry.join(': '));
  return [...header, ...spawn, tiles.length, ...tiles, '_', ...rows, ''].join('\n');
}

/** A run under way, driven by inputs alone. Lengths are in tiles. */
class Ride {
  /** The type of every cue so far. */
  cues = [];

  constructor(course, setup) {
    this.world = pizza.start(course, { seed: rankedSeed(course), ...setup });
  }

  get x() {
    return pizza.status(this.world).player.x;
  }
  get feet() {
    return bottom(this.world.rider) / TILE;
  }
  get state() {
    return pizza.status(this.world).player.state;
  }
  get jumps() {
    return pizza.status(this.world).jumps;
  }
  get lives() {
    return pizza.status(this.world).lives;
  }
  get hasDash() {
    return rider.is(this.world.rider, 'charged');
  }
  get hearts() {
    return rider.context(this.world.rider).hearts;
  }
  get score() {
    return this.world.score;
  }
  get outcome() {
    return this.world.outcome;
  }

  all(kind) {
    return this.world.things.filter(({ species }) => species.kind === kind);
  }

  /** The state of the first thing of a kind, or `gone`. */
  stateOf(kind) {
    return this.all(kind)[0]?.chartState.snapshot.state ?? 'gone';
  }

  play(inputs) {
    this.trace(inputs, () => null);
    return this;
  }

  /** Plays, and lists what `read` sees after each tick. */
  trace(inputs, read) {
    const seen = [];
    for (const input of eachTick(parseInputs(inputs, pizza.buttons))) {
      if (this.outcome !== 'playing') break;
      advance(pizza, this.world, input);
      this.cues.push(...this.world.cues.map(({ type }) => type));
      seen.push(read(this));
    }
    return seen;
  }

  /** Holds some buttons until the rider is in a state, or a test passes. Gives the ticks taken. */
  until(goal, buttons = 'idle') {
    const reached = typeof goal === 'string' ? () => this.state === goal : () => goal(this);
    for (let ticks = 1; ticks <= 2000; ticks++) {
      if (this.trace(buttons, reached)[0]) return ticks;
    }
    throw new Error(`Holding ${buttons} never led to ${goal}`);
  }
}

export function ride(drawing, { setup, ...options } = {}) {
  return new Ride(readCourse(pizza, { 'map.txt': mapText(drawing, options) }), setup);
}

export const BOTH_MOVES = ['moves: dash, wall-jump'];

/** A ride on a map that grants both moves. */
export const agile = (drawing, { header = [], ...options } = {}) =>
  ride(drawing, { ...options, header: [...BOTH_MOVES, ...header] });

/** A campaign of map files, in order. */
export function campaign(texts, setup) {
  const maps = texts.map((text, index) => [`map${index}.txt`, text]);
  const playlist = ['game: pizza', ...maps.map(([name]) => `play: ${name}`)].join('\n');
  const files = { 'campaign.txt': playlist, ...Object.fromEntries(maps) };
  return new Ride(readCourse(pizza, files), setup);
}

/** A trace without its repeats. */
export const changes = (trace) => trace.filter((each, index) => each !== trace[index - 1]);

export const ARENA = `
  ##############################
  ${'#............................# '.repeat(9)}
  #.@..........K...............#
  ##############################`;
