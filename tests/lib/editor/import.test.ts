import { deflateSync, strToU8, zipSync, zlibSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readLink, writeLink } from '@/lib/files/share-link';
import { readCourse } from '@/lib/engine/course';
import { LIMITS } from '@/lib/engine/limits';
import { levelsIn } from '@/lib/engine/pack';
import { pizza } from '@/lib/games/pizza';
import { refusal } from '@/tests/support/refusals';
import { RESAVES } from '@/tests/support/resave';
import { drop, saveAndDrop } from './grids';

const map = (header = '') => `${header}\n1\n#: S(0,0)\n_\n   N\n####\n`;
const VAULT = '2 4 -1\n@ * \n####\n';
const RAID = 'formation:\n111\n';
const ROOM = `${'w'.repeat(30)}\n${`w${' '.repeat(28)}w\n`.repeat(4)}w     c            J         w\n${`w${' '.repeat(28)}w\n`.repeat(4)}${'w'.repeat(30)}\n`;
const BOARD = '<Level><Map><PlayerSpawn x="0" y="0"/><PlayerExit x="90" y="0"/></Map></Level>';
const png = (mark: number) => Uint8Array.of(0x89, 0x50, 0x4e, 0x47, mark);
const OGG = strToU8('OggS\0');

const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries<string | Uint8Array>(files).map(([name, content]) => [
        name,
        typeof content === 'string' ? strToU8(content) : content,
      ]),
    ),
  );
const gamesOf = ({ packs }) => packs.map(({ game, levels }) => `${game.about.id} ${levels}`).sort();
const namesOf = ({ game, files }) => levelsIn(game, files).map(({ course }) => course.name);

describe('bringing in files', () => {
  it('tells each game by content, and passes over what is no level', async () => {
    const imported = await drop({
      a: map(),
      b: VAULT + VAULT,
      c: RAID,
      d: BOARD,
      'keep/0-0.txt': ROOM,
      'keep/dungeon.txt': 'name: Keep',
      'README.md': 'Read me.',
    });
    expect(gamesOf(imported)).toEqual([
      'giselda 1',
      'invaders 1',
      'pizza 1',
      'runner 2',
      'windows 1',
    ]);
    expect(imported.notes).toMatchObject([{ file: 'README.md', verdict: 'passed' }]);
  });

  it.each(RESAVES)('reads a file saved with %s, in a zip from a Mac', async (_, resave) => {
    const archive = zip({
      'top/': '',
      'top/yard.txt': resave(map()),
      '__MACOSX/top/._yard.txt': '\0\u0005',
      'top/.DS_Store': '\0',
    });
    const { packs, notes } = await drop({ 'yard.zip': archive });
    expect(packs.map(({ files }) => readCourse(pizza, files))).toEqual([
      readCourse(pizza, { 'yard.txt': map() }),
    ]);
    expect(notes).toEqual([]);
  });

  it('reports a bad file by line, and keeps the good ones that came with it', async () => {
    const imported = await drop({ 'good.txt': RAID, 'bad.txt': 'bombs: lots\nformation:\n1' });
    expect(gamesOf(imported)).toEqual(['invaders 1']);
    expect(imported.notes).toMatchObject([
      { file: 'bad.txt', verdict: 'refused', lines: [expect.stringMatching(/^Line 1: "bombs"/)] },
    ]);
  });

  it('strings maps together by their links, even in a ring', async () => {
    const { packs } = await drop({
      a: map('prev: ./maps/z (0, 0)'),
      m: map('next: ./maps/z (1, 0)'),
      z: map(),
      p: map('next: q (0, 0)'),
      q: map('next: p (0, 0)'),
    });
    expect(packs.map(namesOf)).toEqual([
      ['m', 'z', 'a'],
      ['p', 'q'],
    ]);
    expect(readCourse(pizza, packs[0]!.files).levels[0].level.next?.arrival).toEqual({
      column: 1,
      row: 0,
    });
  });

  it('follows a campaign file, and names the level that it lacks', async () => {
    const campaign = 'game: invaders\nplay: b\nplay: a\n';
    expect((await drop({ campaign, a: RAID, b: RAID })).packs.map(namesOf)).toEqual([['b', 'a']]);
    expect((await drop({ campaign, a: RAID })).notes[0]?.lines).toEqual([
      'Line 2: No playable "b" came with it',
    ]);
  });

  it("tells a map's assets apart by their folders, and keeps them through a save", async () => {
    const { packs, notes } = await drop({
      'game/maps/one': map(
        'tileset: ./art/tiles/one\nbackground: ./art/sky/one\nmusic: ./art/tunes/one',
      ).replace('0,0', '9,9'),
      'game/art/sky/one.png': png(1),
      'game/art/tiles/one.png': png(2),
      'game/art/tunes/one.ogg': OGG,
    });
    const course = readCourse(pizza, packs[0]!.files);
    expect(notes).toEqual([]);
    expect(course.levels[0].level.own).toMatchObject({
      tileset: { name: 'art/tiles/one.png' },
      background: { name: 'art/sky/one.png' },
      music: { name: 'art/tunes/one.ogg' },
    });
    expect(course.hash).toBe(readCourse(pizza, { one: map() }).hash);
    expect(readCourse(pizza, (await saveAndDrop(packs[0]!.files)).packs[0]!.files)).toEqual(course);
  });
});

