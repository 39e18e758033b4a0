import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { WebSocketServer } from 'ws';
import { openSocket } from '../support/socket.js';
import { within } from '../support/wait.js';
import { startNginx } from './support/proxies.js';
import { createRoom, finishBoard, seat } from './support/round.js';
import { serve } from './support/serve.js';

// Proxies commonly allow 60 s. This is stricter, and quicker to wait for.
const edits = [['proxy_http_version 1.1;', '$& proxy_read_timeout 27s;']];

test('a waiting player stays connected through a proxy that cuts quiet sockets', async (t) => {
  const site = await startNginx(t, await serve(t), { edits });
  const player = await seat(site, await createRoom(site), 'Ana');

  // A server that says nothing shows that the proxy does cut, and when the player's time is up.
  const silent = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  t.after(() => silent.close());
  await once(silent, 'listening');
  const control = await startNginx(t, silent.address(), { edits });
  const { socket } = await openSocket(control, 'ANY', control.options);
  await within(once(socket, 'close'), 'the proxy to cut a quiet socket', 90_000);

  assert.equal(player.closeCode, undefined);
  await finishBoard(player);
});
