import { describe, expect, it } from 'vitest';
import { MASK } from '@/lib/api/boards';
import { invoke, invokeJson } from '../cli/invoke';
import { winAfter } from './client';
import { BOARD, Device, moderator, personalWin, player, secondDevice } from './device';
import { useSandbox } from './sandbox';

const sandbox = useSandbox();

const RUDE = 'sh1thead';
const visitor = new Device();
const totals = async (teacher) =>
  Object.values(await teacher.get('/api/admin/queues')).map(({ total }) => total);
const undo = (teacher, { entry }) => teacher.act('undo', { entry: entry.id });
const levelNames = async () =>
  (await visitor.get('/api/levels')).entries.map(({ name, author }) => `${name} by ${author}`);
const deviceOf = async (teacher, id) =>
  (await teacher.get(`/api/admin/cases?search=${id}`)).cases[0].people[0].device.id;

it('a reported run waits with its reasons; hiding it promotes the next best, and is undone', async () => {
  const [teacher, ada, reporter] = [await moderator(), await player('Ada'), new Device()];
  const slower = await ada.play('Ada', 400);
  const { id } = await ada.play('Ada', 0);
  for (const [device, reason] of [
    [reporter, 'Too\nfast'],
    [reporter, 'Again'],
    [new Device(), undefined],
  ]) {
    await device.ask('POST', '/api/reports', { kind: 'run', id, reason });
  }
  expect((await teacher.get('/api/admin/queues')).reports.cases).toMatchObject([
    {
      run: { id },
      people: [{ name: 'Ada', claimed: true }],
      reports: { count: 2, reasons: ['Too fast'] },
    },
  ]);

  const hiding = await teacher.act('hide', { kind: 'run', id });
  expect((await visitor.get(BOARD)).entries).toMatchObject([{ id: slower.id }]);
  expect(await visitor.get('/api/players/Ada')).toMatchObject({
    points: 2,
    recent: [{ id: slower.id }],
  });
  for (const address of [`/api/replays/${id}`, `/api/runs/${id}`]) {
    expect([await visitor.status('GET', address), await teacher.status('GET', address)]).toEqual([
      404, 200,
    ]);
  }
  expect(await totals(teacher)).toEqual([0, 0, 0]);

  await undo(teacher, hiding);
  expect([(await visitor.get(BOARD)).entries[0].id, await totals(teacher)]).toEqual([
    id,
    [1, 0, 0],
  ]);
  expect(
    await teacher.status('POST', '/api/admin/actions', { action: 'undo', entry: hiding.entry.id }),
  ).toBe(403);
  expect((await teacher.get('/api/admin/log')).entries).toMatchObject([
    {
      actor: 'Teacher',
      summary: expect.stringMatching(/^Undid: Hid a run by "Ada"/),
      status: 'final',
    },
    { actor: 'Teacher', status: 'undone' },
    { actor: null, summary: 'Made "Teacher" a moderator' },
  ]);
});

it('a flag waits with the run that it repeats, and is cleared or kept', async () => {
  const teacher = await moderator();
  const run = await personalWin(1);
  const original = await new Device().play('Ada', run);
  const [bob, cy] = [await new Device().play('Bob', run), await new Device().play('Cy', run)];
  expect((await teacher.get('/api/admin/queues')).flags.cases).toMatchObject([
    { id: cy.id, copyOf: original.id },
    { id: bob.id, copyOf: original.id },
  ]);
  const clearing = await teacher.act('allow', { kind: 'run', id: bob.id });
  await teacher.act('dismiss', { kind: 'run', id: cy.id });
  expect([await visitor.rows(), await totals(teacher)]).toEqual([
    ['Ada', 'Bob'],
    [0, 0, 0],
  ]);
  await undo(teacher, clearing);
  expect([await visitor.rows(), await totals(teacher)]).toEqual([['Ada'], [0, 0, 1]]);
});

it('a hidden run stays hidden when it is sent again, even with a delay in front', async () => {
  const [teacher, mal] = [await moderator(), new Device()];
  for (const [first, again] of [
    [7, 7],
    [await personalWin(1), await personalWin(1, 2)],
  ]) {
    await teacher.act('hide', { kind: 'run', id: (await mal.play('Mal', first)).id });
    expect((await mal.play('Alias', again)).rank).toBe(0);
  }
  await new Device().play('Honest', 7);
  expect(await visitor.rows('')).toEqual(['Honest']);
});

