/** What the browser asks of the server about reports and moderation. */

import type { Action, ActionAnswer, Case, LogPage, Queues, Subject } from '@/lib/api/moderation';
import { postJson, requestJson } from './request';

export const postReport = (subject: Subject, reason: string): Promise<Subject> =>
  postJson('/api/reports', { ...subject, reason });

export const fetchQueues = (): Promise<Queues> => requestJson('/api/admin/queues');

export const fetchCases = (search: string): Promise<{ cases: readonly Case[] }> =>
  requestJson(`/api/admin/cases?${new URLSearchParams({ search })}`);

export const fetchLog = (cursor: string): Promise<LogPage> =>
  requestJson(`/api/admin/log?${new URLSearchParams({ cursor })}`);

export const postAction = (action: Action): Promise<ActionAnswer> =>
  postJson('/api/admin/actions', action);
