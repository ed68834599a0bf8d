/**
 * Files that are wrong in ways that people's files really are.
 * @module-tag slow
 */

import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { toOneFile } from '@/lib/editor/saving';
import { readLink, writeLink } from '@/lib/files/share-link';
import { GAME_IDS } from '@/lib/games';
import { causeOf } from '@/lib/server/storage/faults';
import { CROWDED, withNewlines } from '@/tests/support/heavy';
import { LEVELS, tinyMap, useSandbox } from '../server/sandbox';
import { invoke, invokeJson } from './invoke';

const sandbox = useSandbox();

const check = async (name, content) =>
  (await invokeJson('check', await sandbox.write(name, content))).answer[0];
const said = (...words) => words.map((each) => ({ message: expect.stringContaining(each) }));

const ENDS = '<PlayerSpawn x="0" y="-20"/><PlayerExit x="90" y="-20"/>';
const BOX = 'Box x="0" y="20" width="300" height="20"';
const xml = (map, more = '') => `<Level>${more}<Map>${ENDS}${map}</Map></Level>`;

it.each([
  ['pizza', tinyMap('Tiny', '  N')],
  ['invaders', 'formation:\nAAA\n'],
  ['runner', '& $\n###\n'],
  ['windows', xml(`<${BOX}/>`)],
  ['giselda', 'wwwww\nw@ gw\nwwwww\n'],
])('a %s level reads the same before 8 MiB of newlines as before 300', async (game, text) => {
  const few = await check('level.txt', text + '\n'.repeat(300));
  expect(few.game).toBe(game);
  expect(await check('level.txt', withNewlines(text))).toEqual(few);
});

it('counts lines truly past a long gap', async () => {
  const text = `${'\n'.repeat(1000)}spawn: (0, 0)\nnonsense\n1\n#: S(0,0)\n_\n N\n##\n`;
  expect((await check('gap.txt', text)).errors).toMatchObject([{ line: 1002 }]);
});

describe('XML', () => {
  it.each([
    ['a box in a box', xml(`<${BOX}><${BOX}/></Box>`), '<box> is not part of <box>'],
    ['a misspelt attribute', xml(`<${BOX} stiky="true"/>`), '"stiky" is ignored'],
    [
      'a misspelt colour',
      xml(`<${BOX}/>`, '<Style><Bakground>#fff</Bakground></Style>'),
      '<bakground>',
    ],
    ['a tag that has lost its "<"', xml(`<${BOX}/>${BOX}/>`), 'is no tag'],
    ['a second par', xml(`<${BOX}/>`, '<Par>1</Par><Par>2</Par>'), 'A second <par>'],
    ['a name beyond ASCII', xml(`<${BOX}/>`, '<Größe>2</Größe>'), '<größe> is not part of a level'],
  ])('with %s opens, with a warning', async (_, text, words) => {
    expect(await check('a.xml', text)).toMatchObject({ ok: true, warnings: said(words) });
  });

  it('reads the same with a namespace prefix and long character references', async () => {
    const plain = xml(`<${BOX}/>`, '<Name>A</Name>');
    const prefixed = plain
      .replace(/<(\/?)/g, '<$1w:')
      .replace('<w:Level', '<w:Level xmlns:w="urn:windows"')
      .replace('>A<', '>&#x0000041;<');
    expect(await check('a.xml', prefixed)).toEqual(await check('a.xml', plain));
  });
});

it.each([
  ['a checkpoint over a pit', ' c N', '# ##', 'checkpoint in column 2 is over a pit'],
  ['a checkpoint over lava', ' c N', '#~##', 'checkpoint in column 2 is over lava'],
  ['a spawn over a pit', '   N', ' ###', 'spawn is over a pit'],
  ['a spawn over lava', '   N', '~###', 'spawn is over lava'],
  ['both on firm ground', ' c N', '####'],
])('a map with %s is told so', async (_, row, floor, ...words) => {
  const text = ['spawn: (0, 0)', '3', '#: S(0,0)', 'c: checkpoint', '~: lava', '_', row, floor];
  expect(await check('map.txt', text.join('\n'))).toMatchObject({
    ok: true,
    warnings: said(...words),
  });
});

