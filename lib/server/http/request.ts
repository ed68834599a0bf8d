import { Refusal } from '@/lib/engine/refusal';
import { trustedProxies } from '../settings';
import { HttpError } from './respond';

/** What Next gives a handler besides the request. */
export interface Segments<Name extends string> {
  readonly params: Promise<Readonly<Record<Name, string>>>;
}

/** Refuses a write from another site's page. Programs that send no `Origin` are let in. */
export function checkOrigin({ headers, url }: Request): void {
  const origin = headers.get('Origin');
  // Hosts alone are compared, because a proxy that ends TLS changes the scheme.
  const forwarded = trustedProxies() > 0 ? headers.get('X-Forwarded-Host')?.split(',')[0] : null;
  const host = (forwarded ?? headers.get('Host'))?.trim().toLowerCase() ?? new URL(url).host;
  if (origin === null || URL.parse(origin)?.host === host) return;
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
