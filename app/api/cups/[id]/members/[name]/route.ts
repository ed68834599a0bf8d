import { removeMember } from '@/lib/server/cups/manage';
import { admitPlayer } from '@/lib/server/http/admit';
import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const DELETE = route(async (request: Request, { params }: Segments<'id' | 'name'>) => {
  const { id, name } = await params;
  await removeMember(id, await admitPlayer(request), name);
  return json({ id });
});