it.each([
  ['id,Grade,Mark\n1,B,E\n2,G,E\n', 'a table'],
  [
    '<?xml version="1.0"?>\n<map version="1.10" tiledversion="1.11" tilewidth="16"></map>',
    'a Tiled file',
  ],
  ['{"height": 2, "tiledversion": "1.11"}', 'a Tiled file'],
  ['{"__header__": {"fileType": "LDtk Project JSON"}}', 'an LDtk project'],
  [`G001 T mine Mine\nL001\n ${'R N E'.padEnd(532)}${'M'.repeat(28)}\n`, 'a KGoldrunner file'],
  ['R N E'.padEnd(532) + 'M'.repeat(28), 'a KGoldrunner file'],
  ['<!DOCTYPE html><p>Not found</p>', 'a web page'],
  ['{"a": 1}', 'JSON'],
])('%j is said not to be a level', async (text, what) => {
  const file = await sandbox.write('wrong.txt', text);
  for (const options of [[], ...GAME_IDS.map((game) => ['--game', game])]) {
    const [{ errors }] = (await invokeJson('check', file, ...options)).answer;
    expect(errors).toMatchObject(said(`The file is not a level: it is ${what}`));
  }
});

it.each([LEVELS['01-stroll.txt'], '{"a": 1}'])('%j is said not to be a replay', async (text) => {
  const { stdout } = await invoke('verify', await sandbox.write('wrong.json', text));
  expect(stdout).toContain('The file is not a replay');
});

describe('a zip', () => {
  const PNG = new Uint8Array([0x89, ...strToU8('PNG....')]);
  const MAP = `tileset: ./château.png\n${tinyMap('Château', '  N')}`;

  /** A zip of the map and its picture, whose name is these bytes with no flag for UTF-8. */
  function withRawName(name) {
    const stand = 'x'.repeat(name.length);
    const zip = Buffer.from(zipSync({ 'map.txt': strToU8(MAP), [stand]: PNG }));
    return Buffer.from(zip.toString('latin1').replaceAll(stand, name.toString('latin1')), 'latin1');
  }

  it.each([
    ['UTF-8', Buffer.from('château.png')],
    ['decomposed UTF-8', Buffer.from('château.png'.normalize('NFD'))],
    ['code page 437', Buffer.from('ch\x83teau.png', 'latin1')],
  ])('keeps a name in %s', async (_, name) => {
    expect(await check('map.zip', withRawName(name))).toMatchObject({ ok: true, warnings: [] });
  });

  it('that lacks the picture is warned of', async () => {
    expect((await check('map.zip', withRawName(Buffer.from('other.png')))).warnings).toHaveLength(
      1,
    );
  });

  it('with a password says so', async () => {
    const zip = Buffer.from(zipSync({ 'map.txt': strToU8(MAP) }));
    zip[zip.indexOf('PK\x01\x02') + 8] |= 1;
    expect((await check('locked.zip', zip)).errors).toMatchObject(said('password'));
  });

  it('of one level is read past its notes, and of several is not called ok', async () => {
    const level = strToU8(LEVELS['01-stroll.txt']);
    const one = zipSync({ 'docs/README.txt': strToU8('Have fun'), 'levels/a.txt': level });
    expect(await check('one.zip', one)).toMatchObject({ ok: true });
    const two = zipSync({ 'easy/a.txt': level, 'hard/b.txt': level });
    expect((await check('two.zip', two)).errors).toMatchObject(said('2 levels and no campaign'));
  });

  it('that the editor exported is checked, solved and verified', async () => {
    const bytes = await toOneFile('Both', LEVELS).bytes();
    const { path, ok, levels } = await check('both.zip', bytes);
    expect([ok, levels.map(({ name }) => name)]).toEqual([true, ['Stroll', 'Hike']]);
    await invoke('solve', path, '--out', sandbox.at('win.json'));
    expect((await invoke('verify', sandbox.at('win.json'))).stdout).toContain('ok, won');
  });
});

it.each(['.', ')', ').', ','])('a share link opens with %j after it', async (punctuation) => {
  const text = { files: { 'a.txt': LEVELS['01-stroll.txt'] } };
  expect(await readLink(writeLink(text) + punctuation)).toEqual(text);
});

it('no title or file name commands the terminal, in words or in JSON', async () => {
  const file = await sandbox.write('a\n\u202Eb.txt', tinyMap('Up\u009B31m\u202E', '  N'));
  for (const options of [[], ['--json']]) {
    const { stdout } = await invoke('check', file, ...options);
    expect(stdout).not.toMatch(/[\u009B\u202E]|a\n/);
    expect(stdout).toContain('Up 31m');
  }
});

it('a search gives up on time, however long one of its steps is', async () => {
  const walledIn = CROWDED.replace('@ *', '@#*').replace('symbols: board', 'symbols: floors');
  const { stderr } = await invoke(
    'solve',
    await sandbox.write('crowd.txt', walledIn),
    '--seconds',
    '0.001',
  );
  expect(stderr).toContain('gave up after 0.001 s');
});

it("a PostgreSQL certificate's refusal explains sslmode", () => {
  expect(causeOf(new Error('self-signed certificate'))).toContain('sslmode=no-verify');
});
