import { admitPlayer } from '@/lib/server/http/admit';
import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';
import { devicesOf, signOutDevice } from '@/lib/server/players/sign-in';

export const DELETE = route(async (request: Request, { params }: Segments<'id'>) => {
  const visitor = await admitPlayer(request);
  await signOutDevice(visitor, (await params).id);
  return json({ devices: await devicesOf(visitor) });
});
