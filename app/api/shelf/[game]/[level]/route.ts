import { levelVersion } from '@/lib/server/levels';
import { textParameter, type Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const GET = route(async (request: Request, { params }: Segments<'game' | 'level'>) => {
  const { game, level } = await params;
  return json(await levelVersion(game, level, textParameter(request, 'hash')));
});
