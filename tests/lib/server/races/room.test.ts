import { SimulatedClock } from 'xstate';
import { describe, expect, it } from 'vitest';
import { RACE_LIMITS } from '@/lib/api/races';
import { Room } from '@/lib/server/races/room';
import { COUNTDOWN_MS } from '@/machines/races/room';

const level = (id, wonBy = 'time') => ({ game: 'g', id, name: id, hash: id, rules: 1, wonBy });
const OUTRO_MS = 2000;
/** On a tape, this input stands for a run that the referee flags, and this for one that loses. */
const [COPIED, LOSING] = [7, 8];

/** A run's score is its first input. */
async function referee(_level, { name }, holds) {
  const [{ input }] = holds;
  const ticks = holds.reduce((sum, hold) => sum + hold.ticks, 0);
  return input === COPIED
    ? { miss: 'flagged' }
    : { run: name, ticks, score: input, won: input !== LOSING };
}

/** Each person's name is also their device and their connection. */
function open({ levels = [level('a'), level('b')], saved = undefined } = {}) {
  const clock = new SimulatedClock();
  const told = [];
  const fresh = { opening: 'lobby', levels, next: 0, rounds: 0, isRacing: false };
  const t = {
    saved: saved ?? { ...fresh, opener: 'Host', racers: [], lastId: 0, removed: [] },
    heard: (name, to) =>
      told.filter((each) => each[1] === name && each[0] === to).map((each) => each.slice(2)),
    get view() {
      room.flush();
      return t.heard('room', null).at(-1)[0];
    },
    seat: (who) => (room.flush(), t.heard('seat', who).at(-1)[0]),
    racer: (name) => t.view.racers.find((racer) => racer.name === name),
    say: (who, type, rest = {}) => (room.receive(who, { type, ...rest }), t),
    watch: (who) => t.say(who, 'enter', { device: who, author: null }),
    join: (who, { connection = who, device = who } = {}) =>
      t.say(connection, 'enter', { device, author: { name: who, device, player_id: null } }),
    wait(ms) {
      for (let passed = 0; passed < ms; passed += 1000) {
        clock.increment(Math.min(1000, ms - passed));
        room.sweep();
      }
      return t;
    },
    /** Has some people join if they have not, get ready, and count down. */
    start(...names) {
      for (const who of names) if (!room.connections.includes(who)) t.join(who);
      for (const who of names) t.say(who, 'ready', { isReady: true });
      if (!room.connections.includes('Host')) t.watch('Host');
      return t.say('Host', 'start').wait(COUNTDOWN_MS);
    },
    stream: (who, from, text) => t.say(who, 'inputs', { round: t.view.round.id, from, text }),
    async finish(who, text) {
      t.stream(who, 0, text).say(who, 'finish', { round: t.view.round.id, ticks: 1 });
      await new Promise(setImmediate);
    },
  };
  const room = new Room('CODE', t.saved, {
    clock,
    referee,
    now: () => clock.now(),
    wake() {},
    save: (state) => (t.saved = JSON.parse(JSON.stringify(state))),
    tell: (...message) => told.push(message),
  });
  return t;
}