describe('past a limit', () => {
  const huge = new Uint8Array(LIMITS.levelBytes + 1);
  const bomb = zipSync({ 'a.txt': huge }, { level: 1 });
  const understated = bomb.slice();
  // The unpacked size, in the entry's own header and in the archive's index.
  new DataView(understated.buffer).setUint32(22, 10, true);
  new DataView(understated.buffer).setUint32(
    Buffer.from(bomb).lastIndexOf('PK\x01\x02') + 24,
    10,
    true,
  );
  const areas = Array.from({ length: LIMITS.areas + 1 }, (_, east) => [`0-${east}.txt`, ROOM]);

  it.each([
    ['a file', huge, '8 MiB'],
    ['an archive that unpacks too large', bomb, '8 MiB'],
    ['an archive that understates its size', understated, '8 MiB'],
    ['a wide grid', map() + '#'.repeat(513), '512 columns'],
    ['a tall grid', map() + '#\n'.repeat(255), '256 rows'],
    ['a file of levels', VAULT.repeat(501), '500 levels'],
    ['a dungeon', zip(Object.fromEntries(areas)), '256 areas'],
    ['a crowd', `1\ni: imp\n_\n${`${'i'.repeat(501)}\n`.repeat(2)}`, '1,000 entities'],
    [
      'a whiteboard',
      BOARD.replace(
        '<PlayerExit',
        `${'<Box x="1" y="1" width="1" height="1"/>'.repeat(10_000)}<PlayerExit`,
      ),
      '10,000 elements',
    ],
    ['nesting', `<Level><Map>${'<a>'.repeat(40)}`, '32'],
  ])('%s is refused, by the name of the limit', async (_, content, limit) => {
    const { packs, notes } = await drop({ big: content });
    expect(packs).toEqual([]);
    expect(notes).toMatchObject([
      { verdict: 'refused', lines: expect.arrayContaining([expect.stringContaining(limit)]) },
    ]);
  });

  it('a link that unpacks too large is refused', async () => {
    const link = Buffer.from(deflateSync(huge, { level: 1 })).toString('base64url');
    await expect(readLink(link)).rejects.toThrow(refusal('too-large', '8 MiB'));
  });
});

describe('a link', () => {
  it("may hold a level's bare text, in any encoding that a file may have", async () => {
    for (const bytes of [strToU8(RAID), Buffer.from(RAID, 'utf16le')]) {
      const link = Buffer.from(zlibSync(bytes)).toString('base64url');
      expect(await readLink(link)).toEqual({ files: { shared: RAID } });
    }
  });

  it.each(['', '!!', writeLink({ files: { a: map() } }).slice(0, -9)])(
    'says when it is damaged',
    async (link) => {
      await expect(readLink(link)).rejects.toThrow(refusal('malformed', 'damaged'));
    },
  );
});
