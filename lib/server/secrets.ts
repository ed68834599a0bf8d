/** The secrets that identify devices and players. The database holds only their hashes. */

import { createHash, randomBytes, randomUUID } from 'node:crypto';

/** Each purpose gets an unrelated hash, so that nothing stored can be turned into a cookie. */
function digest(purpose: string, secret: string): string {
  return createHash('sha256').update(`${purpose}\n${secret}`).digest('base64url');
}

export const hashDevice = (cookie: string): string => digest('device', cookie);
export const hashSignIn = (cookie: string): string => digest('sign-in', cookie);
export const hashLink = (link: string): string => digest('link', link);
export const hashKey = (key: string): string => digest('key', key);

/**
 * The cookie for a device that has none. It follows from the submission's key, so a client that
 * never got the first answer is given the same cookie again, though the server does not keep it.
 */
export function newDevice(key: string = randomUUID()): string {
  return digest('cookie', key);
}

/** A sign-in's cookie, or a device link. */
export const newToken = (): string => randomBytes(32).toString('base64url');

/** Whether a cookie's value has the shape of one that this server gives out. */
export const isToken = (value: string): boolean => /^[\w-]{43}$/.test(value);

/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
const CODE_DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

const newCode = (digits: number): string =>
  Array.from(randomBytes(digits), (byte) => CODE_DIGITS[byte % 32]).join('');

/** 100 bits, in groups of four digits. */
export const newRecoveryCode = (): string => newCode(20).replace(/(.{4})(?!$)/g, '$1-');

/** 40 bits: short enough to read from a projector. */
export const newJoinCode = (): string => newCode(8);

/** 30 bits, since a room lasts only hours. */
export const newRoomCode = (): string => newCode(6);

/** A code may be typed in either case, with any spacing, and with O for 0 or I and L for 1. */
export const plainCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');

export const hashRecoveryCode = (typed: string): string => digest('recovery', plainCode(typed));

/** What moderators call a device: the start of its hash, in hex. */
export const deviceId = (hash: string): string =>
  Buffer.from(hash, 'base64url').toString('hex', 0, 6);

/** How the hash of the device with an id begins. */
export const devicePrefix = (id: string): string => Buffer.from(id, 'hex').toString('base64url');

export const DEVICE_ID = /^[0-9a-f]{12}$/;
