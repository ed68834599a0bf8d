import { parseCookie, stringifySetCookie } from 'cookie';
import { DEVICE_COOKIE, isDevice } from '../device';

/** The longest that browsers allow. Each submission starts it afresh. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export function deviceOf({ headers }: Request): string | undefined {
  const value = parseCookie(headers.get('Cookie') ?? '')[DEVICE_COOKIE];
  return value && isDevice(value) ? value : undefined;
}

/** Not `Secure`, because the arcade must work over plain HTTP on a local network. */
export const deviceCookie = (device: string): string =>
  stringifySetCookie({
    name: DEVICE_COOKIE,
    value: device,
    path: '/',
    maxAge: COOKIE_SECONDS,
    httpOnly: true,
    sameSite: 'lax',
  });