describe('a match', () => {
  it('gives points by place for each level, and a rematch starts from none', async () => {
    const t = open();
    for (const [first, second] of [
      ['Ada', 'Bo'],
      ['Ada', 'Bo'],
    ]) {
      await t.start('Ada', 'Bo').wait(5000).finish(first, '2*300');
      await t.wait(1000).finish(second, '2*360');
      t.wait(OUTRO_MS);
    }
    expect([t.view.phase, t.view.racers.map(({ points }) => points)]).toEqual([
      'podium',
      [200, 170],
    ]);
    t.say('Ada', 'ready', { isReady: true })
      .say('Bo', 'ready', { isReady: true })
      .say('Host', 'start');
    expect(t.view).toMatchObject({
      phase: 'countdown',
      next: 0,
      racers: [{ points: 0 }, { points: 0 }],
    });
  });

  it('places by ticks and not by arrival, counts failed tries, and lets equals share a place', async () => {
    const t = open().start('Ada', 'Bo', 'Cy').wait(5000);
    await t.finish('Ada', '1*99 -1 2*220');
    await t.finish('Bo', '2*300');
    await t.finish('Cy', '3*300');
    expect(t.view.racers.map(({ entry }) => [entry.ticks, entry.place])).toEqual([
      [320, 3],
      [300, 1],
      [300, 1],
    ]);
  });

  it('places a game of scores by score, where a loss starts no last call', async () => {
    const t = open({ levels: [level('a', 'score')] })
      .start('Ada', 'Bo')
      .wait(5000);
    await t.finish('Ada', `${LOSING}*300`);
    await t.wait(300_000).finish('Bo', '9*18300');
    expect(t.view.racers.map(({ entry }) => entry.place)).toEqual([2, 1]);
  });

  it.each(['endRound', 'giveUp'])(
    'keeps the score of a racer who is stopped by %s',
    async (type) => {
      const t = open({ levels: [level('a', 'score')] })
        .start('Host', 'Ada')
        .wait(1000);
      await t.finish('Ada', `${LOSING}*60`);
      t.stream('Host', 0, '9*60').say('Host', type);
      await new Promise(setImmediate);
      t.wait(OUTRO_MS);
      expect([t.view.phase, t.racer('Host').points, t.racer('Ada').points]).toEqual([
        'podium',
        100,
        85,
      ]);
    },
  );

  it('waits ten seconds for a racer who may be reloading', () => {
    const t = open().join('Host').join('Ada').join('Bo').say('Bo', 'exit');
    for (const who of ['Host', 'Ada']) t.say(who, 'ready', { isReady: true });
    expect(t.wait(9000).view.phase).toBe('lobby');
    expect(t.wait(1000).view.phase).toBe('countdown');
  });

  it('can be ended between levels, and a host who only watches starts the rematch', () => {
    const t = open().start('Ada', 'Bo').say('Host', 'endRound').wait(OUTRO_MS);
    expect(t.view.phase).toBe('results');
    expect(t.say('Host', 'endRound').view).toMatchObject({
      phase: 'podium',
      next: 0,
      levels: [{ id: 'a' }],
    });
    for (const who of ['Ada', 'Bo']) t.say(who, 'ready', { isReady: true });
    expect(t.view.phase).toBe('podium');
    expect(t.say('Host', 'start').view.phase).toBe('countdown');
  });

  it('needs two who are ready, and leaves out whoever is not', () => {
    const t = open().watch('Host').join('Ada').join('Bo').join('Cy');
    t.say('Ada', 'ready', { isReady: true }).say('Host', 'start');
    expect(t.heard('refused', 'Host')).toEqual([['A race needs 2 racers who are ready']]);
    t.say('Bo', 'ready', { isReady: true }).say('Host', 'start');
    expect(t.view.racers.map(({ entry }) => entry?.state)).toEqual(['racing', 'racing', undefined]);
  });
});

describe('a run is not placed', () => {
  it.each([
    ['if it is flagged', 5000, `${COPIED}*300`, 'flagged'],
    ['if it was played slowly', 8100, '2*300', 'mistimed'],
    ['if it comes before it could have been played', 1900, '2*300', 'mistimed'],
  ])('%s', async (_, waitMs, text, miss) => {
    const t = open().start('Ada', 'Bo').wait(waitMs);
    await t.finish('Ada', text);
    expect(t.racer('Ada').entry).toEqual({ state: 'unplaced', miss });
  });

  it.each([2100, 7900])(
    'but is within the margin, after %i ms for 5 seconds of play',
    async (ms) => {
      const t = open().start('Ada', 'Bo').wait(ms);
      await t.finish('Ada', '2*300');
      expect(t.racer('Ada').entry.place).toBe(1);
    },
  );
});

describe('a racer who never finishes', () => {
  it('has 30 seconds after a quick win', async () => {
    const t = open().start('Ada', 'Bo').wait(5000);
    await t.finish('Ada', '2*300');
    expect(t.view.round.endsAt - t.view.round.startsAt).toBe(35_000);
    expect(t.wait(29_000).view.phase).toBe('racing');
    expect(t.wait(1000).racer('Bo').entry.miss).toBe('out-of-time');
  });

  it('has the time limit when nobody wins', () => {
    const t = open().start('Ada', 'Bo');
    expect(t.wait(RACE_LIMITS.roundMs - 1000).view.phase).toBe('racing');
    expect(t.wait(1000 + OUTRO_MS).view.phase).toBe('results');
  });
});

