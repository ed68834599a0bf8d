/** Socket.IO on the site's own port: who may connect, and how much they may send. */

import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Server } from 'socket.io';
import { handshakeSchema, RACE_LIMITS } from '@/lib/api/races';
import { Refusal } from '@/lib/engine/refusal';
import { now } from '../clock';
import { ADDRESS_HEADER, stampAddress } from '../http/address';
import { cookiesOf, deviceCookie } from '../http/cookie';
import { limitLookups } from '../http/rate-limit';
import { checkOrigin } from '../http/request';
import { toHttpError } from '../http/respond';
import { Busy } from '../pacing';
import { hashDevice, newDevice, plainCode } from '../secrets';
import { databaseUrl, directDatabaseUrl } from '../settings';
import { checkNotBanned, identify } from '../visitor';
import { openBridge } from './adapter';
import { parse, racerNamed, readAction, readInputs, requestOf, type Guest } from './admission';
import { Exchange, type RaceServer, type RaceSocket } from './exchange';
import type { Message } from './room';

const BEAT_MS = 2000;
/** A school shares one address. */
const MOST_CONNECTIONS = { process: 2000, address: 400 };
/** A racer sends ten a second, and after a stall they all come at once. */
const ALLOWANCE = { points: 400, duration: 10 };
/** What a message takes from that. Some actions read the database, or send a whole round's inputs. */
const COST = { inputs: 1, action: 8 };

/** The cookie of each connection's device. One that came without is given it with the handshake. */
const deviceCookies = new WeakMap<IncomingMessage, string>();

function doorman(): (incoming: IncomingMessage) => void {
  const open = new Set<IncomingMessage>();
  return (incoming) => {
    stampAddress(incoming);
    const request = requestOf(incoming);
    checkOrigin(request);
    const address = incoming.headers[ADDRESS_HEADER];
    const fromThere = [...open].filter(({ headers }) => headers[ADDRESS_HEADER] === address);
    if (open.size >= MOST_CONNECTIONS.process || fromThere.length >= MOST_CONNECTIONS.address) {
      throw new Busy('Too many connections are open');
    }
    open.add(incoming);
    incoming.socket.once('close', () => open.delete(incoming));
    deviceCookies.set(incoming, cookiesOf(request).device ?? newDevice());
  };
}

async function enter(socket: RaceSocket, exchange: Exchange): Promise<Guest> {
  const request = requestOf(socket.request);
  const { code: typed, name } = parse(handshakeSchema, socket.handshake.auth);
  const device = hashDevice(deviceCookies.get(socket.request) ?? newDevice());
  const guest = { ...(await identify(cookiesOf(request))), device };
  await checkNotBanned(guest);
  const author = name
    ? await racerNamed(guest, name).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        socket.emit('refused', error.message);
        return null;
      })
    : null;
  const code = plainCode(typed);
  const owner = await limitLookups(request, async () => {
    const found = await exchange.owner.locate(code);
    if (found !== undefined) return found;
    throw new Refusal('unknown', 'There is no room with that code. It may have closed');
  });
  if (socket.connected) exchange.connect(socket, code, owner);
  exchange.send(socket, { type: 'enter', device, author });
  return guest;
}

function serveConnection(socket: RaceSocket, exchange: Exchange, limiter: RateLimiterMemory): void {
  function dismiss(why: 'unknown' | 'refused', message: string): void {
    socket.emit('dismissed', why, message);
    socket.disconnect(true);
  }
  const entered = enter(socket, exchange).catch((error: unknown) => {
    const { status, code, message } = toHttpError(error);
    // A fault of the server's may pass, so the client is left to try again.
    if (status >= 500) socket.conn.close();
    else dismiss(code === 'unknown' ? code : 'refused', message);
  });

  /** Messages take turns, since some wait for the database and inputs must stay in order. */
  let lastTurn: Promise<unknown> = entered;
  function take(
    cost: number,
    read: (guest: Guest) => Message | Promise<Message> | undefined,
  ): void {
    limiter.consume(socket.id, cost).catch(() => dismiss('refused', 'Too many messages were sent'));
    lastTurn = lastTurn
      .then(async () => {
        const guest = await entered;
        const message = guest && socket.connected && (await read(guest));
        if (message) exchange.send(socket, message);
      })
      .catch((error: unknown) => socket.emit('refused', toHttpError(error).message));
  }
  socket.onAny((name: unknown, ...sent: unknown[]) => {
    const [first] = sent;
    if (name === 'inputs') take(COST.inputs, () => readInputs(sent));
    else if (name === 'action') take(COST.action, (guest) => readAction(guest, first));
    else take(COST.inputs, () => undefined);
    if (name === 'clock' && typeof first === 'function') (first as (time: number) => void)(now());
  });
}

/** Serves live races, until the returned function is called. */
export function openRaces(server: HttpServer): () => Promise<void> {
  const url = databaseUrl() && directDatabaseUrl();
  const bridge = url ? openBridge(url) : undefined;
  const admit = doorman();
  const io: RaceServer = new Server(server, {
    ...(bridge && { adapter: bridge.adapter }),
    // Polling would need sticky sessions.
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: RACE_LIMITS.messageBytes,
    pingInterval: 4000,
    pingTimeout: 6000,
    connectTimeout: 10_000,
    allowRequest(incoming, answer) {
      try {
        admit(incoming);
      } catch (error) {
        return answer(toHttpError(error).message, false);
      }
      answer(null, true);
    },
  });
  io.engine.on('initial_headers', (headers: Record<string, string>, incoming: IncomingMessage) => {
    headers['Set-Cookie'] = deviceCookie(deviceCookies.get(incoming) ?? newDevice());
  });

  const exchange = new Exchange(io);
  const limiter = new RateLimiterMemory(ALLOWANCE);
  io.on('connection', (socket) => serveConnection(socket, exchange, limiter));
  let beating: Promise<void> | undefined;
  const timer = setInterval(() => {
    beating ??= exchange.beat().finally(() => (beating = undefined));
  }, BEAT_MS);

  return async () => {
    clearInterval(timer);
    await beating;
    await exchange.owner.release();
    io.engine.close();
    await io.of('/').adapter.close();
    await bridge?.close();
  };
}
