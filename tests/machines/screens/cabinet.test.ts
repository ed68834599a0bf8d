import { describe, expect, test } from 'vitest';
import { cabinetChart } from '@/machines/screens/cabinet';
import { driverOf } from '../driver';

const { start, unused } = driverOf(cabinetChart);

const open = (opening, { long = false, onLastLife = false } = {}) =>
  start({ input: { titleLength: 3, long, opening }, guards: { onLastLife: () => onLastLife } });

const WON = { type: 'ended', won: true };
const LOST = { type: 'ended', won: false };

describe('rewinding', () => {
  test('goes back as often as it is asked, and plays on after a moment', () => {
    const run = open('play').send('rewindAsked').wait(699).send('rewindAsked');
    expect([run.wait(699).state, run.takeActions()]).toEqual([
      'play.rewound',
      ['rewindRun', 'rewindRun'],
    ]);
    expect(run.wait(1).state).toBe('play.running');
  });

  test('asks first in a long run that is still ranked', () => {
    const input = { titleLength: 3, long: true, opening: 'play' };
    const run = start({ input, guards: { hasMuchToLose: () => true } }).send('rewindAsked');
    expect([run.state, run.takeActions()]).toEqual(['pause.confirmingRewind', ['saveRun']]);
    expect(run.send('cancelled').state).toBe('pause.countdown.counting');
    run.send('paused').send('rewindAsked');
    expect(run.send('confirmed').takeActions()).toEqual(['rewindRun']);
  });

  test('is also offered from the pause menu', () => {
    expect(open('play').send('paused').send('rewindAsked').state).toBe('play.rewound');
  });
});

test('a loss begins the run again at once, in a game with no Game over screen', () => {
  const input = { titleLength: 3, long: false, opening: 'play' };
  const run = start({ input, guards: { restartsAtOnce: () => true } }).send(LOST);
  expect([run.state, run.takeActions()]).toEqual(['play.running', ['restartRun']]);
  expect(run.send('froze').send(LOST).state).toBe('play.running');
});

test.each([
  [WON, 'victory'],
  [LOST, 'game-over.lit'],
])(
  'watching a run comes back to its end screen, and R does not restart it meanwhile',
  (end, screen) => {
    const run = open('play').send(end).wait(1000).send('watchAsked', 'restartAsked');
    expect([run.state, run.takeActions()]).toEqual(['watching', ['finishRun']]);
    expect(run.send('watchEnded').state).toBe(screen);
  },
);

test('practice opens on a countdown', () => {
  expect(open('countdown').state).toBe('pause.countdown.counting');
});

test('a hint stops the run until it is put away', () => {
  const run = open('play').send('hintAsked');
  expect([run.state, run.hasTag('ticking')]).toEqual(['pause.hint', false]);
  expect(run.send('cancelled').state).toBe('play.running');
  expect(run.send('paused').send('hintAsked').state).toBe('pause.hint');
});

describe('the title screen', () => {
  test('types its title a character at a time, and then blinks its prompt', () => {
    const run = open('menu');
    expect([0, 55, 55].map((ms) => run.wait(ms).context.typed)).toEqual([1, 2, 3]);
    expect([54, 1, 799, 1, 399, 1].map((ms) => run.wait(ms).hasTag('promptLit'))).toEqual([
      false,
      true,
      true,
      false,
      false,
      true,
    ]);
  });

  test('shows the whole title at once when it is skipped', () => {
    const run = open('menu').send('skipped');
    expect([run.state, run.context.typed]).toEqual(['menu.ready.lit', 3]);
  });

  test('starts a new run', () => {
    const run = open('menu').send('started');
    expect([run.state, run.takeActions()]).toEqual(['play.running', ['restartRun']]);
  });

  test('continues a saved run after a countdown, loading it before anything is saved', () => {
    const run = open('menu', { long: true }).send('continued');
    expect(run.state).toBe('pause.countdown.counting');
    expect(run.takeActions()).toEqual(['loadRun', 'saveRun']);
  });

  test('asks before a long run is started over, and only a long one', () => {
    expect(open('menu').send('restartAsked').takeActions()).toEqual(['restartRun']);
    const run = open('menu', { long: true }).send('restartAsked');
    expect(run.hasTag('confirming')).toBe(true);
    expect([run.send('cancelled').state, run.takeActions()]).toEqual(['menu.ready.lit', []]);
    run.send('restartAsked', 'confirmed');
    expect([run.state, run.takeActions()]).toEqual(['play.running', ['restartRun']]);
  });
});

