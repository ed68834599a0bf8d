/** Ideas about when to go. */

import { TILES } from '../tiles';
import { times, yard, type Idea, type Piece } from './piece';

/** A flame's cycle, in ticks. */
const FLAME_TICKS = 180;

const ovens: Piece = (map) => {
  const start = map.column;
  const lag = map.pick(30, 60, 120);
  times(map.scale(3, 4), (index) => {
    map.floor(3);
    map.stepTo(-2);
    times(map.scale(1, 3), () => {
      map.put(`trap(${(index * lag) % FLAME_TICKS})`, 0);
      map.floor(1);
    });
    map.floor(2);
    map.put('tip', -1);
  });
  map.floor(2);
  map.stepTo(-1.5);
  map.roof(map.column - start, 4);
};

const flameWave: Piece = (map) => {
  const count = map.scale(4, 8);
  map.stepTo(-1);
  map.floor(2);
  times(count, (index) => {
    map.put(`trap(${index * 15})`, 0);
    map.put('tip', 1);
    map.floor(2);
  });
  map.roof(2 * count + 2, 3);
  map.floor(4);
  map.stepTo(-2);
  map.leap(map.scale(3, 4), map.wander(2), 4);
  yard(map);
};

const burningPosts: Piece = (map) => {
  times(map.scale(2, 4), (index) => {
    map.leap(map.scale(3, 4), map.wander(1), 4);
    map.floor(2, undefined, true);
    map.put(`trap(${(index * 60) % FLAME_TICKS})`, -1);
  });
  map.leap(3, 0, 5);
};

export const FLAMES: Idea = {
  nouns: ['Ovens', 'Embers', 'Grill', 'Furnace'],
  task: 'time the flames',
  sign: 'A flame sputters before it burns.',
  pieces: [ovens, flameWave, burningPosts],
};

/** Sunken yards, each with an enemy that cannot climb out. */
const pens =
  (enemy: string): Piece =>
  (map) =>
    times(2, () => {
      const width = map.scale(13, 10);
      map.rise(-2);
      map.floor(width);
      map.put(enemy, -2);
      if (map.heat > 5) map.put('imp', -5);
      times(3, (at) => map.put('tip', -4 - 2 * at));
      map.stepTo(-2.5);
      map.rise(2);
      map.land(4, undefined, { takeoff: map.column - 2 });
    });

const terraces =
  (enemy: string): Piece =>
  (map) =>
    times(map.scale(2, 3), () => {
      map.leap(map.scale(2, 4), map.row < -8 ? -2 : 2, map.scale(12, 9));
      map.put(enemy, -2);
      map.stepTo(-2);
    });

const kennels: Piece = (map) => {
  const start = map.column;
  times(map.scale(2, 3), () => {
    map.floor(11);
    map.put('hound', -2);
    map.stepTo(-3);
    map.spikes(map.scale(1, 2), 3);
  });
  map.roof(map.column - start, 6);
};

export const HOUNDS: Idea = {
  nouns: ['Kennels', 'Yards', 'Bark', 'Watchdogs'],
  task: 'face the hounds',
  sign: 'When it barks, jump or press {attack}.',
  guest: 'hound',
  pieces: [pens('hound'), terraces('hound'), kennels],
};

const battlements: Piece = (map) => {
  times(map.scale(2, 3), () => map.leap(3, 1, map.scale(4, 3)));
  map.leap(3, 0, 8);
  map.put('goblin', -2);
  map.put(TILES.fence, -1);
  map.stepTo(-2);
};

export const GOBLINS: Idea = {
  nouns: ['Bones', 'Sentries', 'Ramparts', 'Watch'],
  task: 'send the bones back',
  sign: 'Swing with {attack} to send a bone back.',
  guest: 'goblin',
  pieces: [pens('goblin'), terraces('goblin'), battlements],
};

