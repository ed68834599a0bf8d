/** A browser with a cookie jar, which calls the API's real route handlers by their addresses. */

import { expect } from 'vitest';
import { ADDRESS_HEADER } from '@/lib/server/http/address';
import { invoke } from '../cli/invoke';
import { ORIGIN, replayOf, winAfter } from './client';
import { proofOf } from './publishing';

const FILES = import.meta.glob(['@/app/api/**/route.ts', '!**/[[]...path[]]/**'], { eager: true });

/** Each route as `/api/players/[name]`, with its handlers by method. */
export const API_ROUTES = Object.entries(FILES).map(([file, handlers]) => ({
  path: /\/api\/.*(?=\/route\.ts)/.exec(file)[0],
  handlers,
}));

function routeOf(pathname) {
  for (const { path, handlers } of API_ROUTES) {
    const match = new RegExp(`^${path.replace(/\[(\w+)]/g, '(?<$1>[^/]+)')}$`).exec(pathname);
    if (!match) continue;
    const params = Object.entries(match.groups ?? {}).map(([k, v]) => [k, decodeURIComponent(v)]);
    return { handlers, params: Promise.resolve(Object.fromEntries(params)) };
  }
  throw new Error(`No route has the address ${pathname}`);
}

export const BOARD = '/api/scores/pizza/01-stroll';

export class Device {
  cookies = new Map();
  /** The answer to this device's last claim. */
  claimed;

  constructor(readonly headers = {}) {}

  async send(method, address, body?, headers = {}) {
    const url = new URL(address, ORIGIN);
    const { handlers, params } = routeOf(url.pathname);
    const cookie = Array.from(this.cookies, (pair) => pair.join('=')).join('; ');
    const request = new Request(url, {
      method,
      body: method === 'GET' || body === undefined ? undefined : JSON.stringify(body),
      headers: { cookie, [ADDRESS_HEADER]: 'classroom', ...this.headers, ...headers },
    });
    const response = await handlers[method](request, { params });
    const setCookies = response.headers.getSetCookie();
    for (const [name, value] of setCookies.map((line) => line.split(/[=;]/))) {
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const isJson = response.headers.get('Content-Type').includes('json');
    return {
      status: response.status,
      body: await (isJson ? response.json() : response.text()),
      setCookies,
    };
  }

  /** The body of an answer that must be a success. */
  async ask(method, address, body?) {
    const answer = await this.send(method, address, body);
    expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(300);
    return answer.body;
  }

  get = (address) => this.ask('GET', address);
  status = async (method, address, body?) => (await this.send(method, address, body)).status;

  /** `run` is a replay, or how many ticks slower than the best a plain win is. */
  async play(name, run, more = {}) {
    const replay = typeof run === 'number' ? await winAfter(run) : run;
    return this.ask('POST', '/api/scores', { name, replay, ...more });
  }

  publish = async (name, title, length = 9) =>
    this.ask('POST', '/api/levels', { name, replay: await proofOf(title, length) });

  /** Each row as its name, with a star if it is a claimed player's. */
  async rows(query = 'view=fair') {
    const { entries } = await this.get(`${BOARD}?${query}`);
    return entries.map(({ name, player }) => (player === null ? name : `${name}*`));
  }

  act = (action, fields) => this.ask('POST', '/api/admin/actions', { action, ...fields });
}

export async function player(name, device = new Device()) {
  device.claimed = await device.ask('POST', '/api/players', { name });
  return device;
}

/** Another device that is signed in as the player who claimed a name on `first`. */
export async function secondDevice(first, device = new Device()) {
  await device.ask('POST', '/api/session', first.claimed);
  return device;
}

export async function moderator(name = 'Teacher') {
  const device = await player(name);
  expect((await invoke('admin', 'role', name, 'moderator')).status).toBe(0);
  return device;
}

/** A win with enough of a person's own timing in it to tell a copy by. It takes 10 to 20 seconds. */
export function personalInputs(seed, delay = 0) {
  let state = seed;
  const ticks = () => 7 + ((state = (state * 48_271 + 11) % 2_147_483_647) % 29);
  const holds = Array.from({ length: 18 }, () => `left*${ticks()} idle*${ticks()}`);
  return `${'idle '.repeat(delay)}${holds.join(' ')} right*900`;
}

export const personalWin = (seed, delay = 0) => replayOf(personalInputs(seed, delay));
