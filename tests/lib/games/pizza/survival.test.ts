import { describe, expect, test } from 'vitest';
import { changes, ride } from './ride';

const die = (run) => run.play('retry idle*75');

describe('hearts', () => {
  test('a run begins with three hearts and three lives', () => {
    expect(ride('@ #')).toMatchObject({ hearts: 3, lives: 3 });
  });

  test.each([
    ['right', '....@.b.. #########', -1],
    ['left', '..b.@.... #########', 1],
  ])('a hit from the %s knocks the rider up and away, whatever is held', (buttons, map, way) => {
    const run = ride(map);
    run.until('hurt', buttons);
    const from = run.x;
    run.play(`${buttons}+jump+attack*10`);
    expect((run.x - from) * way).toBeGreaterThan(0.9);
    expect(run.feet).toBeLessThan(1);
    expect([run.jumps, run.cues.includes('swung')]).toEqual([0, false]);
  });

  test('a hit is followed by a second and a half of safety', () => {
    const run = ride('#@# #^# ###');
    run.until('hurt');
    expect(run.until(({ hearts }) => hearts === 1)).toBe(91);
  });

  test('the third hit costs a life, and the next life has full hearts', () => {
    const run = ride('#@# #^# ###');
    const trace = run.trace('idle*280', ({ hearts, lives }) => `${hearts}/${lives}`);
    expect(changes(trace)).toEqual(['3/3', '2/3', '1/3', '0/2', '3/2']);
  });

  test('a slice gives back a heart, up to three', () => {
    const run = ride('@^...+ ######');
    expect(changes(run.trace('right*90', ({ hearts }) => hearts))).toEqual([3, 2, 3]);
    expect(ride('@+ ##').play('right*30').hearts).toBe(3);
  });
});

describe('lives', () => {
  test('a pit costs a life, and the rider starts again', () => {
    const run = ride('@.. #..');
    run.until('dying', 'right');
    expect(run.play('idle*75')).toMatchObject({ lives: 2, hearts: 3, x: 0.5, state: 'standing' });
  });

  test('losing the third life is game over', () => {
    const run = ride('@.. #..').play('right*2000');
    expect(run).toMatchObject({ outcome: 'lost', lives: 0, state: 'out' });
  });

  test('retry costs one life, however long it is held', () => {
    expect(ride('@... ####').play('right*20 retry*300')).toMatchObject({ lives: 2, x: 0.5 });
  });

  test('a dying rider cannot move, or lose a second life', () => {
    const run = ride('@.N ###').play('retry right*30 retry right*30');
    expect(run).toMatchObject({ lives: 2, x: 0.5, outcome: 'playing' });
  });

  test('fifty tips earn a life', () => {
    const collect = (tips) => ride(`@${'$'.repeat(tips)} ${'#'.repeat(51)}`).play('right*400');
    expect([collect(49).lives, collect(50).lives]).toEqual([3, 4]);
  });

  test('the invincible assist spares hearts and lives', () => {
    const run = ride('@^.i~.. #####..', { setup: { invincible: true } }).play('right*600');
    expect(run).toMatchObject({ hearts: 3, lives: 3 });
    expect(ride('@.. #..', { setup: { invincible: true } }).play('right*600').lives).toBe(3);
  });
});

describe('a checkpoint', () => {
  test('is where the next life starts, and every life after', () => {
    const run = ride('@..C... #######').play('right*60');
    expect([die(run).x, die(run).x, run.stateOf('checkpoint')]).toEqual([3.5, 3.5, 'reached']);
  });

  test('counts when it is jumped over', () => {
    expect(die(ride('@..C..... #########').play('right+jump*60')).x).toBe(3.5);
  });

  test('does not count from the far side of a floor', () => {
    expect(die(ride('@...... ####### ...C... #######').play('right*60')).x).toBe(0.5);
  });

  test('gives way to the one that was passed last', () => {
    const run = ride('.C.@.C. #######').play('right*40');
    expect(die(run).x).toBe(5.5);
    expect(die(run.play('left*60')).x).toBe(1.5);
  });
});

describe('dangers', () => {
  test('spikes cost a heart, and can be jumped', () => {
    expect(ride('@..^....N #########').play('right*30').hearts).toBe(2);
    const run = ride('........N @..^....N #########').play('right+jump*90');
    expect(run).toMatchObject({ hearts: 3, outcome: 'won' });
  });

  test('lava costs a heart, and puts the rider back on the last firm ground', () => {
    const run = ride('@...... ###~~~~ #######');
    run.until('scorched', 'right');
    run.until('standing');
    expect(run).toMatchObject({ hearts: 2, lives: 3, x: 2.5, feet: 1 });
  });

  test('a crumbling platform is not firm ground', () => {
    const run = ride('@...... ##%%... ##~~~~~ #######');
    run.until('scorched', 'right');
    expect(run.play('idle*40').x).toBe(1.5);
  });

  test('lava on the last heart costs a life', () => {
    const run = ride('@...... ###~~~~ #######');
    const trace = run.trace('right*170', ({ hearts, lives }) => `${hearts}/${lives}`);
    expect(changes(trace)).toEqual(['3/3', '2/3', '1/3', '0/2']);
  });

  test('a trap warns, then burns for one second in three', () => {
    const run = ride('@.t ###');
    const states = run.trace('idle*360', () => run.stateOf('trap'));
    expect(changes(states).slice(0, 4)).toEqual(['warning', 'burning', 'resting', 'warning']);
    expect(states.filter((state) => state === 'burning')).toHaveLength(120);
  });

  test('a trap hurts only while it burns, and its map can start it late', () => {
    const hurtAfter = (late) =>
      ride('@ t #', { legend: { t: `trap(${late})` } }).until(({ hearts }) => hearts < 3);
    expect([hurtAfter(0), hurtAfter(60)]).toEqual([37, 96]);
  });
});

describe('score', () => {
  test('a tip is worth 10, by touch or by the bag', () => {
    expect(ride('@$$ ###').play('right*40').score).toBe(20);
    expect(ride('@.$ ###').play('attack*20').score).toBe(10);
  });

  test('a tip or a slice stays taken after a death', () => {
    const run = die(ride('@$+ ###').play('right*20'));
    expect(run.world.things).toEqual([]);
    expect(run.play('right*20').score).toBe(10);
  });

  test('an enemy comes back after a death, but scores only once', () => {
    const run = die(ride('@.i ###').play('attack*20'));
    expect(run.stateOf('imp')).toBe('walking');
    expect([run.play('attack*6').stateOf('imp'), run.score]).toEqual(['defeated', 50]);
  });
});
