/** How fast a database of release 1.0.0 is flagged, masked and ranked. */

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Migrator } from 'kysely';
import { formatInputs } from '@/lib/engine/input';
import { loadGame } from '@/lib/games';
import { withConnection } from '@/lib/server/storage/database';
import { keepLevel } from '@/lib/server/storage/levels';
import { migrate } from '@/lib/server/storage/migrations';
import { FIRST_RELEASE } from '@/lib/server/storage/migrations/first-release';
import { imitate, ORDINARY } from '@/tests/support/imitators';
import { createDatabase, POSTGRES } from '@/tests/support/postgres';
import { shippedLevels } from '@/tests/support/shipped';
import { whole } from './statistics';

const RUNS = 3000;
const PLAYERS = 300;

const { buttons } = await loadGame('pizza');
const [level] = await shippedLevels('pizza');
const key = { game: 'pizza', level: level.id, level_hash: level.course.hash };

async function fill(db) {
  await new Migrator({
    db,
    provider: { getMigrations: async () => FIRST_RELEASE },
  }).migrateToLatest();
  await keepLevel(db, key, level);
  const dice = { random: 1 };
  const runs = Array.from({ length: RUNS }, (_, run) => {
    const inputs = formatInputs(imitate(level.holds, ORDINARY, dice), buttons);
    const ticks = 1000 + ((run * 37) % 900);
    return {
      ...{
        ...key,
        id: String(run).padStart(24, '0'),
        rules: 1,
        device: `d${run % PLAYERS}`,
        name: 'Player',
      },
      ...{ score: 0, ticks, jumps: 0, standing: ticks, created_at: run },
      replay: JSON.stringify({ ...level.replay, inputs }),
    };
  });
  while (runs.length > 0) await db.insertInto('runs').values(runs.splice(0, 500)).execute();
}

for (const postgres of POSTGRES ? [undefined, await createDatabase()] : [undefined]) {
  const folder = await mkdtemp(path.join(tmpdir(), 'statecade-bench-'));
  Object.assign(process.env, { STATECADE_DATA: folder, DATABASE_URL: postgres?.url ?? '' });
  await withConnection(async ({ db }) => {
    await fill(db);
    const began = performance.now();
    await migrate(db);
    const rate = RUNS / ((performance.now() - began) / 1000);
    console.log(`${postgres ? 'PostgreSQL' : 'Embedded'}: ${whole(rate)} runs a second`);
  });
  await postgres?.drop();
  await rm(folder, { recursive: true });
}
