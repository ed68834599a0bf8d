/** A racer or spectator that is a program, speaking the protocol as a browser does. */

import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { msToTicks, ROUND_TICKS } from '@/lib/api/races';
import { RoundTapes } from '@/lib/browser/race/round-tapes';
import { eachTick, parseInputs } from '@/lib/engine/input';
import { loadGame } from '@/lib/games';
import { Tape } from '@/lib/play/tape';

export const cookieOf = (device: string) => `statecade_device=${device.padStart(43, 'x')}`;

/** Opens a room from the device `host`, and gives its code. */
export async function openRoom(url: string, levels: string[], device = 'host') {
  const answer = await fetch(`${url}/api/races`, {
    method: 'POST',
    headers: { cookie: cookieOf(device) },
    body: JSON.stringify({ levels }),
  });
  const { code, error } = await answer.json();
  if (error) throw new Error(error.message);
  return code as string;
}

export async function tapeOf(game: string, inputs: string) {
  const tape = new Tape(ROUND_TICKS);
  for (const input of eachTick(parseInputs(inputs, (await loadGame(game)).buttons))) {
    tape.push(input);
  }
  return tape;
}

export function connect(
  url: string,
  code: string,
  name?: string,
  { device = name, headers = {} } = {},
) {
  const socket = io(url, {
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 100,
    reconnectionDelayMax: 300,
    auth: { code, name },
    extraHeaders: { cookie: cookieOf(device ?? 'spectator'), ...headers },
  });
  const racer = {
    socket,
    room: undefined,
    seat: undefined,
    tapes: new RoundTapes(0),
    refusals: [] as string[],
    dismissal: undefined,
    get own() {
      return racer.room?.racers.find(({ id }) => id === racer.seat?.racer);
    },
    act: (type: string, rest = {}) => void socket.emit('action', { type, ...rest }),
    /** Waits until something is true of it. */
    async until(isTrue: () => unknown, mostMs = 40_000) {
      for (const end = Date.now() + mostMs; !isTrue(); await sleep(20)) {
        if (Date.now() > end)
          throw new Error(`${isTrue} never held: ${JSON.stringify(racer.room)}`);
      }
      return racer;
    },
    async getReady() {
      await racer.until(() => racer.own && !racer.own.isAway && socket.connected);
      racer.act('ready', { isReady: true });
    },
    /** Streams a tape at the pace of the race's clock, ten times a second, and then says that it has finished. */
    async race(tape: Tape, { finishes = true, onSend = undefined } = {}) {
      await racer.until(() => racer.room?.round);
      const { id, startsAt } = racer.room.round;
      for (let sent = 0; sent < tape.length && socket.active; await sleep(100)) {
        const due = Math.min(tape.length, Math.floor(msToTicks(Date.now() - startsAt)));
        if (due <= sent) continue;
        onSend?.(sent);
        socket.emit('inputs', id, sent, tape.write(sent, due));
        sent = due;
      }
      if (finishes) racer.act('finish', { round: id, ticks: tape.length });
    },
  };
  socket.on('room', (room) => (racer.room = room));
  socket.on('seat', (seat) => (racer.seat = seat));
  socket.on('refused', (message) => racer.refusals.push(message));
  socket.on('dismissed', (why, message) => (racer.dismissal = { why, message }));
  socket.on('inputs', (round, stretches) => {
    if (racer.tapes.round !== round) racer.tapes = new RoundTapes(round);
    racer.tapes.add(stretches);
  });
  return racer;
}
