import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createDatabase, POSTGRES } from '@/tests/support/postgres';
import { serve } from '@/tests/support/serve';

/** Measures a server on an empty embedded database, and then on PostgreSQL if there is one. */
export async function onEachDatabase(title, measure) {
  for (const postgres of POSTGRES ? [undefined, await createDatabase()] : [undefined]) {
    console.log(`${postgres ? 'PostgreSQL' : 'Embedded'}, ${title}`);
    const folder = await mkdtemp(path.join(tmpdir(), 'statecade-bench-'));
    const env = {
      STATECADE_DATA: folder,
      STATECADE_RATE_LIMIT: '0',
      DATABASE_URL: postgres?.url ?? '',
    };
    Object.assign(process.env, env);
    const server = await serve([], { env });
    try {
      await measure(server.url);
    } finally {
      await server.stop();
      await postgres?.drop();
      await rm(folder, { recursive: true });
    }
  }
}
