import { replaceJoinCode } from '@/lib/server/cups/manage';
import { admitPlayer } from '@/lib/server/http/admit';
import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const POST = route(async (request: Request, { params }: Segments<'id'>) => {
  const { id } = await params;
  await replaceJoinCode(id, await admitPlayer(request));
  return json({ id });
});
