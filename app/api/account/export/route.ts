import { Readable } from 'node:stream';
import { admitPlayer } from '@/lib/server/http/admit';
import { route } from '@/lib/server/http/respond';
import { exportOf } from '@/lib/server/players/own-data';

export const GET = route(async (request: Request) => {
  const pieces = Readable.from(await exportOf(await admitPlayer(request)), { objectMode: false });
  const headers = {
    'Content-Type': 'application/json; charset=utf-8',
    'Content-Disposition': 'attachment; filename="statecade-player.json"',
    'Cache-Control': 'no-store',
  };
  return new Response(Readable.toWeb(pieces) as ReadableStream, { headers });
});
