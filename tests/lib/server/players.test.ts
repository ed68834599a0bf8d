import { sql } from 'kysely';
import { describe, expect, it, vi } from 'vitest';
import { withDatabase } from '@/lib/server/storage/database';
import { ADDRESS_HEADER } from '@/lib/server/http/address';
import { winAfter } from './client';
import { BOARD, Device, moderator, personalWin, player, secondDevice } from './device';
import { proofOf } from './publishing';
import { useSandbox } from './sandbox';

useSandbox();

const MINUTE = 60_000;
const whoIs = async (device) => (await device.get('/api/session')).player?.name ?? null;

function later(ms) {
  const now = Date.now();
  vi.useFakeTimers({ toFake: ['Date'], now: now + ms });
}

describe('claiming a name', () => {
  it('signs the device in, gives a code of 100 bits, and stores no secret', async () => {
    const maya = await player('Maya');
    const { id, recoveryCode } = maya.claimed;
    const { link } = await maya.ask('POST', '/api/account/links');
    expect(recoveryCode).toMatch(/^([0-9A-HJKMNP-TV-Z]{4}-){4}[0-9A-HJKMNP-TV-Z]{4}$/);
    expect(await maya.get('/api/session')).toEqual({
      player: { id, name: 'Maya', role: null, masked: false, banned: false },
    });
    const all = sql`select * from claimed_players, player_sign_ins, device_links`;
    const stored = JSON.stringify((await withDatabase((db) => all.execute(db))).rows);
    expect(stored).toContain('Maya');
    for (const secret of [
      recoveryCode,
      recoveryCode.replaceAll('-', ''),
      link,
      ...maya.cookies.values(),
    ]) {
      expect(stored).not.toContain(secret);
    }
  });

  it.each([
    [
      'Maya',
      [
        'maya',
        'MAYA',
        'Mаyа',
        'МАYА',
        'Ma\u200Bya',
        'Ｍａｙａ',
        '𝐌𝐚𝐲𝐚',
        'rnaya',
        'Maya\u3164',
        'Maya\u2800',
      ],
    ],
    ['Bill', ['BiII', 'B1LL', 'bi||']],
    ['Маша', ['маша', 'МАША']],
    ['Dave', ['Daνe']],
    ['Zoë Li', ['Zoe\u0308  Li', 'Z0Ë\u00A0LI']],
  ])('refuses what reads like %s', async (name, others) => {
    await player(name);
    for (const other of others) {
      const { status, body } = await new Device().send('POST', '/api/players', { name: other });
      expect([other, status, body.error?.code]).toEqual([other, 409, 'taken']);
    }
  });

  it('keeps apart names that read differently', async () => {
    const names = ['Maya', 'Maja', 'Maya B', 'Dave', 'Dane', 'Zoe', 'Zoë', '披萨', '🍕', 'a/b%'];
    for (const name of names) await player(name);
    for (const name of names) {
      expect((await new Device().get(`/api/players/${encodeURIComponent(name)}`)).name).toBe(name);
    }
  });

  it('gives a name to one of two who ask at once', async () => {
    const claims = ['Maya', 'MAYA'].map((name) =>
      new Device().status('POST', '/api/players', { name }),
    );
    expect((await Promise.all(claims)).sort()).toEqual([201, 409]);
  });

  it.each([
    [{}],
    [[]],
    [{ name: 7 }],
    [{ name: '..' }],
    [{ name: 'x'.repeat(21) }],
    [{ name: 'a\0' }],
  ])('refuses %j', async (body) =>
    expect(await new Device().status('POST', '/api/players', body)).toBe(400),
  );

  it('is limited on one device, where a refusal does not count', async () => {
    vi.stubEnv('STATECADE_RATE_LIMIT', '60');
    const device = await player('P');
    expect(await device.status('POST', '/api/players', { name: 'P' })).toBe(409);
    for (let claim = 1; claim < 12; claim++) await player('P'.repeat(claim + 1), device);
    expect(await device.status('POST', '/api/players', { name: 'Q' })).toBe(429);
    await player('Q');
  });
});

