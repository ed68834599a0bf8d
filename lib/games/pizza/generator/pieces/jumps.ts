/** Ideas about where to land. */

import type { Builder } from '../builder';
import { TILES } from '../tiles';
import { times, yard, type Idea, type Piece } from './piece';

const roofs: Piece = (map) =>
  times(map.scale(3, 4), (index) => {
    const up = map.wander(2);
    const width = index % 2 ? map.between(7, 9) : map.scale(5, 3);
    map.leap(map.scale(3, up > 0 ? 4 : 5), up, width);
    if (index % 2) map.put(map.heat > 4 ? 'urchin' : 'imp', -2);
  });

const chimneyPots: Piece = (map) => {
  const count = map.scale(3, 6);
  const up = map.row < -6 ? -1 : 1;
  times(count, (index) => map.leap(map.scale(3, 4), 2 * index < count ? up : -up, map.scale(3, 2)));
  map.leap(3, 0, 4);
  yard(map);
};

const scaffold: Piece = (map) => {
  times(map.scale(2, 4), () => {
    map.leap(map.scale(2, 4), 2, map.scale(4, 3), 'ledge');
    times(14, (down) => map.put(TILES.pillar, -2, -1 - down));
  });
  map.leap(3, 1, 5);
  map.spikes(map.scale(1, 3), 4);
};

export const ROOFTOPS: Idea = {
  nouns: ['Rooftops', 'Gables', 'Leap', 'Skyline'],
  task: 'take the high road',
  sign: 'Hold {jump} to go further.',
  guest: 'imp',
  pieces: [roofs, chimneyPots, scaffold],
};

const rottenBridge: Piece = (map) =>
  times(2, () => {
    const width = map.scale(6, 9);
    map.floor(width, 'crumble');
    times(width >> 1, (at) => map.put('tip', -1 - 2 * at));
    if (map.heat > 1) map.leap(map.scale(2, 4), 0, 4, 'crumble');
    map.floor(4);
    map.stepTo(-2);
  });

const steppingStones: Piece = (map) => {
  times(map.scale(3, 6), () =>
    map.leap(map.scale(2, 4), map.wander(1), map.scale(4, 2), 'crumble'),
  );
  map.leap(3, 0, 4);
  yard(map);
};

const crumblingStair: Piece = (map) => {
  const up = map.row < -5 ? -2 : 2;
  times(map.scale(2, 4), () => map.leap(map.scale(2, 3), up, map.scale(3, 2), 'crumble'));
  map.leap(3, 0, 5);
  yard(map);
};

export const CRUMBLING: Idea = {
  nouns: ['Rubble', 'Crumbs', 'Landslip', 'Crust'],
  task: 'hurry over cracked floors',
  sign: 'Cracked floors fall. Keep going.',
  pieces: [rottenBridge, steppingStones, crumblingStair],
};

const rink: Piece = (map) => {
  map.floor(7, 'ice');
  times(map.scale(2, 3), () => map.spikes(map.scale(1, 3), map.scale(8, 6), 'ice'));
  map.floor(3);
  map.stepTo(-1.5);
};

const floes: Piece = (map) => {
  times(map.scale(3, 5), () => map.leap(map.scale(3, 4), map.wander(1), map.scale(6, 4), 'ice'));
  map.leap(3, 0, 5);
  yard(map);
};

export const ICE: Idea = {
  nouns: ['Rink', 'Floes', 'Glaze', 'Skid'],
  task: 'keep your feet on the ice',
  sign: 'Ice is slow to let you stop.',
  guest: 'urchin',
  pieces: [rink, floes],
};

const treadmill: Piece = (map) => {
  map.floor(6, 'belt(-1)');
  map.spikes(map.scale(1, 2), 7, 'belt(1)');
  map.spikes(map.scale(2, 3), 4);
};

const conveyors: Piece = (map) => {
  let isAgainst = false;
  times(map.scale(3, 5), () => {
    // A jump from a belt that runs backward is shorter.
    const gap = isAgainst ? map.scale(2, 3) : map.scale(3, 5);
    const up = isAgainst ? 0 : map.wander(1);
    isAgainst = !isAgainst;
    map.leap(gap, up, isAgainst ? map.scale(5, 4) : 6, isAgainst ? 'belt(-1)' : 'belt(1)');
  });
  map.leap(3, 0, 5);
  yard(map);
};

export const BELTS: Idea = {
  nouns: ['Conveyor', 'Treadmill', 'Line', 'Belts'],
  task: 'read the belts',
  sign: 'A belt adds its speed to your jump.',
  guest: 'imp',
  pieces: [treadmill, conveyors],
};

/** A takeoff that is already passed, so the rider jumps from wherever the platform has got to. */
const FROM_A_STAND = { takeoff: 0 };

/** Platforms take 16 ticks a tile, so tracks are short, to keep the waits short. */
const ferry: Piece = (map) => {
  const track = map.scale(4, 6);
  const up = map.wander(2);
  board(map, 2, track, up);
  map.leap(map.scale(1, 3), 0, 5, undefined, FROM_A_STAND);
  yard(map);
};

const hoist: Piece = (map) => {
  const height = map.scale(4, 7);
  board(map, map.scale(1, 3), 0, height);
  times(height >> 1, (at) => map.put('tip', -2, -2 * at));
  map.leap(map.scale(1, 3), 0, 5, undefined, FROM_A_STAND);
  map.spikes(map.scale(1, 3), 4);
};

const changeOver: Piece = (map) => {
  const track = map.scale(4, 5);
  board(map, 2, track, 0);
  // The second starts at the far end of a track as long, so the two meet on every trip.
  map.gap(map.scale(1, 3) + track);
  const lift = map.put(`platform(${-track},0)`, 1, 0);
  map.put('tip', 1 - track, 2);
  map.gap(3);
  map.stepTo(-1.5, { ...FROM_A_STAND, lift });
  map.leap(2, 1, 5, undefined, FROM_A_STAND);
};

/** Lays a platform beyond a gap, and goes on from the far end of its track. */
function board(map: Builder, gap: number, across: number, up: number): void {
  const takeoff = map.column - 0.7;
  map.stepTo(-1.5);
  map.gap(gap);
  const lift = map.put(`platform(${across},${-up})`, 1, 0);
  map.gap(3 + across);
  map.rise(up);
  map.stepTo(-1.5, { takeoff, lift });
}

export const LIFTS: Idea = {
  nouns: ['Ferry', 'Hoists', 'Crossing', 'Shuttle'],
  task: 'catch the lifts',
  sign: 'The lift comes back. Hop on.',
  pieces: [ferry, hoist, changeOver],
};
