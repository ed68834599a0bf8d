import { dayOf } from '@/lib/server/cups/daily';
import { visitorOf } from '@/lib/server/http/admit';
import { pagingOf, type Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const GET = route(async (request: Request, { params }: Segments<'date'>) =>
  json(await dayOf(await visitorOf(request), (await params).date, pagingOf(request))),
);