describe('signing in', () => {
  it('takes a code however it is typed, gives a fresh cookie and keeps the device’s', async () => {
    const maya = await player('Maya');
    const before = new Map(maya.cookies);
    const recoveryCode = ` ${maya.claimed.recoveryCode.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o')}\n`;
    await maya.ask('POST', '/api/session', { name: 'maya', recoveryCode });
    expect(maya.cookies.get('statecade_device')).toBe(before.get('statecade_device'));
    expect(maya.cookies.get('statecade_session')).not.toBe(before.get('statecade_session'));
    expect([
      await whoIs(maya),
      await whoIs(Object.assign(new Device(), { cookies: before })),
    ]).toEqual(['Maya', null]);
  });

  it('limits failed guesses, even if they come at once, for that name and address alone', async () => {
    const [maya, ada] = [await player('Maya'), await player('Ada')];
    const guess = (name) =>
      new Device().status('POST', '/api/session', { name, recoveryCode: 'X' });
    expect(await guess('Nobody')).toBe(401);
    const statuses = await Promise.all(Array.from({ length: 8 }, () => guess('MAYA')));
    expect(statuses.sort()).toEqual([401, 401, 401, 401, 401, 429, 429, 429]);
    expect(await new Device().status('POST', '/api/session', maya.claimed)).toBe(429);

    await secondDevice(ada);
    await secondDevice(maya, new Device({ [ADDRESS_HEADER]: 'home' }));
    const { link } = await maya.ask('POST', '/api/account/links');
    await new Device().ask('POST', '/api/session', { name: 'Maya', link });
  });

  it('by a link works once, for ten minutes, for that player, while its maker is signed in', async () => {
    const maya = await player('Maya');
    await player('Ada');
    const make = async () => (await maya.ask('POST', '/api/account/links')).link;
    const open = (link, name = 'Maya') =>
      new Device().status('POST', '/api/session', { name, link });
    const first = await make();
    expect([await open(first, 'Ada'), await open(first), await open(first)]).toEqual([
      401, 200, 401,
    ]);
    const old = await make();
    later(10 * MINUTE + 1);
    expect(await open(old)).toBe(401);
    const orphan = await make();
    await maya.ask('DELETE', '/api/session');
    expect(await open(orphan)).toBe(401);
  });

  it('on a shared computer lasts until the browser closes, and at most 12 hours', async () => {
    const maya = await player('Maya');
    const school = new Device();
    const { setCookies } = await school.send('POST', '/api/session', {
      ...maya.claimed,
      shared: true,
    });
    expect(setCookies[0]).toMatch(/^statecade_session=[\w-]+; Path=\/; HttpOnly; SameSite=Lax$/);
    later(11 * 60 * MINUTE);
    expect(await whoIs(school)).toBe('Maya');
    later(61 * MINUTE);
    expect([await whoIs(school), await whoIs(maya)]).toEqual([null, 'Maya']);
  });

  it('lasts for as long as the device keeps coming back', async () => {
    const maya = await player('Maya');
    const unused = await secondDevice(maya);
    for (let visit = 0; visit < 2; visit++) {
      later(300 * 24 * 60 * MINUTE);
      expect((await maya.send('GET', '/api/session')).setCookies).toHaveLength(1);
    }
    expect([await whoIs(maya), await whoIs(unused)]).toEqual(['Maya', null]);
  });
});

