import { removeRun } from '@/lib/server/cups/manage';
import { admitPlayer } from '@/lib/server/http/admit';
import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const DELETE = route(async (request: Request, { params }: Segments<'id' | 'run'>) => {
  const { id, run } = await params;
  await removeRun(id, await admitPlayer(request), run);
  return json({ id });
});
