import * as v from 'valibot';
import { textField } from '@/lib/api/fields';
import { admitPlayer, readForm, visitorOf } from '@/lib/server/http/admit';
import { signOutCookie } from '@/lib/server/http/cookie';
import { json, jsonWithCookies, route } from '@/lib/server/http/respond';
import { deleteAccount, rename } from '@/lib/server/players/account';
import { accountOf } from '@/lib/server/players/sign-in';

const nameForm = v.object({ name: textField });

export const PATCH = route(async (request: Request) => {
  const visitor = await admitPlayer(request);
  await rename(visitor, (await readForm(request, nameForm)).name);
  return json({ player: await accountOf(await visitorOf(request)) });
});

export const DELETE = route(async (request: Request) => {
  const visitor = await admitPlayer(request);
  await deleteAccount(visitor, (await readForm(request, nameForm)).name);
  return jsonWithCookies({ player: null }, 200, [signOutCookie()]);
});