describe('play', () => {
  test('asks before the restart icon spends a life', () => {
    const run = open('play', { long: true }).send('retryAsked');
    expect([run.hasTag('ticking'), run.takeActions()]).toEqual([false, ['saveRun']]);
    expect([run.send('cancelled').wait(1350).state, run.takeActions()]).toEqual([
      'play.running',
      [],
    ]);
    run.send('retryAsked', 'confirmed');
    expect([run.state, run.takeActions()]).toEqual(['play.running', ['saveRun', 'retry']]);
  });

  test("may open on the level's name, and begins a second later", () => {
    const run = open('interlude');
    expect([999, 1].map((ms) => run.wait(ms).hasTag('ticking'))).toEqual([false, true]);
  });

  test('saves and pauses briefly between levels', () => {
    const run = open('play').send('levelBegan');
    expect([run.state, run.takeActions()]).toEqual(['play.interlude', ['saveRun']]);
    expect(run.wait(1000).state).toBe('play.running');
  });

  test('saves at a save point, and plays on', () => {
    const run = open('play').send('savePointPassed');
    expect([run.state, run.takeActions()]).toEqual(['play.running', ['saveRun']]);
  });

  test('stops while the X-ray freezes it, which marks the run as assisted', () => {
    const run = open('play').send('froze');
    expect([run.hasTag('ticking'), run.takeActions()]).toEqual([false, ['markAssisted']]);
    expect(run.send('thawed').state).toBe('play.running');
    expect(run.send('froze', WON).wait(1000).state).toBe('victory');
  });

  test.each([
    ['restarts a short run', {}, 'play.running', ['restartRun']],
    ['leaves a long run to the rules', { long: true }, 'play.running', []],
    ['asks on the last life', { long: true, onLastLife: true }, 'pause.confirming', ['saveRun']],
  ])('the restart key %s', (_, options, state, actions) => {
    const run = open('play', options).send('restartAsked');
    expect([run.state, run.takeActions()]).toEqual([state, actions]);
  });
});

describe('pausing', () => {
  test.each(['paused', 'lookedAway'])('"%s" stops and saves play, and stops a countdown', (way) => {
    const run = open('play').send(way);
    expect([run.state, run.takeActions()]).toEqual(['pause.waiting', ['saveRun']]);
    expect(run.send('resumed', way).wait(5000).state).toBe('pause.waiting');
  });

  test('resuming counts down from three, every time', () => {
    const run = open('play');
    for (let pause = 0; pause < 2; pause++) {
      run.send('paused', 'resumed');
      expect([0, 450, 450].map((ms) => run.wait(ms).context.count)).toEqual([3, 2, 1]);
      expect([449, 1].map((ms) => run.wait(ms).hasTag('ticking'))).toEqual([false, true]);
    }
  });

  test('a short run restarts at once', () => {
    const run = open('play').send('paused', 'restartAsked');
    expect([run.state, run.takeActions()]).toEqual(['play.running', ['saveRun', 'restartRun']]);
  });

  test('a long run restarts only once that is confirmed', () => {
    const run = open('play', { long: true }).send('paused', 'restartAsked', 'cancelled');
    expect([run.state, run.takeActions()]).toEqual(['pause.waiting', ['saveRun']]);
    run.send('restartAsked', 'confirmed');
    expect([run.state, run.takeActions()]).toEqual(['play.running', ['restartRun']]);
  });
});

describe('the end of a run', () => {
  test.each([
    ['victory', WON],
    ['game-over.lit', LOST],
  ])('plays on for a second, shows %s, and restarts without a question', (screen, ending) => {
    const run = open('play', { long: true }).send(ending, ending);
    expect([run.wait(999).hasTag('ticking'), run.takeActions()]).toEqual([true, ['finishRun']]);
    expect(run.wait(1).state).toBe(screen);
    run.send('restartAsked');
    expect([run.state, run.takeActions()]).toEqual(['play.running', ['restartRun']]);
  });

  test('cannot be paused', () => {
    expect(open('play').send(WON, 'paused', 'lookedAway').state).toBe('play.outro');
  });

  test('is cut short by the restart key only in a short run', () => {
    expect(open('play').send(LOST, 'restartAsked').wait(1000).state).toBe('play.running');
    const long = open('play', { long: true, onLastLife: true });
    expect(long.send(LOST, 'restartAsked').state).toBe('play.outro');
  });

  test('game over blinks its prompt', () => {
    const run = open('play').send(LOST);
    expect([1000, 800, 400].map((ms) => run.wait(ms).hasTag('promptLit'))).toEqual([
      true,
      false,
      true,
    ]);
  });
});

test('the tests above use every state and every transition', () => {
  expect(unused()).toEqual([]);
});
