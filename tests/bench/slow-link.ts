/** A slow network in front of the server. Unlike DevTools' throttling, it slows the service worker too. */

import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface Link {
  readonly name: string;
  readonly downMbps: number;
  readonly upMbps: number;
  readonly roundTripMs: number;
}

export const LINKS: readonly Link[] = [
  { name: 'fast 4G', downMbps: 9, upMbps: 1.5, roundTripMs: 60 },
  { name: 'slow 4G', downMbps: 1.6, upMbps: 0.75, roundTripMs: 150 },
];

const PACKET_BYTES = 1460;

/** What one connection has yet to send. Null closes it. */
interface Queue {
  readonly to: Socket;
  readonly packets: (Buffer | null)[];
}

/** One direction of a link. Connections share its rate by taking turns, a packet each. */
function direction(mbps: number, delayMs: number) {
  const bytesPerMs = mbps * 125;
  const waiting = new Set<Queue>();
  let freeAt = 0;
  function pump(): void {
    for (const queue of waiting) {
      if (freeAt > performance.now()) break;
      const packet = queue.packets.shift();
      waiting.delete(queue);
      if (queue.packets.length > 0) waiting.add(queue);
      freeAt += (packet?.length ?? 0) / bytesPerMs;
      setTimeout(() => (packet ? queue.to.write(packet) : queue.to.end()), delayMs);
    }
    if (waiting.size > 0) setTimeout(pump, 1);
  }
  return (from: Socket, to: Socket): void => {
    const queue: Queue = { to, packets: [] };
    function send(packet: Buffer | null): void {
      if (waiting.size === 0) {
        freeAt = Math.max(freeAt, performance.now());
        setImmediate(pump);
      }
      queue.packets.push(packet);
      waiting.add(queue);
    }
    from.on('data', (data: Buffer) => {
      for (let at = 0; at < data.length; at += PACKET_BYTES)
        send(data.subarray(at, at + PACKET_BYTES));
    });
    from.on('close', () => send(null));
    to.on('close', () => waiting.delete(queue));
  };
}

/** Gives an address at which the server is reached over `link`. A new connection costs a round trip. */
export async function behind(link: Link, serverUrl: string) {
  const { hostname, port } = new URL(serverUrl);
  const down = direction(link.downMbps, link.roundTripMs / 2);
  const up = direction(link.upMbps, link.roundTripMs / 2);
  const sockets: Socket[] = [];
  const proxy = createServer({ noDelay: true }, (browser) => {
    const server = connect({ host: hostname, port: Number(port), noDelay: true });
    for (const socket of [browser, server]) sockets.push(socket.on('error', () => undefined));
    down(server, browser);
    setTimeout(up, link.roundTripMs, browser, server);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    close(): void {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
