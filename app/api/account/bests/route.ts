import { admitPlayer } from '@/lib/server/http/admit';
import { textParameter } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';
import { keptRuns } from '@/lib/server/players/own-data';

export const GET = route(async (request: Request) =>
  json(await keptRuns(await admitPlayer(request), textParameter(request, 'cursor'))),
);
