import { VIEWS } from '@/lib/api/boards';
import { records } from '@/lib/server/boards';
import { visitorOf } from '@/lib/server/http/admit';
import { choiceParameter, type Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const GET = route(async (request: Request, { params }: Segments<'game'>) => {
  const view = choiceParameter(request, 'view', VIEWS) ?? 'all';
  return json(await records((await params).game, view, await visitorOf(request)));
});
