import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { packageRoot } from '@/lib/server/settings';

export const dynamic = 'force-dynamic';

/** The service worker lists the built pages, so it is built after them and kept beside the command. */
export async function GET(): Promise<Response> {
  const file = path.join(/* turbopackIgnore: true */ packageRoot(), 'dist/service-worker.js');
  const headers = { 'Content-Type': 'text/javascript', 'Cache-Control': 'no-cache' };
  return new Response(await readFile(file, 'utf8'), { headers });
}
