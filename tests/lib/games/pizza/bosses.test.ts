/** The bosses of the second shift. Their stored solutions prove that each can be beaten. */

import { describe, expect, test } from 'vitest';
import { bossHealth } from '@/lib/games/pizza/entities/boss';
import { TILE } from '@/lib/games/pizza/tuning';
import { agile, changes } from './ride';

const LEGEND = { A: 'captain', W: 'owl', L: 'slicer' };
const EMPTY = `#${'.'.repeat(20)}#`;

/** A room 20 tiles wide and 12 high. `rows` replaces some of its rows, by their height above the floor. */
function room(rows, setup?) {
  const inside = Array.from({ length: 12 }, (_, row) => rows[11 - row] ?? EMPTY);
  return agile(['#'.repeat(22), ...inside, '#'.repeat(22)].join(' '), { legend: LEGEND, setup });
}

const untilBoss = (run, kind, state, buttons?) =>
  run.until(() => run.stateOf(kind) === state, buttons);
const healthOf = (run, kind) => bossHealth(run.all(kind)[0]);

describe('Captain Claw', () => {
  const hold = (setup?) => room({ 0: '#...@..........A.....#' }, setup);

  test('throws, snaps, charges, and is winded by the wall', () => {
    const run = hold({ invincible: true });
    const states = changes(run.trace('idle*300', () => run.stateOf('captain')));
    expect(states).toEqual(['roaring', 'glaring', 'lobbing', 'snapping', 'scuttling', 'winded']);
  });

  test('cannot be jumped from the floor, whenever the jump comes', () => {
    for (let wait = 0; wait < 60; wait += 4) {
      const run = hold();
      untilBoss(run, 'captain', 'lobbing');
      untilBoss(run, 'captain', 'scuttling', 'left');
      const hearts = run.play('right*10').hearts;
      untilBoss(run.play(`idle*${wait + 1}`), 'captain', 'winded', 'jump');
      expect(run.hearts).toBeLessThan(hearts);
    }
  });

  test('passes under a rider on the wall, who then drops on him', () => {
    const run = hold();
    untilBoss(run, 'captain', 'lobbing');
    untilBoss(run, 'captain', 'scuttling', 'left');
    run.play('left+jump*22 left*2 '.repeat(2));
    untilBoss(run, 'captain', 'winded', 'left');
    untilBoss(run, 'captain', 'wounded');
    expect([run.hearts, healthOf(run, 'captain')]).toEqual([3, 5]);
  });
});

describe('the Frost Owl', () => {
  test('dives, skims to the far wall, and rests at the height that she began at', () => {
    const run = room(
      { 6: '#.............W......#', 0: '#.......@............#' },
      { invincible: true },
    );
    run.play('jump*14');
    const [owl] = run.all('owl');
    const height = owl.y;
    const states = changes(run.trace('idle*420', () => run.stateOf('owl')));
    expect(states.slice(-6)).toEqual([
      'hooting',
      'aiming',
      'diving',
      'skimming',
      'climbing',
      'winded',
    ]);
    expect([owl.x / TILE, owl.y]).toEqual([1, height]);
  });
});

describe('the Slicer', () => {
  const kitchen = () =>
    room({ 6: '#..............L.....#', 0: '#..x.@..x............#' }, { invincible: true });

  test('loses its power to two switches at once, and not to one after the other', () => {
    const shorts = (wait) =>
      kitchen()
        .play(`idle*80 left*5 attack*6 idle*${wait} right*18 attack*6`)
        .cues.includes('shorted');
    expect([shorts(14), shorts(130)]).toEqual([true, false]);
  });

  test('turns the switches off when it recovers', () => {
    const run = kitchen().play('idle*80 left*5 attack*6 idle*14 right*18 attack*6');
    untilBoss(run, 'slicer', 'recovering');
    run.play('attack*6');
    expect(run.world.switchesOn).toBe(1);
    untilBoss(run, 'slicer', 'rising');
    expect(run.world.switchesOn).toBe(0);
  });
});
