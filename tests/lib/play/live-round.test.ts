import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ROUND_TICKS } from '@/lib/api/races';
import { RoundTapes } from '@/lib/browser/race/round-tapes';
import { drag, IDLE, RIGHT } from '@/lib/engine/input';
import { GAME_IDS, loadGame } from '@/lib/games';
import { loadMeter } from '@/lib/games/meters';
import { LiveRound } from '@/lib/play/live-round';
import { scriptedInput } from '@/lib/play/run-store';
import { RESTART, Tape } from '@/lib/play/tape';
import { shippedLevels } from '@/tests/support/shipped';

const FRAME_MS = 1000 / 60;

async function trackOf(id, place = 0) {
  const game = await loadGame(id);
  const { course, holds } = (await shippedLevels(id))[place];
  return { game, course, holds, meter: await loadMeter(game, course) };
}

/** One browser's view of a round, with a clock that the test moves. */
function seatAt(track, ids, own) {
  const tapes = new RoundTapes(1);
  const live = new LiveRound(
    track,
    ids.map((id) => ({ id, name: `R${id}`, tape: tapes.of(id) })),
    own,
  );
  live.show([own ?? ids[0]]);
  let ms = FRAME_MS / 2;
  const frame = (source, elapsedMs = FRAME_MS) => live.frame(elapsedMs, (ms += elapsedMs), source);
  return { tapes, live, frame };
}

describe('a tape', () => {
  const input = fc.oneof(
    fc.constantFrom(IDLE, RIGHT, RESTART),
    fc.integer({ min: -63, max: 63 }).map((d) => drag(d, -d) | RIGHT),
  );

  it('comes out whole, however its stretches overlap or are overtaken', () => {
    const stretches = fc.array(fc.tuple(fc.nat(199), fc.integer({ min: 1, max: 40 })), {
      maxLength: 20,
    });
    fc.assert(
      fc.property(
        fc.array(input, { minLength: 200, maxLength: 200 }),
        stretches,
        (inputs, parts) => {
          const sent = new Tape(200);
          for (const each of inputs) sent.push(each);
          const tapes = new RoundTapes(1);
          for (const [from, length] of [...parts, [100, 100], [0, 100]]) {
            tapes.add([[1, from, sent.write(from, Math.min(200, from + length))]]);
          }
          expect(tapes.of(1).holds(0)).toEqual(sent.holds(0));
        },
      ),
      { seed: 1, numRuns: 50 },
    );
  });

  it.each(['', '2*0', '2*', '-2', 'zzzzzz', '2  2', '2*1234567'])('refuses %j', (text) => {
    expect(() => new Tape(10).read(0, text)).toThrow('The inputs cannot be read');
  });

  it('never grows past a round', () => {
    const tape = new Tape(ROUND_TICKS);
    tape.read(0, '2*999999 1*999999');
    expect(tape.length).toBe(ROUND_TICKS);
  });
});

it.each(GAME_IDS)(
  'in %s, a rival who hears late and in bursts sees the same run, and who led',
  async (id) => {
    const track = await trackOf(id);
    const [ada, bo] = [seatAt(track, [1, 2], 1), seatAt(track, [1, 2], 2)];
    const script = scriptedInput(track.holds);
    const tape = ada.tapes.of(1);
    let isLeadSeen = false;
    for (let tick = 1, sent = 0; !bo.live.runOf(1).isFinished; tick++) {
      ada.frame(script);
      const heard = ada.live.own.isFinished ? tape.length : tape.length - 12;
      if (tick % 6 === 0 && heard > sent) {
        bo.tapes.add([[1, sent, tape.write(sent, heard)]]);
        sent = heard;
      }
      bo.frame(() => IDLE);
      if (tick === 300) isLeadSeen = bo.live.compare(1, 2) < 0;
      expect(tick).toBeLessThan(tape.length + 60);
    }
    expect(bo.live.runOf(1).world).toEqual(ada.live.own.world);
    expect([ada.live.own.world.outcome, isLeadSeen]).toEqual(['won', true]);
    expect(bo.live.own.store.getState().ghosts).toHaveLength(track.game.about.hasGhosts ? 1 : 0);
  },
);

it('a gap is the time since the leader was there', async () => {
  const track = await trackOf('windows');
  const { tapes, live, frame } = seatAt(track, [1, 2], null);
  for (let tick = 0; tick < 180; tick++) {
    tapes.add([
      [1, tick, '2'],
      [2, tick, tick < 60 ? '0' : '2'],
    ]);
    frame();
  }
  expect([live.lead(1, 2), live.lead(2, 1)]).toEqual([60, -60]);
});

it('the own run keeps to the clock through slow frames, and presses nothing while away', async () => {
  const { tapes, frame } = seatAt(await trackOf('pizza'), [1], 1);
  frame(() => RIGHT, 20 * FRAME_MS);
  frame(() => RIGHT, 600 * FRAME_MS);
  expect(tapes.of(1).write(0)).toBe('2*20 0*600');
});

it('a lost try begins again by itself, and a reload picks the run up from its tape', async () => {
  const track = await trackOf('windows', 1);
  const { tapes, live, frame } = seatAt(track, [1], 1);
  for (let tick = 0; tick < 900; tick++) frame(() => RIGHT);
  const tape = tapes.of(1);
  expect(tape.tryStart()).toBeGreaterThan(0);
  expect(tape.length).toBe(900);

  const reloaded = seatAt(track, [1], 1);
  reloaded.tapes.add([[1, 0, tape.write(0)]]);
  reloaded.frame(() => RIGHT, 900 * FRAME_MS);
  expect(reloaded.live.own.world).toEqual(live.own.world);
});

it('of 31 rivals, only the nearest six are drawn', async () => {
  const ids = Array.from({ length: 32 }, (_, id) => id);
  const { tapes, live, frame } = seatAt(await trackOf('pizza'), ids, 0);
  for (const id of ids.slice(1)) tapes.add([[id, 0, `2*${40 - id} 0*60`]]);
  for (let tick = 0; tick < 90; tick++) frame(() => IDLE);
  const drawn = live.own.store.getState().ghosts.map(({ label }) => label);
  expect(drawn.toSorted()).toEqual(['R26', 'R27', 'R28', 'R29', 'R30', 'R31']);
});
