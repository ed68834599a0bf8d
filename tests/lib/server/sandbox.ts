import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, vi } from 'vitest';
import { GAME_IDS } from '@/lib/games';
import { closeDatabase } from '@/lib/server/storage/database';
import { createDatabase, POSTGRES } from '@/tests/support/postgres';

/** A one-row Pizza Rush map. The rider starts at its left end, on the floor. */
export function tinyMap(name: string, row: string, floor = '#'.repeat(row.length)): string {
  const header = [`name: ${name}`, 'medals: 5 10 20', 'spawn: (0, 0)'];
  return [...header, '1', '#: S(0,0)', '_', row, floor, ''].join('\n');
}

/** Nothing moves in these, so waiting before a route makes it slower by exactly the wait. */
export const LEVELS = {
  '01-stroll.txt': tinyMap('Stroll', '      N'),
  '02-hike.txt': tinyMap('Hike', '            N'),
  '03-chasm.txt': tinyMap('Chasm', `${' '.repeat(29)}N`, `#${' '.repeat(28)}#`),
  'campaign.txt': 'game: pizza\nname: Both\nplay: 01-stroll.txt\nplay: 02-hike.txt\n',
} as const;

export interface Sandbox {
  /** A path in this test's own temporary folder. */
  at(...names: string[]): string;
  write(name: string, content: string | Uint8Array): Promise<string>;
  /** Makes a new package that ships these levels the one in use. The data stays. */
  ship(levels: Readonly<Record<string, string>>): Promise<void>;
}

/** Gives each test a package that ships `LEVELS`, an empty database and no rate limit. */
export function useSandbox(): Sandbox {
  let folder = '';
  let postgres;
  const sandbox: Sandbox = {
    at: (...names) => path.join(folder, ...names),
    async write(name, content) {
      const file = path.resolve(folder, name);
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, content);
      return file;
    },
    async ship(levels) {
      const root = await mkdtemp(sandbox.at('package-'));
      await symlink(path.resolve('node_modules'), path.join(root, 'node_modules'), 'junction');
      for (const [name, text] of Object.entries(levels)) {
        await sandbox.write(path.join(root, 'public/levels/pizza', name), text);
      }
      for (const game of GAME_IDS)
        await mkdir(path.join(root, 'public/levels', game), { recursive: true });
      vi.stubEnv('STATECADE_ROOT', root);
    },
  };

  beforeEach(async () => {
    folder = await mkdtemp(path.join(tmpdir(), 'statecade-'));
    vi.stubEnv('STATECADE_DATA', sandbox.at('data'));
    vi.stubEnv('STATECADE_RATE_LIMIT', '0');
    vi.stubEnv('STATECADE_DAILY', 'off');
    postgres = POSTGRES && (await createDatabase());
    vi.stubEnv('DATABASE_URL', postgres?.url ?? '');
    await sandbox.ship(LEVELS);
  });

  afterEach(async () => {
    await globalThis.statecadeMaking;
    await closeDatabase();
    vi.useRealTimers();
    await postgres?.drop();
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
    globalThis.statecadeLimiters?.clear();
    await rm(folder, { recursive: true, force: true });
  });
  return sandbox;
}
