/** A device is identified by a random secret in a cookie. A player is a device and a name. */

import { createHash, randomUUID } from 'node:crypto';

export const DEVICE_COOKIE = 'statecade_device';

/** Each purpose gets an unrelated hash, so that nothing stored can be turned into a cookie. */
function digest(purpose: string, secret: string): string {
  return createHash('sha256').update(`${purpose}\n${secret}`).digest('base64url');
}

export const hashDevice = (device: string): string => digest('device', device);

export const hashKey = (key: string): string => digest('key', key);

/**
 * The cookie for a device that has none. It follows from the submission's key, so a client that
 * never got the first answer is given the same cookie again, though the server does not keep it.
 */
export function newDevice(key: string = randomUUID()): string {
  return digest('cookie', key);
}

/** Whether a cookie's value has the shape of one that this server gives out. */
export const isDevice = (value: string): boolean => /^[\w-]{43}$/.test(value);
