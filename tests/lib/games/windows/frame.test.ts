import { describe, expect, test } from 'vitest';
import { button, crate, desk, FLOOR, frame, gate, popUp, spikes, wall } from './desk';

/** The window's bottom edge is under the spawn's feet, and its right edge is at 400. */
const FRAME = frame(-400, -480, -100, -280);
const framed = (...more) => desk([FRAME, ...more], { exit: [-380, -460] });

describe('a frame', () => {
  test('is a floor and walls', () => {
    const run = framed().play('right*300');
    expect([run.x, run.height]).toEqual([392, 0]);
  });

  test('lifts the player on its bottom edge, as far as the window shrinks', () => {
    const run = framed().play('idle resize+drag(0,-6)*60');
    expect([run.size, run.height, run.jumps]).toEqual([[800, 200], 280, 0]);
  });

  test('leaves the player on a ledge as its bottom edge goes back down', () => {
    const run = framed(wall(40, -100, 140, -90)).play(
      'idle resize+drag(0,-6)*20 right*40 resize+drag(0,6)*20',
    );
    expect([run.size, run.height]).toEqual([[800, 480], 100]);
  });

  test('pushes with its right edge, and shakes no crate', () => {
    const run = framed(crate(300), crate(-200)).play('idle resize+drag(-6,0)*50 idle*60');
    expect(run.crates).toEqual([
      [84, 0],
      [-200, 0],
    ]);
  });

  test('jams on a crate that is under a roof', () => {
    expect(
      framed(crate(200), wall(150, -60, 250, -40)).play('idle resize+drag(0,-6)*20').size,
    ).toEqual([800, 472]);
  });

  test('goes further across the desk when it is small, and cannot grow off it', () => {
    const run = framed().play('idle resize+drag(-6,0)*50 drag(6,0)*100 resize+drag(6,0)*20');
    expect([run.window, run.size]).toEqual([
      [380, 0],
      [500, 480],
    ]);
  });

  test('is needed to resize: without one the window just moves', () => {
    const run = desk([FLOOR]).play('idle resize+drag(-6,0)*5');
    expect([run.window, run.size]).toEqual([
      [-30, 0],
      [800, 480],
    ]);
  });
});

describe('a pop-up', () => {
  const ROCK = wall(30, -200, 130, 0);

  test('is a hole in a wall, and carries the player through the rock', () => {
    const run = desk([FLOOR, ROCK, popUp(10, -50, 70, 4)]).play('right*40');
    expect([run.x, run.heard('popUpEntered')]).toEqual([62, 1]);
    expect([run.play('drag(-6,0)*14 right*20').x, run.jumps]).toEqual([182, 0]);
  });

  test('is a hole in a floor too', () => {
    expect(desk([FLOOR, popUp(20, -20, 80, 60)]).play('right*20 idle*40').height).toBeLessThan(-40);
  });

  test('hides spikes and switches', () => {
    const hazards = [
      spikes(30, -20, 50, 0),
      button(60, -20, 80, 0, 'latch=true'),
      gate(300, -50, 320, 0),
    ];
    const run = desk([FLOOR, ...hazards, popUp(20, -50, 90, 0)]).play('right*60');
    expect([run.x, run.gates]).toEqual([120, ['shut']]);
  });

  test('stays round a player who jumps from inside it and pulls', () => {
    const run = desk([FLOOR, wall(45, -200, 60, 0), popUp(-30, -100, 30, 0)]).play(
      'jump*6 drag(-6,0)*14 idle*60',
    );
    expect([run.x, run.height]).toEqual([80, 0]);
  });

  test('carries a crate', () => {
    const run = desk([FLOOR, crate(-60), popUp(-90, -50, -30, 0), wall(-120, 0, -20, 200)]);
    expect(run.play('idle drag(0,-2)*14 idle*30 drag(0,2)*7').crates).toEqual([[-60, -14]]);
  });
});
