import { admitPlayer } from '@/lib/server/http/admit';
import { json, route } from '@/lib/server/http/respond';
import { newDeviceLink } from '@/lib/server/players/sign-in';

export const POST = route(async (request: Request) =>
  json(await newDeviceLink(await admitPlayer(request)), 201),
);
