import { provenLevel, withdraw } from '@/lib/server/community';
import { deviceOf } from '@/lib/server/http/cookie';
import { countWrite } from '@/lib/server/http/rate-limit';
import { checkOrigin, type Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const GET = route(async (request: Request, { params }: Segments<'id'>) =>
  json(await provenLevel((await params).id, deviceOf(request))),
);

export const DELETE = route(async (request: Request, { params }: Segments<'id'>) => {
  checkOrigin(request);
  await countWrite(request, deviceOf(request));
  const { id } = await params;
  await withdraw(id, deviceOf(request));
  return json({ id });
});
