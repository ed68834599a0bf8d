import { DEVICE_COOKIE, isDevice } from '../device';

/** The longest that browsers allow. Each submission starts it afresh. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

const COOKIE = new RegExp(`(?:^|;)\\s*${DEVICE_COOKIE}=([^;\\s]*)`);

export function deviceOf({ headers }: Request): string | undefined {
  const value = COOKIE.exec(headers.get('Cookie') ?? '')?.[1];
  return value && isDevice(value) ? value : undefined;
}

/** Not `Secure`, because the arcade must work over plain HTTP on a local network. */
export function deviceCookie(device: string): string {
  return `${DEVICE_COOKIE}=${device}; Path=/; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Lax`;
}
