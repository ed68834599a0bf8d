/** What the two routes that sign a device in have in common. */

import * as v from 'valibot';
import type { Arrival } from '../players/sign-in';
import { hashDevice, newDevice } from '../secrets';
import { checkNotBanned, type Visitor } from '../visitor';
import { visitorOf } from './admit';
import { cookiesOf, deviceCookie, signInCookie } from './cookie';
import { countWrite } from './rate-limit';
import { checkOrigin } from './request';

export const sharedField = v.optional(v.boolean('must be true or false'), false);

/** Unlike `admitWrite`, it lets the next person sign in where a banned player has not signed out. */
export async function admitArrival(request: Request): Promise<Visitor> {
  checkOrigin(request);
  await countWrite(request, cookiesOf(request).device);
  const visitor = await visitorOf(request);
  await checkNotBanned({ ...visitor, player: undefined });
  return visitor;
}

/** `cookiesFor` gives the `Set-Cookie` values for a new sign-in. A device that has no cookie gets one too. */
export function arrivalOf(
  request: Request,
  visitor: Visitor,
  shared: boolean,
): { arrival: Arrival; cookiesFor(signIn: string): string[] } {
  const cookie = cookiesOf(request).device ?? newDevice();
  const userAgent = request.headers.get('User-Agent') ?? '';
  return {
    arrival: { ...visitor, device: hashDevice(cookie), userAgent, shared },
    cookiesFor: (signIn) => [signInCookie(signIn, shared), deviceCookie(cookie)],
  };
}
