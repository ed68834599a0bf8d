import type { IncomingMessage } from 'node:http';

/** Route handlers cannot see the socket, so `statecade serve` tells them its address in a header. */
export const ADDRESS_HEADER = 'x-statecade-address';

/** Overwrites whatever the client sent under that name. Forwarded headers are never believed. */
export function stampAddress({ headers, socket }: IncomingMessage): void {
  headers[ADDRESS_HEADER] = socket.remoteAddress ?? 'unknown';
}
