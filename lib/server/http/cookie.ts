import { parseCookie, stringifySetCookie } from 'cookie';
import { isToken } from '../secrets';
import type { Cookies } from '../visitor';

const NAMES = { device: 'statecade_device', signIn: 'statecade_session' } as const;

/** The longest that browsers allow. Each submission starts the device's afresh. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export function cookiesOf({ headers }: { headers: Pick<Headers, 'get'> }): Cookies {
  const sent = parseCookie(headers.get('Cookie') ?? '');
  const [device, signIn] = [sent[NAMES.device], sent[NAMES.signIn]].map((value) =>
    value && isToken(value) ? value : undefined,
  );
  return { device, signIn };
}

/** Not `Secure`, because the arcade must work over plain HTTP on a local network. */
const setCookie = (name: string, value: string, maxAge?: number): string =>
  stringifySetCookie({ name, value, path: '/', maxAge, httpOnly: true, sameSite: 'lax' });

export const deviceCookie = (value: string): string =>
  setCookie(NAMES.device, value, COOKIE_SECONDS);

/** On a shared computer it ends when the browser closes. */
export const signInCookie = (value: string, isShared: boolean): string =>
  setCookie(NAMES.signIn, value, isShared ? undefined : COOKIE_SECONDS);

export const signOutCookie = (): string => setCookie(NAMES.signIn, '', 0);
