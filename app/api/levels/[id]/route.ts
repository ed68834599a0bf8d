import { provenLevel, withdraw } from '@/lib/server/community';
import { admitWrite, visitorOf } from '@/lib/server/http/admit';
import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const GET = route(async (request: Request, { params }: Segments<'id'>) =>
  json(await provenLevel((await params).id, await visitorOf(request))),
);

export const DELETE = route(async (request: Request, { params }: Segments<'id'>) => {
  const { id } = await params;
  await withdraw(id, await admitWrite(request));
  return json({ id });
});
