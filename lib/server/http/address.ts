import type { IncomingMessage } from 'node:http';
import { trustedProxies } from '../settings';

/** Route handlers cannot see the socket, so `statecade serve` tells them its address in a header. */
export const ADDRESS_HEADER = 'x-statecade-address';

/**
 * Overwrites whatever the client sent under that name. Each proxy adds the address that it heard
 * from to `X-Forwarded-For`, so only as many entries as there are proxies are believed, from the end.
 */
export function stampAddress({ headers, socket }: IncomingMessage): void {
  const forwarded = String(headers['x-forwarded-for'] ?? '').match(/[^,\s]+/g) ?? [];
  const hops = [...forwarded, socket.remoteAddress ?? 'unknown'];
  headers[ADDRESS_HEADER] = hops[Math.max(0, hops.length - 1 - trustedProxies())];
}
