import { visibleCup } from '@/lib/server/cups/access';
import { standingsCsv } from '@/lib/server/cups/manage';
import { visitorOf } from '@/lib/server/http/admit';
import type { Segments } from '@/lib/server/http/request';
import { fileAnswer, route } from '@/lib/server/http/respond';

export const GET = route(async (request: Request, { params }: Segments<'id'>) => {
  const cup = await visibleCup((await params).id, await visitorOf(request));
  return fileAnswer(await standingsCsv(cup), `cup-${cup.id}.csv`, 'text/csv');
});