describe('coming and going', () => {
  it('a late joiner gets all the inputs so far, and races from the next level', () => {
    const t = open()
      .start('Ada', 'Bo')
      .wait(1000)
      .stream('Ada', 0, '2*30')
      .stream('Ada', 30, '1*30');
    t.join('Cy');
    expect(t.heard('inputs', 'Cy')).toEqual([[1, [[1, 0, '2*30 1*30']]]]);
    expect(t.racer('Cy').entry).toBeNull();
    t.say('Host', 'endRound').wait(OUTRO_MS).start('Ada', 'Bo', 'Cy');
    expect(t.racer('Cy').entry.state).toBe('racing');
  });

  it('a racer who comes back in time is told what the room has heard, and can finish', async () => {
    const t = open().start('Ada', 'Bo').wait(1000).stream('Ada', 0, '2*60').say('Ada', 'exit');
    expect(t.wait(29_000).racer('Ada').isAway).toBe(true);
    t.join('Ada', { connection: 'again' });
    expect(t.seat('again')).toEqual({ racer: 1, isHost: false, round: 1, heard: 60 });
    await t.finish('again', '2*1800');
    expect(t.racer('Ada').entry.place).toBe(1);
  });

  it('a racer who stays away is out of the round, and one in the lobby out of the room', () => {
    const t = open()
      .join('Cy')
      .say('Cy', 'exit')
      .start('Ada', 'Bo')
      .say('Ada', 'exit')
      .wait(30_000);
    expect(t.view.racers.map(({ name, entry }) => [name, entry.miss])).toEqual([
      ['Ada', 'left'],
      ['Bo', undefined],
    ]);
  });

  it('inputs after a gap are asked for again', () => {
    const t = open()
      .start('Ada', 'Bo')
      .wait(1000)
      .stream('Ada', 0, '2*10')
      .stream('Ada', 20, '2*10');
    expect(t.seat('Ada').heard).toBe(10);
  });

  it('a second tab takes the seat, but another device cannot', () => {
    const t = open().join('Ada').join('Ada', { connection: 'tab' });
    expect(t.heard('dismissed', 'Ada')[0][0]).toBe('replaced');
    t.join('ada', { connection: 'other', device: 'other' });
    expect(t.heard('refused', 'other')).toEqual([['Someone in the room has that name']]);
    expect([t.seat('tab').racer, t.seat('other').racer]).toEqual([1, null]);
  });

  it('takes 32 racers, and then only spectators, up to a hundred in all', () => {
    const t = open();
    for (let count = 1; count <= 101; count++) t.join(`R${count}x`);
    expect([t.view.racers.length, t.seat('R33x').racer]).toEqual([32, null]);
    expect(t.heard('refused', 'R33x')).toEqual([['The room is full, with 32 racers']]);
    expect([t.heard('dismissed', 'R100x').length, t.heard('dismissed', 'R101x').length]).toEqual([
      0, 1,
    ]);
  });
});

describe('the host', () => {
  it('passes to the first racer after 15 seconds away, and comes back to the opener', () => {
    const t = open().watch('Host').join('Ada').join('Bo').say('Host', 'exit');
    expect(t.wait(14_000).seat('Ada').isHost).toBe(false);
    expect([t.wait(1000).seat('Ada').isHost, t.seat('Bo').isHost]).toEqual([true, false]);
    expect([t.watch('Host').seat('Host').isHost, t.seat('Ada').isHost]).toEqual([true, false]);
  });

  it.each(['start', 'endRound', 'remove', 'setLevels'])('alone may %s', (type) => {
    const t = open()
      .watch('Host')
      .join('Ada')
      .say('Ada', type, { racer: 1, levels: [level('z')] });
    expect(t.heard('refused', 'Ada')).toEqual([['Only the host may do that']]);
  });

  it('removes a racer with their place, and that device cannot come back', async () => {
    const t = open().start('Ada', 'Bo', 'Cy').wait(5000);
    await t.finish('Ada', '2*290');
    await t.finish('Bo', '2*300');
    t.say('Host', 'remove', { racer: 1 }).join('Eve', { connection: 'again', device: 'Ada' });
    expect([t.heard('dismissed', 'Ada')[0][0], t.heard('dismissed', 'again')[0][0]]).toEqual([
      'removed',
      'removed',
    ]);
    expect(t.view.racers.map(({ name, entry }) => [name, entry.place])).toEqual([
      ['Bo', 1],
      ['Cy', undefined],
    ]);
  });

  it('changes the levels only between matches', () => {
    const t = open()
      .watch('Host')
      .say('Host', 'setLevels', { levels: [level('z')] });
    t.start('Ada', 'Bo').say('Host', 'setLevels', { levels: [level('y')] });
    expect([t.view.levels[0].id, t.heard('refused', 'Host')]).toEqual([
      'z',
      [['Finish this match first']],
    ]);
  });
});

it('a room opened from what was saved in mid-race keeps its points, and runs that level again', async () => {
  const before = open().start('Ada', 'Bo').wait(5000);
  await before.finish('Ada', '2*300');
  before.say('Bo', 'giveUp').wait(OUTRO_MS).start('Ada', 'Bo');
  expect(before.view.phase).toBe('racing');
  const t = open({ saved: before.saved }).join('Ada');
  expect(t.view).toMatchObject({ phase: 'results', next: 1, wasInterrupted: true });
  expect([t.racer('Ada').points, t.racer('Bo').isAway]).toEqual([100, true]);
  expect(t.start('Ada', 'Bo').view).toMatchObject({ round: { id: 3 }, wasInterrupted: false });
});
