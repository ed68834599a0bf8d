import { VIEWS } from '@/lib/api/boards';
import { boardPage } from '@/lib/server/boards';
import { visitorOf } from '@/lib/server/http/admit';
import {
  choiceParameter,
  numberParameter,
  textParameter,
  type Segments,
} from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const GET = route(async (request: Request, { params }: Segments<'game' | 'level'>) => {
  const { game, level } = await params;
  const query = {
    limit: numberParameter(request, 'limit'),
    cursor: textParameter(request, 'cursor'),
    rules: numberParameter(request, 'rules'),
    hash: textParameter(request, 'hash'),
    view: choiceParameter(request, 'view', VIEWS),
    period: choiceParameter(request, 'period', ['week']),
    near: choiceParameter(request, 'near', ['me']),
    cup: textParameter(request, 'cup'),
    search: textParameter(request, 'search'),
  };
  return json(await boardPage(game, level, query, await visitorOf(request)));
});
