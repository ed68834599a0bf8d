import { dayOf } from '@/lib/server/cups/daily';
import { visitorOf } from '@/lib/server/http/admit';
import { pagingOf } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const GET = route(async (request: Request) =>
  json(await dayOf(await visitorOf(request), undefined, pagingOf(request))),
);
