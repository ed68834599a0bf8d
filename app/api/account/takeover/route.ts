import { admitPlayer } from '@/lib/server/http/admit';
import { json, route } from '@/lib/server/http/respond';
import { takeOver, takeoverOffer } from '@/lib/server/players/takeover';

export const GET = route(async (request: Request) =>
  json(await takeoverOffer(await admitPlayer(request))),
);

export const POST = route(async (request: Request) =>
  json(await takeOver(await admitPlayer(request))),
);
