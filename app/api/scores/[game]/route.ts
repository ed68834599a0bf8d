import { records } from '@/lib/server/boards';
import { deviceOf } from '@/lib/server/http/cookie';
import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const GET = route(async (request: Request, { params }: Segments<'game'>) => {
  const { game } = await params;
  return json(await records(game, deviceOf(request)));
});
