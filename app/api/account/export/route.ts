import { Readable } from 'node:stream';
import { admitPlayer } from '@/lib/server/http/admit';
import { fileAnswer, route } from '@/lib/server/http/respond';
import { exportOf } from '@/lib/server/players/own-data';

export const GET = route(async (request: Request) => {
  const pieces = Readable.from(await exportOf(await admitPlayer(request)), { objectMode: false });
  return fileAnswer(
    Readable.toWeb(pieces) as ReadableStream,
    'statecade-player.json',
    'application/json',
  );
});
