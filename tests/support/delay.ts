import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A way to a server on which every round trip takes `ms` longer, and which can be cut. */
export async function delayedPath(url: string, ms: number) {
  const sockets = new Set();
  let isCut = false;
  const server = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay());
      from.on('data', (data) => setTimeout(() => to.write(data), ms / 2));
      from.on('close', () => setTimeout(() => to.destroy(), ms / 2));
      from.on('error', () => {});
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    cut,
    mend: () => void (isCut = false),
    close: () => (cut(), void server.close()),
  };
}