describe('a player', () => {
  it('sees their devices and signs one out, which nobody else can', async () => {
    const maya = await player('Maya', new Device({ 'User-Agent': '<b>mine</b>/1.0 x' }));
    const agent = 'Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0';
    const phone = await secondDevice(maya, new Device({ 'User-Agent': agent }));
    const { devices } = await maya.get('/api/account/devices');
    expect(devices).toMatchObject([
      { label: 'Firefox on Android', current: false },
      { label: 'A browser', current: true },
    ]);
    const address = `/api/account/devices/${devices[0].id}`;
    expect(await (await player('Ada')).status('DELETE', address)).toBe(404);
    await maya.ask('DELETE', address);
    expect([await whoIs(phone), await whoIs(maya)]).toEqual([null, 'Maya']);
  });

  it('replaces their code', async () => {
    const maya = await player('Maya');
    const { recoveryCode } = await maya.ask('POST', '/api/account/recovery-code');
    expect(await new Device().status('POST', '/api/session', maya.claimed)).toBe(401);
    await new Device().ask('POST', '/api/session', { name: 'Maya', recoveryCode });
  });

  it('has one row for all their devices, which a guest of that name does not share', async () => {
    const maya = await player('Maya');
    const phone = await secondDevice(maya);
    await maya.play('Maya', 20);
    const best = await phone.play('maya', 10);
    await new Device().play('Maya', 0);
    await maya.play('Brother', 30);
    expect(await maya.rows()).toEqual(['Maya', 'Maya*', 'Brother']);
    expect((await maya.get(BOARD)).own).toMatchObject([
      { id: best.id, rank: 2, mine: true },
      { rank: 3 },
    ]);
  });

  it('leaves the next person at that computer no power, and no run goes to the wrong name', async () => {
    const school = await player('Maya');
    const maya = school.claimed;
    const level = await school.publish('Maya', 'Lane');
    await school.play('Maya', 5);
    await school.ask('DELETE', '/api/session');
    const queued = { name: 'Maya', replay: await winAfter(0), player: maya.id };

    for (const becomeNext of [() => {}, () => player('Ada', school)]) {
      await becomeNext();
      expect(await school.get(BOARD)).toMatchObject({ own: [], entries: [{ mine: false }] });
      expect(await school.status('DELETE', `/api/levels/${level.id}`)).toBe(403);
      const again = { name: 'Ada', replay: await proofOf('Lane', 9) };
      expect(await school.status('POST', '/api/levels', again)).toBe(403);
      expect(await school.status('POST', '/api/scores', queued)).toBe(401);
    }
    await school.ask('POST', '/api/session', maya);
    await school.ask('PATCH', '/api/account', { name: 'May' });
    expect(await school.ask('POST', '/api/scores', queued)).toMatchObject({ player: 'May' });
    expect(await school.play('May', 9, { player: null })).toMatchObject({ player: null });
  });

  it('renames everywhere, frees the old name, and cannot take another’s', async () => {
    const maya = await player('Maya');
    await player('Ada');
    await maya.play('Maya', 0);
    await maya.publish('Maya', 'Lane');
    expect(await maya.status('PATCH', '/api/account', { name: 'ADA' })).toBe(409);
    await maya.ask('PATCH', '/api/account', { name: 'MAYA' });
    await maya.ask('PATCH', '/api/account', { name: 'Zed' });
    expect([await maya.rows('search=zed'), await maya.rows('search=maya')]).toEqual([['Zed*'], []]);
    expect((await maya.get('/api/levels?search=zed')).entries).toMatchObject([
      { author: 'Zed', player: 'Zed' },
    ]);
    await player('Maya');
  });

  it('gets their best, and each better medal, on a new device', async () => {
    const maya = await player('Maya');
    const slow = await maya.play('Maya', 400);
    await maya.play('Maya', 20);
    const best = await maya.play('Maya', 10);
    await maya.play('Brother', 0);
    const phone = await secondDevice(maya);
    expect(await phone.get('/api/account/bests')).toMatchObject({
      runs: [
        { id: slow.id, medal: 'silver' },
        { id: best.id, medal: 'gold', won: true, inputs: expect.stringMatching(/^idle\*10 right/) },
      ],
      next: null,
    });
    expect((await phone.get(`/api/account/bests?cursor=${slow.id}`)).runs).toHaveLength(1);
  });

  it('exports their runs and levels, and nothing of anyone else’s', async () => {
    const maya = await player('Maya');
    await maya.play('Maya', 3);
    await maya.publish('Maya', 'Lane');
    await maya.play('Brother', 0);
    const data = await maya.get('/api/account/export');
    expect(data).toMatchObject({
      player: { name: 'Maya' },
      devices: [{ current: true }],
      runs: [{ replay: { inputs: expect.stringContaining('idle*3') } }, { name: 'Maya' }],
      levels: [{ name: 'Lane', files: (await proofOf('Lane', 9)).files }],
    });
    expect(JSON.stringify(data)).not.toMatch(/Brother|_hash/);
  });

  it('deletes their account with their runs and levels, and others’ replays still play', async () => {
    const maya = await player('Maya');
    const [phone, ada] = [await secondDevice(maya), new Device()];
    const own = await maya.play('Maya', await personalWin(1));
    const level = await maya.publish('Maya', 'Lane');
    const theirs = await ada.play('Ada', { ...(await proofOf('Lane', 9)), level: level.id });
    expect(await maya.status('DELETE', '/api/account', { name: 'Ada' })).toBe(400);
    await maya.ask('DELETE', '/api/account', { name: 'Maya' });

    expect(await whoIs(phone)).toBeNull();
    expect(await ada.get(BOARD)).toMatchObject({ total: 0, entries: [] });
    expect((await ada.get('/api/rankings')).total).toBe(0);
    const gone = [`/api/replays/${own.id}`, `/api/levels/${level.id}`, '/api/players/Maya'];
    for (const address of gone) expect(await ada.status('GET', address)).toBe(404);
    await ada.get(`/api/replays/${theirs.id}`);
    await player('Maya');
  });
});