describe('masking', () => {
  it('hides a rude name or title everywhere, until a moderator allows it', async () => {
    const [teacher, rude] = [await moderator(), await player(RUDE)];
    const run = await rude.play(RUDE, 0);
    const level = await rude.publish(RUDE, `${RUDE} Lane`);
    const addresses = [
      BOARD,
      '/api/scores/pizza',
      `/api/runs/${run.id}`,
      '/api/levels',
      '/api/rankings',
      '/api/activity',
      `/api/players/${RUDE}`,
    ];
    const seen = async () =>
      (await Promise.all(addresses.map(visitor.get))).map((body) =>
        JSON.stringify(body).includes(RUDE),
      );
    expect([run.name, await seen(), await totals(teacher)]).toEqual([
      MASK,
      addresses.map(() => false),
      [0, 2, 0],
    ]);
    expect((await rude.get('/api/session')).player).toMatchObject({ name: RUDE, masked: true });
    expect((await visitor.get(`/api/shelf/pizza/${level.id}`)).masked).toBe(true);

    await teacher.act('dismiss', { kind: 'level', id: level.id });
    await teacher.act('allow', { kind: 'name', id: RUDE });
    await rude.play(RUDE, 1);
    expect([await seen(), await totals(teacher)]).toEqual([addresses.map(() => true), [0, 0, 0]]);
    expect(await levelNames()).toEqual([`${MASK} by ${RUDE}`]);
    await teacher.act('allow', { kind: 'level', id: level.id });
    expect(await levelNames()).toEqual([`${RUDE} Lane by ${RUDE}`]);
  });

  it('leaves ordinary names alone, until a moderator masks one', async () => {
    const names = ['Cassie', 'Anushka', 'Scunthorpe'];
    for (const name of names) await new Device().play(name, 0);
    const teacher = await moderator();
    const masking = await teacher.act('hide', { kind: 'name', id: 'Cassie' });
    expect(await visitor.rows()).toEqual([MASK, 'Anushka', 'Scunthorpe']);
    await undo(teacher, masking);
    expect(await visitor.rows()).toEqual(names);
  });
});

it('a hidden level cannot be played or published again, until it is shown', async () => {
  const [teacher, ada] = [await moderator(), new Device()];
  const { id } = await ada.publish('Ada', 'Lane');
  await teacher.act('hide', { kind: 'level', id });
  await expect(ada.publish('Ada', 'Lane')).rejects.toThrow('removed');
  expect([await levelNames(), await ada.status('GET', `/api/shelf/pizza/${id}`)]).toEqual([
    [],
    404,
  ]);
  await teacher.act('allow', { kind: 'level', id });
  expect(await levelNames()).toEqual(['Lane by Ada']);
});

it('renames a player, or one guest of one device', async () => {
  const [teacher, ada, guest] = [await moderator(), await player('Ada'), new Device()];
  await ada.play('Ada', 0);
  const { id } = await guest.play('Ada', 1);
  await guest.publish('Ada', 'Lane');
  await new Device().play('Ada', 2);
  const first = await teacher.act('rename', { name: 'Ada', to: 'Ada L' });
  const second = await teacher.act('rename', {
    name: 'Ada',
    device: await deviceOf(teacher, id),
    to: 'Bob',
  });
  expect([await visitor.rows(), await levelNames()]).toEqual([
    ['Ada L*', 'Bob', 'Ada'],
    ['Lane by Bob'],
  ]);
  await undo(teacher, second);
  await player('ADA');
  expect(
    await teacher.status('POST', '/api/admin/actions', { action: 'undo', entry: first.entry.id }),
  ).toBe(409);
  expect(await visitor.rows()).toEqual(['Ada L*', 'Ada', 'Ada']);
});

describe('a ban', () => {
  it('of a player hides their work on every device, and spares the others at that computer', async () => {
    const [teacher, school] = [await moderator(), await player('Mal')];
    const mal = school.claimed;
    await (await secondDevice(school)).play('Mal', 0);
    await school.publish('Mal', 'Lane');
    await school.play('Ada', 5);
    const ban = await teacher.act('ban-player', { name: 'mal' });
    expect([await visitor.rows(''), await levelNames()]).toEqual([['Ada'], []]);
    expect([
      await visitor.status('GET', '/api/players/Mal'),
      (await visitor.get('/api/rankings')).total,
    ]).toEqual([404, 0]);
    expect(await new Device().status('POST', '/api/session', mal)).toBe(403);
    await (await player('Bea', school)).play('Bea', 9);
    await undo(teacher, ban);
    expect([await visitor.rows(), await levelNames()]).toEqual([
      ['Mal*', 'Ada', 'Bea*'],
      ['Lane by Mal'],
    ]);
  });

  it('of a device takes all its aliases, and holds if it drops its cookie', async () => {
    const [teacher, device] = [await moderator(), await player('Mal')];
    const { id } = await device.play('Mal', 0);
    await device.play('Alias', 1);
    await device.publish('Other', 'Lane');
    await new Device().play('Alias', 2);
    const { cases } = await teacher.get(`/api/admin/cases?search=${id}`);
    expect(cases[0].people[0].device.aliases).toEqual(['Alias', 'Mal', 'Other']);
    const target = { device: cases[0].people[0].device.id };
    await teacher.act('ban-device', target);
    expect([await visitor.rows(''), await levelNames()]).toEqual([['Alias'], []]);
    expect(await device.status('POST', '/api/players', { name: 'Fresh' })).toBe(403);
    device.cookies.delete('statecade_device');
    expect(
      await device.status('POST', '/api/scores', { name: 'New', replay: await winAfter(0) }),
    ).toBe(403);
    await teacher.act('ban-device', { ...target, lift: true });
    expect(await visitor.rows()).toEqual(['Mal*', 'Alias', 'Alias']);
  });
});

