import { textParameter, type Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';
import { levelText } from '@/lib/server/levels/sources';

export const GET = route(async (request: Request, { params }: Segments<'game' | 'level'>) => {
  const { game, level } = await params;
  return json(await levelText(game, level, textParameter(request, 'hash')));
});
