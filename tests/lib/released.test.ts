import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { readLink } from '@/lib/files/share-link';
import { loadGame } from '@/lib/games';
import { RELEASES } from '@/tests/support/released';
import { invokeJson } from './cli/invoke';

/** A release adds a line. If one fails, restore the files: it is the code that must go on reading them. */
const DIGESTS = {
  '1.0.0': '394c986290baaf17ab46124d4e2d4a4fee4f5918ac27c2f7591b84374be9639f',
  '1.1.0': 'befa7dc298744f3211729aaafcadc42fa27057a36e3a24d6c58900a07d39d614',
};

function digestOf(file) {
  const hash = createHash('sha256');
  const names = readdirSync(file(), { recursive: true }).map((name) => name.replaceAll('\\', '/'));
  for (const name of names.sort()) {
    if (statSync(file(name)).isFile()) hash.update(`${name}\0`).update(readFileSync(file(name)));
  }
  return hash.digest('hex');
}

it('has the files of every release, byte for byte as that release wrote them', () => {
  const digests = RELEASES.map(({ version, file }) => [version, digestOf(file)]);
  expect(Object.fromEntries(digests)).toEqual(DIGESTS);
});

describe.each(RELEASES)('what $version stored', ({ file, games, rulesVersions = [] }) => {
  it.each(rulesVersions)('has $file, which gives the same result', async (run) => {
    const { score, ticks } = run;
    expect((await invokeJson('verify', file(run.file))).answer).toMatchObject([
      { ok: true, outcome: 'won', score, ticks },
    ]);
  });

  describe.each(games)('for $id', ({ id, level, run }) => {
    it('has a level file that checks cleanly, and is won by the same inputs', async () => {
      expect((await invokeJson('check', file(level.file))).answer).toMatchObject([
        { ok: true, game: id, warnings: [], levels: [{ name: level.name }] },
      ]);
      const { answer } = await invokeJson('run', file(level.file), '--inputs', level.inputs);
      expect(answer).toMatchObject({ outcome: 'won' });
    });

    it('has a share link that holds the same level', async () => {
      const { files, index } = await readLink(level.link.split('#v1=')[1]);
      const { name, hash } = level;
      expect(readCourse(await loadGame(id), files, index)).toMatchObject({ name, hash });
    });

    it('has a downloaded replay that gives the same result', async () => {
      const { score, ticks } = run;
      expect((await invokeJson('verify', file(run.file))).answer).toMatchObject([
        { ok: true, outcome: 'won', score, ticks },
      ]);
    });
  });
});
