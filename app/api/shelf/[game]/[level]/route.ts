import { edition } from '@/lib/server/editions';
import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const GET = route(async (_: Request, { params }: Segments<'game' | 'level'>) => {
  const { game, level } = await params;
  return json(await edition(game, level));
});
