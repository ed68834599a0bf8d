/** What the host sets through the environment. Each is read when needed, never at import. */

import { homedir } from 'node:os';
import path from 'node:path';
import { oneLine } from '@/lib/engine/text/plain';

const DEFAULT_WRITES_PER_MINUTE = 60;
const LONGEST_SITE_NAME = 40;

/** The folder that holds `package.json`, `public` and the build. */
export function packageRoot(): string {
  return process.env.STATECADE_ROOT || process.cwd();
}

export function dataFolder(): string {
  const folder = process.env.STATECADE_DATA || path.join(homedir(), '.local/share/statecade');
  return path.resolve(/* turbopackIgnore: true */ folder);
}

export function databaseFile(): string {
  return path.join(/* turbopackIgnore: true */ dataFolder(), 'statecade.db');
}

function postgresUrl(name: string, otherwise: string): string | undefined {
  const url = process.env[name]?.trim();
  if (!url || /^postgres(ql)?:\/\//.test(url)) return url || undefined;
  throw new Error(`${name} must begin with postgres://, or be unset ${otherwise}`);
}

/** PostgreSQL's address, where that is used instead of the embedded database. */
export const databaseUrl = (): string | undefined =>
  postgresUrl('DATABASE_URL', 'for the embedded database');

/** The same database without a pooler in between, which LISTEN needs. */
export const directDatabaseUrl = (): string | undefined =>
  postgresUrl('DATABASE_DIRECT_URL', 'to use DATABASE_URL') ?? databaseUrl();

/** Where scores are kept, in words that hold no password. */
export function databaseName(): string {
  const url = databaseUrl();
  if (!url) return dataFolder();
  const parts = URL.parse(url);
  return parts ? `PostgreSQL at ${parts.host}${parts.pathname}` : 'PostgreSQL';
}

function count(name: string, fallback: number, meaning: string): number {
  const setting = process.env[name]?.trim();
  if (!setting) return fallback;
  if (/^\d{1,8}$/.test(setting)) return Number(setting);
  throw new Error(`${name} must be a whole number of ${meaning}`);
}

/** Writes a minute for each player. 0 means no limit. */
export function writesPerMinute(): number {
  return count('STATECADE_RATE_LIMIT', DEFAULT_WRITES_PER_MINUTE, 'writes a minute, or 0 for none');
}

/** How many reverse proxies stand between the players and this server. */
export function trustedProxies(): number {
  return count('STATECADE_TRUST_PROXY', 0, 'proxies, such as 1');
}

function isOn(name: string, fallback: 'on' | 'off'): boolean {
  const setting = process.env[name]?.trim() || fallback;
  if (setting === 'on' || setting === 'off') return setting === 'on';
  throw new Error(`${name} must be "on" or "off"`);
}

export const isPublishingOn = (): boolean => isOn('STATECADE_COMMUNITY', 'on');

/** Whether the fair view leaves out guests. */
export const isClaimedOnly = (): boolean => isOn('STATECADE_CLAIMED_ONLY', 'off');

export const isDailyOn = (): boolean => isOn('STATECADE_DAILY', 'on');

export const isEmbeddingOn = (): boolean => isOn('STATECADE_EMBED', 'on');

/** The origin at which players reach the site, if the host has said. */
export function publicUrl(): string | undefined {
  const setting = process.env.STATECADE_PUBLIC_URL?.trim();
  if (!setting) return undefined;
  const url = URL.parse(setting);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Error('The public URL must be an address with no path, such as https://arcade.example');
}

/** For tests: the time at which this process is to think that it began. */
export function clockStart(): number | undefined {
  const setting = process.env.STATECADE_CLOCK?.trim();
  if (!setting) return undefined;
  if (Date.parse(setting) > 0) return Date.parse(setting);
  throw new Error('STATECADE_CLOCK must be a time, such as 2030-01-31T09:00:00Z');
}

export function siteName(): string {
  const name = oneLine(process.env.STATECADE_SITE_NAME ?? '') || 'Statecade';
  if (Array.from(name).length <= LONGEST_SITE_NAME) return name;
  throw new Error(`The site's name must have at most ${LONGEST_SITE_NAME} characters`);
}

/** Throws for a bad setting, so that it stops the server at once rather than fail each request. */
export function checkSettings(): void {
  const readers = [
    databaseUrl,
    directDatabaseUrl,
    writesPerMinute,
    trustedProxies,
    isPublishingOn,
    isClaimedOnly,
    isDailyOn,
    isEmbeddingOn,
    publicUrl,
    clockStart,
    siteName,
  ];
  for (const read of readers) read();
}

/** The folder of the host's own levels, if there is one. */
export function hostLevelsFolder(): string | undefined {
  const folder = process.env.STATECADE_LEVELS;
  return folder ? path.resolve(/* turbopackIgnore: true */ folder) : undefined;
}
