import { visitorOf } from '@/lib/server/http/admit';
import { textParameter } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';
import { activity } from '@/lib/server/players/activity';

export const GET = route(async (request: Request) =>
  json(await activity(await visitorOf(request), textParameter(request, 'since'))),
);
