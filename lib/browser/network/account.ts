/** What the browser asks of the server about the player's account. */

import type {
  Claim,
  DeviceLink,
  KeptRunsPage,
  SessionAnswer,
  SignedInDevice,
  Takeover,
} from '@/lib/api/players';
import { postJson, request, requestJson, requestText, withJson } from './request';

const SESSION = '/api/session';
const ACCOUNT = '/api/account';

/** A name with its recovery code, or with the secret of a device link. */
export type Credentials = { readonly name: string; readonly shared: boolean } & (
  { readonly recoveryCode: string } | { readonly link: string }
);

export const postPlayer = (name: string, shared: boolean): Promise<Claim> =>
  postJson('/api/players', { name, shared });

export const postSession = (credentials: Credentials): Promise<SessionAnswer> =>
  postJson(SESSION, credentials);

export const deleteSession = (): Promise<SessionAnswer> =>
  requestJson(SESSION, { method: 'DELETE' });

export const patchName = (name: string): Promise<SessionAnswer> =>
  requestJson(ACCOUNT, withJson('PATCH', { name }));

export async function deletePlayer(name: string): Promise<void> {
  await request(ACCOUNT, withJson('DELETE', { name }));
}

export const fetchExport = (): Promise<string> => requestText(`${ACCOUNT}/export`);

export const postRecoveryCode = (): Promise<Pick<Claim, 'recoveryCode'>> =>
  postJson(`${ACCOUNT}/recovery-code`, {});

interface DeviceList {
  readonly devices: readonly SignedInDevice[];
}

export const fetchDevices = (): Promise<DeviceList> => requestJson(`${ACCOUNT}/devices`);

export const deleteDevice = (id: string): Promise<DeviceList> =>
  requestJson(`${ACCOUNT}/devices/${encodeURIComponent(id)}`, { method: 'DELETE' });

/** `endsAt` is in milliseconds on this device's clock, which may not agree with the server's. */
export async function postDeviceLink(): Promise<{ link: string; endsAt: number }> {
  const response = await request(`${ACCOUNT}/links`, withJson('POST', {}));
  const { link, expiresAt } = (await response.json()) as DeviceLink;
  const serverNow = Date.parse(response.headers.get('Date') ?? '') || Date.now();
  // The header drops the fraction of its second.
  return { link, endsAt: Date.now() + Date.parse(expiresAt) - serverNow - 1000 };
}

export const fetchTakeover = (): Promise<Takeover> => requestJson(`${ACCOUNT}/takeover`);

export const postTakeover = (): Promise<Takeover['totals']> => postJson(`${ACCOUNT}/takeover`, {});

export const fetchBests = (cursor: string | null): Promise<KeptRunsPage> =>
  requestJson(`${ACCOUNT}/bests${cursor ? `?cursor=${encodeURIComponent(cursor)}` : ''}`);

/** Asks a moderator to look at a flagged run. */
export async function disputeFlag(id: string): Promise<void> {
  const reason = 'The player says that this is their own run.';
  await postJson('/api/reports', { kind: 'run', id, reason });
}
