import { newCupSchema } from '@/lib/api/cups';
import { createCup } from '@/lib/server/cups/create';
import { cupWithCode, listCups } from '@/lib/server/cups/members';
import { admitPlayer, readForm, visitorOf } from '@/lib/server/http/admit';
import { limitLookups } from '@/lib/server/http/rate-limit';
import { textParameter } from '@/lib/server/http/request';
import { json, route } from '@/lib/server/http/respond';

export const GET = route(async (request: Request) => {
  const code = textParameter(request, 'code');
  if (code !== undefined) return json(await limitLookups(request, () => cupWithCode(code)));
  return json(await listCups(await visitorOf(request)));
});

export const POST = route(async (request: Request) => {
  const organiser = await admitPlayer(request);
  return json(await createCup(organiser, await readForm(request, newCupSchema)), 201);
});
