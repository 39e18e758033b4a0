// A distant network on loopback.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * Relays TCP to `port`, delaying each direction by `delayMs`. A new connection first pays one round
 * trip, as for a handshake. `bytes` counts what the server has sent.
 */
export async function startRelay(port, delayMs) {
  const sockets = new Set();
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    pass(near, far, performance.now() + 2 * delayMs);
    pass(far, near, 0);
    far.on('data', ({ length }) => (relay.bytes += length));
  });

  function pass(from, to, notBefore) {
    let queue = Promise.resolve();
    const later = (deliver) => {
      const due = Math.max(performance.now(), notBefore) + delayMs;
      const wait = () => new Promise((resolve) => setTimeout(resolve, due - performance.now()));
      queue = queue.then(wait).then(deliver);
    };
    sockets.add(from);
    from.on('data', (data) => later(() => to.write(data)));
    from.on('close', () => later(() => to.destroy()));
    from.on('error', () => {}); // a close follows
  }

  await once(server.listen(0, '127.0.0.1'), 'listening');
  const relay = {
    url: `http://127.0.0.1:${server.address().port}/`,
    bytes: 0,
    /** So that the next visit has to connect anew, as it would on another day. */
    cut: () => sockets.forEach((socket) => socket.destroy()),
    close() {
      relay.cut();
      server.close();
    },
  };
  return relay;
}
