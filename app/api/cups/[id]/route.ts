import { extensionSchema } from '@/lib/api/cups';
import { visibleCup } from '@/lib/server/cups/access';
import { cancel, extend } from '@/lib/server/cups/manage';
import { viewOf } from '@/lib/server/cups/view';
import { admitPlayer, readForm, visitorOf } from '@/lib/server/http/admit';
import { pagingOf, textParameter, type Segments } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const GET = route(async (request: Request, { params }: Segments<'id'>) => {
  const visitor = await visitorOf(request);
  const cup = await visibleCup((await params).id, visitor, textParameter(request, 'code'));
  return json(await viewOf(cup, visitor, pagingOf(request)));
});

export const PATCH = route(async (request: Request, { params }: Segments<'id'>) => {
  const [visitor, { id }] = [await admitPlayer(request), await params];
  await extend(id, visitor, (await readForm(request, extensionSchema)).closesAt);
  return json({ id });
});

export const DELETE = route(async (request: Request, { params }: Segments<'id'>) => {
  const [visitor, { id }] = [await admitPlayer(request), await params];
  await cancel(id, visitor);
  return json({ id });
});
