/** Ideas about staying in the air. */

import type { Cell } from '@/lib/games/pizza/level/map';
import type { Builder } from '../builder';
import { TILES } from '../tiles';
import { times, yard, type Idea, type Piece } from './piece';

/** A row of things to rise from, each `apart` further on and `up` higher, and the floor beyond. */
function chain(map: Builder, thing: string, count: number, apart: number, up: number): void {
  // A bat is landed on from above. A bell or a saw is hit from beside, so it hangs higher.
  const [height, lastGap, lastRise] = thing.startsWith('bat') ? [1, 3, 0] : [3, 2, 3];
  const via: Cell[] = [];
  times(count, (index) => {
    map.gap(index === 0 ? 3 : apart - 1);
    map.rise(index === 0 ? 0 : up);
    via.push(map.put(thing, 0, height));
    map.put('tip', 2, height + 3);
    map.gap(1);
  });
  map.gap(lastGap);
  map.rise(lastRise);
  map.land(5, undefined, { via });
}

const cliff: Piece = (map) =>
  times(2, () => {
    map.floor(6);
    const via = [map.put('spring', -3)];
    times(3, (at) => map.put('tip', -3, 4 + at));
    const takeoff = map.column - 7;
    map.rise(map.scale(5, 6));
    map.land(5, undefined, { via, takeoff });
  });

const springPosts: Piece = (map) => {
  const takeoff = map.column - 0.5;
  const via: Cell[] = [];
  times(map.scale(2, 4), (index) => {
    map.gap(index === 0 ? 3 : map.scale(3, 5));
    map.rise(index === 0 ? -1 : map.wander(1));
    map.floor(3, undefined, true);
    via.push(map.put('spring', -2));
    map.put('tip', 1, 8);
  });
  map.gap(3);
  map.rise(3);
  map.land(5, undefined, { via, takeoff });
  yard(map);
};

export const SPRINGS: Idea = {
  nouns: ['Springs', 'Bounce', 'Heights', 'Toss'],
  task: 'spring up the walls',
  sign: 'Land on a spring, and steer.',
  pieces: [cliff, springPosts],
};

const batHops: Piece = (map) => times(2, () => chain(map, 'bat(0,0)', map.scale(1, 2), 5, 0));

const batBridge: Piece = (map) => {
  chain(map, map.heat > 4 ? 'bat(0,1)' : 'bat(0,0)', map.scale(2, 5), 5, 0);
  yard(map);
};

const batStair: Piece = (map) => {
  chain(map, 'bat(0,0)', map.scale(2, 4), 4, map.row < -6 ? -1 : 1);
  yard(map);
};

export const BATS: Idea = {
  from: 2,
  nouns: ['Roost', 'Wings', 'Flutter', 'Colony'],
  task: 'cross on the backs of bats',
  sign: 'Hold {jump} to bounce off a bat.',
  pieces: [batHops, batBridge, batStair],
};

const firstBells: Piece = (map) => times(2, () => chain(map, 'bell', map.scale(1, 2), 5, 0));

const peal: Piece = (map) => {
  chain(map, 'bell', map.scale(2, 5), map.scale(5, 6), 0);
  yard(map);
};

const belfry: Piece = (map) => {
  chain(map, 'bell', map.scale(2, 4), 4, 2);
  yard(map);
};

export const BELLS: Idea = {
  from: 4,
  nouns: ['Chimes', 'Belfry', 'Peal', 'Bells'],
  task: 'ring your way across',
  sign: 'Hit a bell in the air with {attack}.',
  pieces: [firstBells, peal, belfry],
};

const sawPits: Piece = (map) =>
  times(map.scale(2, 3), () => {
    map.stepTo(-2);
    map.put('saw(0,-6)', 1, 0);
    map.gap(3);
    map.land(map.scale(6, 4));
  });

const sawBridge: Piece = (map) => {
  chain(map, 'saw(0,0)', map.scale(1, 4), 5, map.between(0, 1));
  yard(map);
};

export const SAWS: Idea = {
  from: 4,
  nouns: ['Cutters', 'Blades', 'Slices', 'Sawmill'],
  task: 'get past the cutters',
  sign: 'Hit a cutter with {attack} to rise.',
  pieces: [sawPits, sawBridge],
};

const DASHING = { dashes: true };

const channels: Piece = (map) =>
  times(2, () => map.leap(map.scale(8, 9), 0, map.scale(7, 5), undefined, DASHING));

const islands: Piece = (map) => {
  times(map.scale(2, 3), () => {
    map.leap(map.scale(8, 10), map.between(-1, 0), map.scale(5, 3), undefined, DASHING);
    map.leap(3, 1, map.scale(4, 3));
  });
  yard(map);
};

const driftTunnel: Piece = (map) =>
  times(map.scale(2, 3), () => {
    map.floor(5);
    map.put('drift', -2);
    map.roof(5, 3);
    map.floor(6);
    map.stepTo(-3);
    map.leap(map.scale(3, 4), map.wander(1), 3);
  });

export const DASHES: Idea = {
  nouns: ['Dash', 'Straits', 'Express', 'Sprint'],
  task: 'dash over what you cannot jump',
  sign: 'Jump, then {dash} at the top.',
  moves: ['dash'],
  guest: 'imp',
  pieces: [channels, islands, driftTunnel],
};

/** A shaft four tiles wide, entered under its left wall and left over its right. */
function shaft(map: Builder, height: number, hasCrab: boolean): void {
  map.floor(6);
  for (let up = 1; up <= height + 4; up++) {
    times(6, (at) => map.put(at < 2 && up > 3 ? TILES.masonry : TILES.wall, at - 6, up));
    if (up % 3 === 0 && up < height) map.put('tip', -2, up);
  }
  if (hasCrab) map.put('crab(-3)', -4, height - 3);
  map.stepTo(-3.5);
  const takeoff = map.column - 3;
  map.rise(height);
  map.land(5, undefined, { takeoff, climbs: true });
}

const chimney: Piece = (map) => shaft(map, map.scale(6, 10), false);

const crabShaft: Piece = (map) => {
  shaft(map, map.scale(8, 12), map.heat > 2);
  times(2, () => map.leap(map.scale(3, 5), -3, map.scale(5, 3)));
  yard(map);
};

const twoStacks: Piece = (map) => {
  shaft(map, map.scale(5, 7), false);
  map.leap(map.scale(3, 5), -2, 4);
  shaft(map, map.scale(6, 8), map.heat > 5);
};

export const WALL_JUMPS: Idea = {
  from: 2,
  nouns: ['Stacks', 'Shafts', 'Climb', 'Flues'],
  task: 'kick up the shafts',
  sign: 'Press {jump} on a wall to kick off.',
  moves: ['wall-jump'],
  pieces: [chimney, crabShaft, twoStacks],
};
