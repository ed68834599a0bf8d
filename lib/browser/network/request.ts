import type { RefusalCode } from '@/lib/engine/refusal';

/** How long a request may go without the start of an answer. */
export const ANSWER_DEADLINE_MS = 8000;
/** For a whole answer, and for a run to be verified: longer than the server allows for that. */
const LONG_DEADLINE_MS = 150_000;

/** The API's codes for a request that is wrong in itself. */
const REFUSALS: readonly RefusalCode[] = [
  'malformed',
  'unknown',
  'version',
  'too-large',
  'forbidden',
  'unqualified',
];

interface Failure {
  readonly status: number;
  /** Absent when the answer is not the API's, as with a proxy's error page. */
  readonly code?: string;
  /** How long the server asked us to stay away. */
  readonly retrySeconds: number;
}

/** A request that failed, with a message that a player can read. */
export class RequestError extends Error {
  override name = 'RequestError';

  constructor(
    message: string,
    /** Absent when there was no answer. */
    readonly answer?: Failure,
  ) {
    super(message);
  }
}

const answerIn = (error: unknown): Failure | undefined =>
  error instanceof RequestError ? error.answer : undefined;

/** The API's code for a failure, if the API gave one. */
export const codeOf = (error: unknown): string | undefined => answerIn(error)?.code;

/** Whether the request needed a sign-in that this device does not have. */
export const isSignedOut = (error: unknown): boolean => codeOf(error) === 'signed-out';

/** Only the arcade's own refusal is final. A proxy's 401 or 404 says nothing about the request. */
export const isRetryable = (error: unknown): boolean =>
  !REFUSALS.some((code) => code === codeOf(error));

/** Whether any other request would fail too just now: the server is out of reach, or limiting us. */
export function affectsAllRequests(error: unknown): boolean {
  const answer = answerIn(error);
  return !answer || answer.status === 429;
}

function noAnswer(error: unknown): never {
  const isLate = error instanceof DOMException && /^(Abort|Timeout)Error$/.test(error.name);
  throw new RequestError(isLate ? 'The server is not answering' : 'The server cannot be reached');
}

export async function request(url: string, init?: RequestInit): Promise<Response> {
  const deadline = new AbortController();
  const giveUp = (): void => deadline.abort();
  const starting = init?.body ? undefined : setTimeout(giveUp, ANSWER_DEADLINE_MS);
  setTimeout(giveUp, LONG_DEADLINE_MS);
  const response = await fetch(url, { ...init, signal: deadline.signal })
    .catch(noAnswer)
    .finally(() => clearTimeout(starting));
  if (response.ok) return response;

  const { status, headers } = response;
  const body = (await response.json().catch(() => null)) as {
    error?: { code?: string; message?: string };
  } | null;
  const { code, message = `The server answered ${status}` } = body?.error ?? {};
  throw new RequestError(message, {
    status,
    code,
    retrySeconds: Number(headers.get('Retry-After')) || 0,
  });
}

export async function requestText(url: string): Promise<string> {
  return (await request(url)).text().catch(noAnswer);
}

export async function requestJson<Answer>(url: string, init?: RequestInit): Promise<Answer> {
  return (await (await request(url, init)).json().catch(noAnswer)) as Answer;
}

export function withJson(method: string, body: unknown): RequestInit {
  return { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
}

export function postJson<Answer>(url: string, body: unknown): Promise<Answer> {
  return requestJson(url, withJson('POST', body));
}