const gunDeck: Piece = (map) =>
  times(2, (index) => {
    map.rise(-1);
    map.floor(map.scale(13, 11));
    map.put(`cannon(-1,${45 * index})`, -1);
    map.stepTo(-8, { takeoff: map.column - 12 });
    map.rise(2);
    map.land(4, undefined, { takeoff: map.column - 3.5 });
  });

const underFire: Piece = (map) => {
  // The balls fly along the posts, and end against the step that the rider starts from.
  map.rise(-1);
  map.floor(3);
  map.stepTo(-1.5);
  times(map.scale(2, 3), () => map.leap(map.scale(3, 4), 0, map.scale(4, 3)));
  map.leap(3, 0, 6);
  map.put('cannon(-1,0)', -1);
  map.rise(2);
  map.land(5, undefined, { takeoff: map.column - 3.5 });
  yard(map);
};

export const CANNONS: Idea = {
  from: 3,
  nouns: ['Battery', 'Salvo', 'Guns', 'Volley'],
  task: 'hop the cannonballs',
  sign: 'Jump a cannonball, or bounce on it.',
  guest: 'urchin',
  pieces: [gunDeck, underFire],
};

const teeth: Piece = (map) => {
  const start = map.column;
  map.floor(5);
  times(map.scale(3, 5), () => {
    map.stepTo(-2.5);
    times(map.scale(1, 2), (at) => map.put('icicle', at, 5));
    map.put('tip', 3);
    map.floor(map.scale(7, 6));
  });
  map.stepTo(-2);
  map.roof(map.column - start, 5);
};

const toothedCave: Piece = (map) => {
  const start = map.column;
  times(map.scale(2, 4), () => {
    map.leap(map.scale(3, 4), 0, 6);
    map.put('icicle', -2, 7);
  });
  map.roof(map.column - start, 7);
  map.leap(3, 1, 4);
  yard(map);
};

export const ICICLES: Idea = {
  nouns: ['Teeth', 'Thaw', 'Needles', 'Grotto'],
  task: 'let the icicles fall first',
  sign: 'Icicles shake, and then they drop.',
  pieces: [teeth, toothedCave],
};

/** A switch, a course to run before it goes off, and a shutter. */
const race =
  (course: Piece): Piece =>
  (map) => {
    map.floor(5);
    const start = map.column;
    const button = map.put('switch', -2);
    map.stepTo(-1.5);
    course(map);
    map.floor(5);
    map.put('shutter', -3);
    map.roof(5, 3);
    map.floor(3);
    map.stepTo(-1.5);
    // A second to start, then 4 to 6 tiles a second, of the 11 that the rider can run.
    const seconds = Math.ceil((map.column - start) / map.scale(4, 6)) + 1;
    map.columnAt(button.column).cells.set(button.row, `switch(${seconds})`);
  };

export const SHUTTERS: Idea = {
  nouns: ['Shutters', 'Deadline', 'Timer', 'Rush'],
  task: 'beat the shutters',
  sign: 'Hit the switch with {attack}, and run.',
  pieces: [
    race((map) => times(2, () => map.spikes(map.scale(1, 3), 5))),
    race((map) => times(map.scale(2, 4), () => map.leap(3, map.wander(1), map.scale(4, 3)))),
    race((map) => {
      map.floor(6, 'belt(-1)');
      map.leap(2, 0, 4);
      map.spikes(map.scale(1, 3), 4);
    }),
  ],
};

/** A run downhill, with no time to stop. */
export const avalanche: Piece = (map) => {
  map.floor(12);
  map.put('checkpoint', -10);
  map.put('sign "The snow is moving. Run!"', -7);
  map.put(`avalanche(${map.scale(6, 9)})`, -3);
  map.stepTo(-5);
  map.isChased = true;
  times(5, (index) => {
    const surface = index % 2 ? map.pick('ice', 'crumble') : undefined;
    map.leap(map.scale(3, 5), -map.between(0, 2), 5, surface);
  });
};
