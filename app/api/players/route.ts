import * as v from 'valibot';
import { textField } from '@/lib/api/fields';
import { readForm } from '@/lib/server/http/admit';
import { limitClaims } from '@/lib/server/http/rate-limit';
import { jsonWithCookies, route } from '@/lib/server/http/respond';
import { admitArrival, arrivalOf, sharedField } from '@/lib/server/http/sign-in';
import { claim } from '@/lib/server/players/sign-in';

const claimForm = v.object({ name: textField, shared: sharedField });

export const POST = route(async (request: Request) => {
  const visitor = await admitArrival(request);
  const { name, shared } = await readForm(request, claimForm);
  const { arrival, cookiesFor } = arrivalOf(request, visitor, shared);
  const { cookie, ...claimed } = await limitClaims(arrival.device, () => claim(name, arrival));
  return jsonWithCookies(claimed, 201, cookiesFor(cookie));
});
