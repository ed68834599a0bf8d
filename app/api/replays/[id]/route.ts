import { storedReplay } from '@/lib/server/runs';
import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const GET = route(async (_request: Request, { params }: Segments<'id'>) => {
  const { id } = await params;
  return json(await storedReplay(id));
});
