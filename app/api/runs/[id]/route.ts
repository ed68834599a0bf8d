import { visitorOf } from '@/lib/server/http/admit';
import type { Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';
import { runSummary } from '@/lib/server/runs';

export const GET = route(async (request: Request, { params }: Segments<'id'>) =>
  json(await runSummary((await params).id, await visitorOf(request))),
);