describe('a takeover', () => {
  it('lists first, takes only that name on that device, and can be reversed for good', async () => {
    const device = new Device();
    const run = await device.play('maya', 10);
    const level = await device.publish('Maya', 'Lane');
    await device.play('Ada', 20);
    await new Device().play('Maya', 30);
    await player('Maya', device);
    expect(await device.get('/api/account/takeover')).toMatchObject({
      runs: [{ levelName: 'Lane' }, { id: run.id, levelName: 'Stroll' }],
      levels: [{ id: level.id }],
      totals: { runs: 2, levels: 1 },
    });
    expect(await device.rows()).toEqual(['maya', 'Ada', 'Maya']);

    await device.ask('POST', '/api/account/takeover');
    expect(await device.rows()).toEqual(['Maya*', 'Ada', 'Maya']);
    expect(await device.get('/api/players/Maya')).toMatchObject({
      points: 3,
      levels: [{ id: level.id }],
    });

    const teacher = await moderator();
    const { entries } = await teacher.get('/api/admin/log');
    await teacher.act('undo', { entry: entries.find(({ actor }) => actor === 'Maya').id });
    expect(await device.ask('POST', '/api/account/takeover')).toEqual({ runs: 0, levels: 0 });
    expect(await device.rows()).toEqual(['maya', 'Ada', 'Maya']);
    expect(await device.get('/api/players/Maya')).toMatchObject({ points: 0, levels: [] });
  });

  it('makes one player of two devices, and clears the flag that sending a run from both earned', async () => {
    const [laptop, phone] = [new Device(), new Device()];
    await laptop.play('Maya', await personalWin(1));
    const again = await phone.play('Maya', await personalWin(1));
    expect(again.flag).toBe('copy');
    await (await player('Maya', laptop)).ask('POST', '/api/account/takeover');
    await (await secondDevice(laptop, phone)).ask('POST', '/api/account/takeover');
    expect(await phone.rows('view=all')).toEqual(['Maya*']);
    expect((await phone.get(`/api/runs/${again.id}`)).flag).toBeNull();
  });
});