it('a new code signs the player out everywhere, and is not in the log', async () => {
  const [teacher, ada] = [await moderator(), await player('Ada')];
  const { recoveryCode } = await teacher.act('new-code', { name: 'Ada' });
  expect(await ada.get('/api/session')).toEqual({ player: null });
  expect(await ada.status('POST', '/api/session', ada.claimed)).toBe(401);
  await ada.ask('POST', '/api/session', { name: 'Ada', recoveryCode });
  expect(JSON.stringify(await teacher.get('/api/admin/log'))).not.toContain(recoveryCode);
});

it('only the command line acts on a moderator', async () => {
  const [teacher, other] = [await moderator(), await moderator('Head')];
  const device = await deviceOf(teacher, (await other.play('Head', 0)).id);
  for (const action of ['new-code', 'ban-player', 'rename', 'ban-device']) {
    const body = { action, name: 'Head', to: 'X', ...(action === 'ban-device' && { device }) };
    expect(await teacher.status('POST', '/api/admin/actions', body)).toBe(403);
  }
  const { answer: ban } = await invokeJson('admin', 'ban', 'player', 'Head');
  await expect(undo(teacher, ban)).rejects.toThrow('Only the host');
  await invoke('admin', 'undo', ban.entry.id);
  await invoke('admin', 'role', 'Head', 'none');
  expect(await other.status('GET', '/api/admin/log')).toBe(403);
});

it.each([
  [{ kind: 'run', id: 'a\0' }, 404],
  [{ kind: 'level', id: 'c-0' }, 404],
  [{ kind: 'name', id: 'Nobody' }, 404],
  [{ kind: 'player', id: 'x' }, 400],
  [{ kind: 'run', id: 'x', reason: 'x'.repeat(201) }, 400],
  [{ kind: 'run', id: 'x', padding: 'x'.repeat(20_000) }, 413],
])('refuses report %#', async (body, status) => {
  expect(await visitor.status('POST', '/api/reports', body)).toBe(status);
});

it('the command line has the same actions, and all of it survives a restore', async () => {
  const admin = async (...args) => {
    const { status, stdout, stderr } = await invoke('admin', ...args);
    expect([status, stderr]).toEqual([0, '']);
    return stdout;
  };
  const [teacher, ada, mal] = [await moderator(), await player('Ada'), await player('Mal')];
  await ada.play('Ada', await personalWin(1));
  await mal.play('Mal', 0);
  const guest = new Device();
  const copy = await guest.play(RUDE, await personalWin(1));
  await ada.ask('POST', '/api/reports', { kind: 'name', id: 'Mal', reason: 'Rude\u001b[2J' });
  const queue = await admin('queue');
  expect(queue).toMatch(
    new RegExp(
      `Reported: 1\n  name Mal[^]*Masked: 1\n  name ${RUDE}[^]*Flagged: 1\n  run ${copy.id}`,
    ),
  );
  expect(queue).not.toContain('\u001b');
  const device = /device (\w+)/.exec(await admin('find', RUDE))[1];
  expect(await admin('find', device)).toContain(`name ${RUDE}`);
  expect(await admin('export')).toMatch(new RegExp(`,Ada,[0-9a-f]{12},\n[^]*,,${device},copy\n`));

  await admin('allow', 'run', copy.id);
  await admin('rename', RUDE, 'Kit', '--device', device);
  const { answer: ban } = await invokeJson('admin', 'ban', 'player', 'Mal');
  const state = async () => [
    await ada.rows(),
    await ada.get('/api/rankings'),
    await teacher.get('/api/admin/queues'),
    await admin('log'),
  ];
  const before = await state();
  expect(before[0]).toEqual(['Ada*', 'Kit']);
  await admin('backup', sandbox.at('backup.db'));
  await admin('ban', 'device', device);
  await admin('new-code', 'Ada');
  await admin('restore', sandbox.at('backup.db'));

  expect(await state()).toEqual(before);
  await secondDevice(ada);
  expect((await new Device().play('Late', await personalWin(1))).flag).toBe('copy');
  await admin('undo', ban.entry.id);
  expect(await ada.rows()).toEqual(['Mal*', 'Ada*', 'Kit']);
  expect((await invoke('admin', 'role', 'Nobody', 'moderator')).status).toBe(1);
});
