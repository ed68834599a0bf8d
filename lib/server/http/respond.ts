import { Refusal, type RefusalCode } from '@/lib/engine/refusal';
import { Busy, paceRefusal } from '../pacing';
import { causeOf, Unavailable } from '../storage/faults';

const REFUSAL_STATUS: Readonly<Record<RefusalCode, number>> = {
  malformed: 400,
  'signed-out': 401,
  'wrong-code': 401,
  forbidden: 403,
  sealed: 403,
  unknown: 404,
  version: 409,
  taken: 409,
  'too-large': 413,
  unqualified: 422,
};

const OVER_A_LIMIT = [413, 429];
const SECONDS_BEFORE_RETRY = 5;

/** Refuses a request for its origin or its timing, and not for its content. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly retrySeconds?: number,
  ) {
    super(message);
    this.name = 'HttpError';
  }
}

/** Answers change with every run and with who asks, so none may be cached. */
export function json(body: unknown, status = 200, headers: Record<string, string> = {}): Response {
  return Response.json(body, { status, headers: { 'Cache-Control': 'no-store', ...headers } });
}

/** Like `json`, and sets cookies. Each is a `Set-Cookie` value. */
export function jsonWithCookies(body: unknown, status: number, cookies: string[]): Response {
  const response = json(body, status);
  for (const cookie of cookies) response.headers.append('Set-Cookie', cookie);
  return response;
}

/** A PNG that anyone may keep for a few minutes. */
export function imageAnswer(image: Uint8Array): Response {
  const headers = { 'Content-Type': 'image/png', 'Cache-Control': 'public, max-age=300' };
  return new Response(Buffer.from(image), { headers });
}

/** A download. `name` must need no escaping. */
export function fileAnswer(body: BodyInit, name: string, type: string): Response {
  const headers = {
    'Content-Type': `${type}; charset=utf-8`,
    'Content-Disposition': `attachment; filename="${name}"`,
    'Cache-Control': 'no-store',
  };
  return new Response(body, { headers });
}

/** The cause of a fault of ours goes to the host's log, and never to the client. */
export function toHttpError(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof Refusal) {
    return new HttpError(REFUSAL_STATUS[error.code], error.code, error.message);
  }
  if (error instanceof Busy) return new HttpError(503, 'busy', error.message, SECONDS_BEFORE_RETRY);
  if (error instanceof Unavailable) {
    console.error(`The database failed: ${causeOf(error.cause)}`);
    return new HttpError(503, 'busy', error.message, SECONDS_BEFORE_RETRY);
  }
  console.error(error);
  return new HttpError(500, 'internal', 'The server failed to answer');
}

/** Wraps a route handler, so that whatever it throws is answered as `{error: {code, message}}`. */
export function route<Args extends unknown[]>(
  handler: (...args: Args) => Promise<Response>,
): (...args: Args) => Promise<Response> {
  return async (...args) => {
    try {
      return await handler(...args);
    } catch (error) {
      const { status, code, message, retrySeconds } = toHttpError(error);
      if (OVER_A_LIMIT.includes(status)) await paceRefusal();
      const headers = retrySeconds ? { 'Retry-After': String(retrySeconds) } : undefined;
      return json({ error: { code, message } }, status, headers);
    }
  };
}
