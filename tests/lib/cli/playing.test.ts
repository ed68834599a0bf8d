import { readFile, rm } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { replayOf, winAfter } from '../server/client';
import { LEVELS, tinyMap, useSandbox } from '../server/sandbox';
import { invoke, invokeJson } from './invoke';

const sandbox = useSandbox();

describe('run', () => {
  it('stops at the end of the inputs', async () => {
    const player = { x: 0.5, y: expect.any(Number), state: expect.any(String) };
    expect(await invokeJson('run', 'pizza/01-stroll', '--inputs', 'idle*10')).toEqual({
      status: 0,
      answer: { outcome: 'playing', ticks: 10, score: 0, lives: 3, jumps: 0, player },
    });
  });

  it('plays a file as it plays the shipped level', async () => {
    const file = await sandbox.write('map.txt', LEVELS['01-stroll.txt']);
    const shipped = await invokeJson('run', 'pizza/01-stroll', '--inputs', 'right*600');
    expect(shipped.answer).toMatchObject({ outcome: 'won' });
    expect(await invokeJson('run', file, '--inputs', 'right*600')).toEqual(shipped);
  });

  it.each([
    ['malformed', 'pizza/01-stroll', '--inputs', 'fly*3'],
    ['unknown', 'pizza/09-nowhere', '--inputs', 'idle'],
    ['unknown', 'pizza/01-stroll', '--inputs', 'idle', '--index', '2'],
    ['unknown', 'nowhere.txt', '--inputs', 'idle'],
  ])('exits with 1 and the code %s for %s %s %s', async (code, ...args) => {
    expect(await invokeJson('run', ...args)).toMatchObject({
      status: 1,
      answer: { error: { code } },
    });
  });
});

describe('verify', () => {
  it('passes a won and a lost run, in any encoding', async () => {
    const utf16 = Buffer.from(`\uFEFF${JSON.stringify(await winAfter(0))}`, 'utf16le');
    const won = await sandbox.write('won.json', utf16);
    const lost = await sandbox.write(
      'lost.json',
      JSON.stringify(await replayOf('right*3000', '03-chasm')),
    );
    expect(await invokeJson('verify', won, lost)).toMatchObject({
      status: 0,
      answer: [
        { path: won, ok: true, outcome: 'won', error: null },
        { path: lost, ok: true, outcome: 'lost', error: null },
      ],
    });
  });

  it.each([
    ['unfinished', { inputs: 'right*3' }],
    ['level hash', { levelHash: '0' }],
    ['level hash', { files: { 'map.txt': LEVELS['02-hike.txt'] } }],
    ['rules version', { rules: 999 }],
    ['"seed"', { seed: 'seven' }],
  ])('fails a replay and names the cause: %s', async (cause, change) => {
    const file = await sandbox.write(
      'run.json',
      JSON.stringify({ ...(await winAfter(0)), ...change }),
    );
    const answer = [{ ok: false, error: expect.stringContaining(cause) }];
    expect(await invokeJson('verify', file)).toMatchObject({ status: 1, answer });
  });

  it('goes on past files that are not replays', async () => {
    const good = await sandbox.write('good.json', JSON.stringify(await winAfter(0)));
    const files = [sandbox.at('gone.json'), await sandbox.write('cut.json', '{"form'), good];
    const answer = [{ ok: false }, { ok: false }, { ok: true }];
    expect(await invokeJson('verify', ...files)).toMatchObject({ status: 1, answer });
  });
});

describe('solve', () => {
  it("writes a shipped level's replay, without its files", async () => {
    const out = sandbox.at('found.json');
    const stderr = expect.stringMatching(/won after .* gold medal/);
    expect(await invoke('solve', 'pizza/01-stroll', '--out', out)).toEqual({
      status: 0,
      stdout: '',
      stderr,
    });
    expect(JSON.parse(await readFile(out, 'utf8'))).not.toHaveProperty('files');
    expect((await invoke('verify', out)).status).toBe(0);
  });

  it("prints a file's replay, which plays once the files are gone", async () => {
    for (const [name, text] of Object.entries(LEVELS)) await sandbox.write(`maps/${name}`, text);
    const { stdout } = await invoke('solve', sandbox.at('maps/campaign.txt'));
    await rm(sandbox.at('maps'), { recursive: true });
    const { answer } = await invokeJson('verify', await sandbox.write('found.json', stdout));
    expect(answer).toMatchObject([{ ok: true, outcome: 'won' }]);
  });

  it('says "not found" when it gives up', async () => {
    const file = await sandbox.write(
      'map.txt',
      tinyMap('Far', `${' '.repeat(99)}N`, '#'.repeat(60)),
    );
    const error = { code: 'not-found', message: expect.stringContaining('not found') };
    expect(await invokeJson('solve', file, '--seconds', '0.01')).toEqual({
      status: 1,
      answer: { error },
    });
  });

  it('says "not found" for a gap too wide to jump, and finds a route once it is bridged', async () => {
    const solveOver = async (floor) => {
      const map = tinyMap('Gap', `${' '.repeat(29)}N`, floor);
      return invokeJson('solve', await sandbox.write('map.txt', map));
    };
    const error = { code: 'not-found', message: expect.stringContaining('every move') };
    expect(await solveOver(`#${' '.repeat(28)}#`)).toEqual({ status: 1, answer: { error } });
    expect(await solveOver('#'.repeat(30))).toMatchObject({ answer: { outcome: 'won' } });
  });

  it('says when it cannot write the replay', async () => {
    const args = ['solve', 'pizza/01-stroll', '--out', sandbox.at('nowhere/found.json')];
    expect(await invokeJson(...args)).toMatchObject({
      status: 1,
      answer: { error: { code: 'unwritable' } },
    });
  });
});
