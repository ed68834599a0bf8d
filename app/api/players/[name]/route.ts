import { visitorOf } from '@/lib/server/http/admit';
import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';
import { profileOf } from '@/lib/server/players/profile';

export const GET = route(async (request: Request, { params }: Segments<'name'>) =>
  json(await profileOf((await params).name, await visitorOf(request))),
);
