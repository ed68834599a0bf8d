/**
 * Every route of the API, tried by everyone who should be turned away.
 * @module-tag slow
 */

import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { withDatabase } from '@/lib/server/storage/database';
import { winAfter } from './client';
import { API_ROUTES, Device, moderator, player, secondDevice } from './device';
import { proofOf } from './publishing';
import { useSandbox } from './sandbox';

useSandbox();

/** Who may use each route that is not for everyone to read. `own` is about the asker's own account. */
const NEEDS = {
  'POST /api/scores': 'no ban',
  'POST /api/levels': 'no ban',
  'POST /api/races': 'no ban',
  'POST /api/reports': 'no ban',
  'POST /api/players': 'no device ban',
  'POST /api/session': 'no device ban',
  'DELETE /api/session': 'this origin',
  'POST /api/device': 'this origin',
  'DELETE /api/levels/[id]': 'author',
  'PUT /api/levels/[id]': 'author',
  'PATCH /api/levels/[id]': 'author',
  'GET /api/levels/[id]/attempts': 'author alone',
  'POST /api/levels/[id]/attempts': 'no ban',
  'PUT /api/levels/[id]/favourite': 'no ban',
  'DELETE /api/levels/[id]/favourite': 'no ban',
  'PUT /api/levels/[id]/like': 'own',
  'DELETE /api/levels/[id]/like': 'own',
  'DELETE /api/account/devices/[id]': 'owner',
  'PATCH /api/account': 'own',
  'DELETE /api/account': 'own',
  'POST /api/account/links': 'own',
  'POST /api/account/recovery-code': 'own',
  'POST /api/account/takeover': 'own',
  'POST /api/cups': 'own',
  'POST /api/cups/[id]/members': 'own',
  'POST /api/cups/[id]/join-code': 'organiser',
  'PATCH /api/cups/[id]': 'organiser',
  'DELETE /api/cups/[id]': 'organiser',
  'DELETE /api/cups/[id]/members/[name]': 'organiser',
  'DELETE /api/cups/[id]/runs/[run]': 'organiser',
  'GET /api/account/takeover': 'signed in',
  'GET /api/account/bests': 'signed in',
  'GET /api/account/devices': 'signed in',
  'GET /api/account/export': 'signed in',
  'GET /api/admin/queues': 'moderator',
  'GET /api/admin/cases': 'moderator',
  'GET /api/admin/log': 'moderator',
  'POST /api/admin/actions': 'moderator',
};

const BANNED = { bannedPlayer: 403, bannedDevice: 403 };
const STRANGERS = { guest: 401, signedOut: 401 };
const REFUSALS = {
  'this origin': {},
  'no ban': BANNED,
  'no device ban': { bannedDevice: 403 },
  'signed in': STRANGERS,
  own: { ...STRANGERS, ...BANNED },
  owner: { ...STRANGERS, ...BANNED, other: 404 },
  author: { guest: 403, signedOut: 403, other: 403, ...BANNED },
  'author alone': { guest: 403, signedOut: 403, other: 403 },
  organiser: { ...STRANGERS, ...BANNED, other: 403 },
  moderator: { ...STRANGERS, ...BANNED, other: 403 },
};

async function everything() {
  const tables = [
    'claimed_players',
    'player_sign_ins',
    'device_links',
    'runs',
    'publications',
    'moderation_reports',
    'moderation_log',
    'arcade_cups',
    'cup_members',
    'arcade_picks',
    'arcade_tries',
  ];
  const read = (table) =>
    withDatabase((db) => sql`select * from ${sql.table(table)} order by 1`.execute(db));
  return Promise.all(tables.map(read));
}

it('knows who may use every route that writes, or that is for accounts or moderators', () => {
  const guarded = API_ROUTES.flatMap(({ path, handlers }) =>
    Object.keys(handlers).map((method) => `${method} ${path}`),
  ).filter((route) => !route.startsWith('GET') || /\/(account|admin|attempts)/.test(route));
  expect(guarded.sort()).toEqual(Object.keys(NEEDS).sort());
});

it.each(Object.entries(NEEDS))('%s needs: %s', async (route, need) => {
  const right = await moderator('Maya');
  const level = await right.publish('Maya', 'Lane');
  const [signIn] = (await right.get('/api/account/devices')).devices;
  const wrong = {
    guest: new Device(),
    other: await player('Ada'),
    signedOut: await secondDevice(right),
    bannedPlayer: await player('Mal'),
    bannedDevice: await player('Eve'),
  };
  await wrong.guest.play('Maya', 0);
  const closingIn = (days) => ({
    levels: ['pizza/01-stroll'],
    closesAt: new Date(Date.now() + days * 86_400_000),
  });
  const cup = await right.ask('POST', '/api/cups', { name: 'Cup', ...closingIn(1) });
  await wrong.other.ask('POST', `/api/cups/${cup.id}/members`, cup);
  const run = await wrong.other.play('Ada', 0, { cup: cup.id });
  // It keeps the old cookie, and has the cookie of the device that published the level.
  const stolen = new Map(wrong.signedOut.cookies).set(
    'statecade_device',
    right.cookies.get('statecade_device'),
  );
  await wrong.signedOut.ask('DELETE', '/api/session');
  wrong.signedOut.cookies = stolen;
  await right.act('ban-player', { name: 'Mal' });
  const { cases } = await right.get('/api/admin/cases?search=Eve');
  await right.act('ban-device', { device: cases[0].people[0].device.id });
  // A ban outweighs a role.
  await withDatabase((db) =>
    db
      .updateTable('claimed_players')
      .set({ role: 'moderator' })
      .where('name', 'in', ['Mal', 'Eve'])
      .execute(),
  );

  const [method, path] = route.split(' ');
  const ids = { levels: level.id, account: signIn.id, cups: cup.id };
  const address = path
    .replace('[id]', ids[path.split('/')[2]])
    .replace('[name]', 'Ada')
    .replace('[run]', run.id);
  const body = {
    ...right.claimed,
    ...closingIn(2),
    joinCode: cup.joinCode,
    ...(path === '/api/players' && { name: 'New' }),
    unlisted: true,
    replay: path.startsWith('/api/levels') ? await proofOf('Road', 12) : await winAfter(0),
    ...{ action: 'hide', kind: 'level', id: level.id },
  };
  const before = await everything();
  const statuses = {};
  for (const who of Object.keys(REFUSALS[need]))
    statuses[who] = await wrong[who].status(method, address, body);
  expect(statuses).toEqual(REFUSALS[need]);
  for (const Origin of method === 'GET'
    ? []
    : ['http://elsewhere.test', 'http://arcade.test:81', 'null']) {
    expect((await right.send(method, address, body, { Origin })).body.error.code).toBe(
      'cross-origin',
    );
  }
  expect(await everything()).toEqual(before);
  // Nobody may like their own level.
  await (path.endsWith('/like') ? wrong.other : right).ask(method, address, body);
});
