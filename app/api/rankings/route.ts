import { visitorOf } from '@/lib/server/http/admit';
import { numberParameter, textParameter } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';
import { rankingPage } from '@/lib/server/players/rankings';

export const GET = route(async (request: Request) => {
  const query = {
    game: textParameter(request, 'game'),
    limit: numberParameter(request, 'limit'),
    cursor: numberParameter(request, 'cursor'),
  };
  return json(await rankingPage(query, await visitorOf(request)));
});
