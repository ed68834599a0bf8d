import { boardPage } from '@/lib/server/boards';
import { deviceOf } from '@/lib/server/http/cookie';
import { numberParameter, textParameter, type Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const GET = route(async (request: Request, { params }: Segments<'game' | 'level'>) => {
  const { game, level } = await params;
  const page = await boardPage(game, level, {
    limit: numberParameter(request, 'limit'),
    cursor: textParameter(request, 'cursor'),
    rules: numberParameter(request, 'rules'),
    hash: textParameter(request, 'hash'),
    device: deviceOf(request),
  });
  return json(page);
});
