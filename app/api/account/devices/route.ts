import { admitPlayer } from '@/lib/server/http/admit';
import { json, route } from '@/lib/server/http/respond';
import { devicesOf } from '@/lib/server/players/sign-in';

export const GET = route(async (request: Request) =>
  json({ devices: await devicesOf(await admitPlayer(request)) }),
);
