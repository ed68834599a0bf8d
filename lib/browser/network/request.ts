/** Longer than the server allows for verifying a run. */
const TIMEOUT_MS = 150_000;

/** A request that failed, with a message that a player can read. */
export class RequestError extends Error {
  constructor(
    message: string,
    /** Null when there was no answer. */
    readonly status: number | null,
    /** How long the server asked us to stay away. */
    readonly retrySeconds = 0,
  ) {
    super(message);
    this.name = 'RequestError';
  }
}

/** Whether trying again later may help: the server was down, busy or limiting us. */
export function isRetryable(error: unknown): boolean {
  const status = error instanceof RequestError ? error.status : null;
  return status === null || status >= 500 || status === 408 || status === 429;
}

const unreachable = (): never => {
  throw new RequestError('The server cannot be reached', null);
};

export async function request(url: string, init?: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { signal, ...init }).catch(unreachable);
  if (response.ok) return response;
  const { status, headers } = response;
  const body = (await response.json().catch(() => null)) as { error?: { message?: string } } | null;
  const message = body?.error?.message ?? `The server answered ${status}`;
  throw new RequestError(message, status, Number(headers.get('Retry-After')) || 0);
}

export async function requestJson<Answer>(url: string, init?: RequestInit): Promise<Answer> {
  return (await (await request(url, init)).json().catch(unreachable)) as Answer;
}

export function postJson<Answer>(url: string, body: unknown): Promise<Answer> {
  const headers = { 'content-type': 'application/json' };
  return requestJson(url, { method: 'POST', headers, body: JSON.stringify(body) });
}
