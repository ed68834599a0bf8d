/** What the browser asks of the server about cups and days. */

import type { Cup, CupSummary, Day, NewCup } from '@/lib/api/cups';
import { postJson, request, requestJson, withJson } from './request';

const urlOf = (id: string, ...rest: readonly string[]): string =>
  ['/api/cups', ...[id, ...rest].map(encodeURIComponent)].join('/');

/** Today, unless a date is given. */
export const fetchDay = (date = '', cursor = ''): Promise<Day> =>
  requestJson(`/api/daily${date && `/${date}`}?${new URLSearchParams({ cursor })}`);

export const fetchCup = (id: string, code = '', cursor = ''): Promise<Cup> =>
  requestJson(`${urlOf(id)}?${new URLSearchParams({ code, cursor })}`);

export const findCup = (code: string): Promise<CupSummary> =>
  requestJson(`/api/cups?${new URLSearchParams({ code })}`);

export const postCup = (cup: NewCup): Promise<{ id: string; joinCode: string }> =>
  postJson('/api/cups', cup);

export const joinCup = (id: string, joinCode: string): Promise<unknown> =>
  postJson(urlOf(id, 'members'), { joinCode });

export const extendCup = (id: string, closesAt: string): Promise<unknown> =>
  request(urlOf(id), withJson('PATCH', { closesAt }));

export const replaceJoinCode = (id: string): Promise<unknown> =>
  postJson(urlOf(id, 'join-code'), {});

export const cancelCup = (id: string): Promise<unknown> => request(urlOf(id), { method: 'DELETE' });

export const removeMember = (id: string, name: string): Promise<unknown> =>
  request(urlOf(id, 'members', name), { method: 'DELETE' });

export const removeRun = (id: string, run: string): Promise<unknown> =>
  request(urlOf(id, 'runs', run), { method: 'DELETE' });

export const csvAddress = (id: string): string => urlOf(id, 'csv');
