import { Refusal } from '@/lib/engine/refusal';
import { publicUrl, trustedProxies } from '../settings';
import { HttpError } from './respond';

/** What Next gives a handler besides the request. */
export interface Segments<Name extends string> {
  readonly params: Promise<Readonly<Record<Name, string>>>;
}

type HeaderSource = Pick<Headers, 'get'>;

/** What the nearest proxy says that the browser asked for, if proxies are believed. */
const forwarded = (headers: HeaderSource, part: 'Host' | 'Proto'): string | undefined =>
  trustedProxies() > 0 ? headers.get(`X-Forwarded-${part}`)?.split(',')[0]?.trim() : undefined;

const hostOf = (headers: HeaderSource): string | undefined =>
  (forwarded(headers, 'Host') ?? headers.get('Host'))?.trim().toLowerCase();

/** The origin at which whoever sent a request reaches the site. */
export function originOf(headers: HeaderSource): string {
  const scheme = forwarded(headers, 'Proto') === 'https' ? 'https' : 'http';
  const asked = URL.parse(`${scheme}://${hostOf(headers) ?? ''}`)?.origin;
  return publicUrl() ?? asked ?? 'http://localhost';
}

/** Refuses a write from another site's page. Programs that send no `Origin` are let in. */
export function checkOrigin({ headers, url }: Request): void {
  const origin = headers.get('Origin');
  if (origin === null || origin === publicUrl()) return;
  // Hosts alone are compared, because a proxy that ends TLS changes the scheme.
  if (URL.parse(origin)?.host === (hostOf(headers) ?? new URL(url).host)) return;
  throw new HttpError(403, 'cross-origin', 'Writes from another origin are refused');
}

/** A query parameter. An empty one counts as absent. */
export function textParameter({ url }: Request, name: string): string | undefined {
  return new URL(url).searchParams.get(name) || undefined;
}

export function numberParameter(request: Request, name: string): number | undefined {
  const text = textParameter(request, name);
  if (text === undefined) return undefined;
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new Refusal('malformed', `The parameter "${name}" must be a whole number`);
}

/** A parameter that must be one of some words. */
export function choiceParameter<const Choice extends string>(
  request: Request,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const text = textParameter(request, name);
  const choice = choices.find((each) => each === text);
  if (choice === text) return choice;
  const allowed = choices.map((each) => `"${each}"`).join(' or ');
  throw new Refusal('malformed', `The parameter "${name}" must be ${allowed}`);
}

/** For a list whose cursor is a count of the rows before the page. */
export const pagingOf = (request: Request): { limit?: number; cursor?: number } => ({
  limit: numberParameter(request, 'limit'),
  cursor: numberParameter(request, 'cursor'),
});
