import * as v from 'valibot';
import { textField } from '@/lib/api/fields';
import { oneLine } from '@/lib/engine/text/plain';
import { readForm, visitorOf } from '@/lib/server/http/admit';
import { cookiesOf, signInCookie, signOutCookie } from '@/lib/server/http/cookie';
import { limitGuesses } from '@/lib/server/http/rate-limit';
import { checkOrigin } from '@/lib/server/http/request';
import { jsonWithCookies, route } from '@/lib/server/http/respond';
import { admitArrival, arrivalOf, sharedField } from '@/lib/server/http/sign-in';
import { nameKeys } from '@/lib/server/storage/name-keys';
import { accountOf, noteVisit, signIn, signOut } from '@/lib/server/players/sign-in';
import { identify } from '@/lib/server/visitor';

const signInForm = v.object({
  name: v.pipe(textField, v.transform(oneLine)),
  recoveryCode: v.optional(textField),
  link: v.optional(textField),
  shared: sharedField,
});

export const GET = route(async (request: Request) => {
  const visitor = await visitorOf(request);
  const cookie = (await noteVisit(visitor)) ? cookiesOf(request).signIn : undefined;
  const cookies = cookie ? [signInCookie(cookie, false)] : [];
  return jsonWithCookies({ player: await accountOf(visitor) }, 200, cookies);
});

export const POST = route(async (request: Request) => {
  const visitor = await admitArrival(request);
  const { shared, ...credentials } = await readForm(request, signInForm);
  const { arrival, cookiesFor } = arrivalOf(request, visitor, shared);
  // A link is counted apart, so that it still works while someone is guessing at the code.
  const target = credentials.link ?? nameKeys(credentials.name)[0];
  const cookie = await limitGuesses(request, target, () => signIn(credentials, arrival));
  const player = await accountOf(await identify({ signIn: cookie }));
  return jsonWithCookies({ player }, 200, cookiesFor(cookie));
});

/** No limit or ban ever keeps a device from signing out. */
export const DELETE = route(async (request: Request) => {
  checkOrigin(request);
  await signOut(await visitorOf(request));
  return jsonWithCookies({ player: null }, 200, [signOutCookie()]);
});
