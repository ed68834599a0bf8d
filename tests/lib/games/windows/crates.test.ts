import { describe, expect, test } from 'vitest';
import { button, crate, desk, FLOOR, gate, note, wall } from './desk';

const ROOM = [FLOOR, wall(-320, -200, -300, 0), wall(300, -200, 320, 0)];
const SHAKE_RIGHT = 'idle drag(6,0)*4';
const SHAKE_UP = 'idle drag(0,-6)*5';

describe('a crate', () => {
  test('slides the way of a shake until it hits something', () => {
    const run = desk([...ROOM, crate(100)]).play(`${SHAKE_RIGHT} idle*120`);
    expect([run.crates, run.heard('crateBumped')]).toEqual([[[284, 0]], 1]);
  });

  test('is shaken by the distance that the window goes, at any speed', () => {
    const after = (inputs) =>
      desk([...ROOM, crate(100)]).play(`idle ${inputs} idle*120`).crates[0][0];
    expect([after('drag(1,0)*23'), after('drag(1,0)*24'), after('drag(6,0)*4')]).toEqual([
      100, 284, 284,
    ]);
  });

  test('is not turned by a shake while it slides', () => {
    const run = desk([...ROOM, crate(100)]).play(`${SHAKE_RIGHT} drag(-6,0)*10 idle*120`);
    expect(run.crates).toEqual([[284, 0]]);
  });

  test('stops at the player, who cannot push it', () => {
    const run = desk([...ROOM, crate(-100)]).play(`${SHAKE_RIGHT} idle*60 left*30`);
    expect([run.crates, run.x]).toEqual([[[-24, 0]], 0]);
  });

  test('hops at an upward shake, and clears a step if it is sliding too', () => {
    const level = [...ROOM, crate(100), wall(116, -50, 150, 0)];
    expect(desk(level).play(`${SHAKE_UP} idle*120`).crates).toEqual([[100, 0]]);
    expect(desk(level).play('idle drag(6,-6)*6 idle*120').crates).toEqual([[284, 0]]);
  });

  test('carries a rider, whose weight keeps it from hopping', () => {
    const run = desk([...ROOM, crate(40)]).play('jump+right*22 idle*30');
    expect(run.play(SHAKE_UP).heard('crateTossed')).toBe(0);
    expect([run.play(`${SHAKE_RIGHT} idle*120`).x, run.height]).toEqual([286, 32]);
  });

  test('moves off together with the rest of its row', () => {
    const run = desk([...ROOM, crate(100), crate(132)]).play(`${SHAKE_RIGHT} idle*120`);
    expect(run.crates.map(([x]) => x)).toEqual([252, 284]);
  });

  test('is gone once it falls out of the level', () => {
    expect(
      desk([wall(-50, 0, 150, 40), crate(100)]).play(`${SHAKE_RIGHT} idle*200`).crates,
    ).toEqual([]);
  });
});

describe('a gate', () => {
  const DOOR = gate(200, -60, 220, 0);

  test('is open while a switch is held, and for good after a latch', () => {
    const walkOver = (more) => {
      const run = desk([FLOOR, DOOR, button(30, -10, 60, 0, more)]);
      return [run.play('right*20').gates[0], run.play('right*30').gates[0]];
    };
    expect([walkOver(''), walkOver('latch=true')]).toEqual([
      ['open', 'shut'],
      ['open', 'open'],
    ]);
  });

  test('needs every switch of its channel, and none of another', () => {
    const others = [
      button(-10, -10, 10, 0),
      button(270, -10, 290, 0),
      button(-90, -10, -70, 0, 'channel=square'),
    ];
    const run = desk([...ROOM, gate(200, -160, 220, -100), crate(100), ...others]);
    expect([run.play('idle').gates, run.play(`${SHAKE_RIGHT} idle*120`).gates]).toEqual([
      ['shut'],
      ['open'],
    ]);
  });

  test('is worked by a pinned note', () => {
    const run = desk([FLOOR, DOOR, button(100, -90, 120, -70), note(150, -90, 170, -70)]);
    expect(run.play('idle drag(6,0)*8').gates).toEqual(['open']);
  });

  test('that starts open is a bridge while its switch is down', () => {
    const level = [wall(-20, 0, 20, 40), gate(20, 0, 200, 16, 'open=true')];
    const cross = (left) =>
      desk([...level, button(left, -10, left + 10, 0, 'latch=true')]).play('right*60').height;
    expect([cross(0), cross(-90) < 0]).toEqual([0, true]);
  });

  test('waits for the player to leave before it shuts', () => {
    const run = desk([FLOOR, button(-10, -10, 20, 0), gate(30, -60, 80, 0)]);
    expect([run.play('right*25').gates, run.play('right*30').gates]).toEqual([
      ['propped'],
      ['shut'],
    ]);
  });
});
