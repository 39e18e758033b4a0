import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { tempFolder } from '../support/server.js';
import { connect } from '../support/socket.js';
import { finishRound } from './support/play.js';
import { openTable, serve, settle } from './support/table.js';

/** Eight of these make every state about 5 kB. */
const LONG_NAME = '👨‍👩‍👧‍👦'.repeat(20);
/** 50 MB: far more than the kernel and the send queue hold together. */
const MOST_STATES = 10_000;
/** About an eighth of what the send queue holds. */
const HEAD_START = 50;

function tlsFlags() {
  const folder = tempFolder();
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -nodes -subj /CN=rollem.test -newkey ed25519'.split(' ');
  execFileSync('openssl', [...request, '-out', cert, '-keyout', key], { stdio: 'pipe' });
  return ['--tls-cert', cert, '--tls-key', key];
}

/** The numbers that `broadcast` has put in the states that a client got. */
function numbersSeen({ received }) {
  const renames = received.filter(({ cause }) => cause?.type === 'rename');
  return renames.map(({ seats }) => parseInt(seats[0].name));
}

const countTo = (last) => Array.from({ length: last }, (_, i) => i + 1);

// How much the kernel takes from the server varies, so readers stall one after another. When the
// first is dropped, the next is therefore deep into the server's own queue.
for (const transport of ['plain', 'TLS']) {
  test(`${transport}: a stalled reader is dropped alone, and one that recovers misses nothing`, async (t) => {
    const flags = transport === 'TLS' ? tlsFlags() : [];
    const server = await serve(t, { args: ['--sync', 'normal', ...flags] });
    const { code, players, watcher } = await openTable(server, {
      devices: [Array(8).fill(LONG_NAME)],
    });
    const [ana] = players;
    const watch = () => connect(server, code, { rejectUnauthorized: false });
    const readers = [watcher, await watch(), await watch()];
    await settle([ana, ...readers]);

    let sent = 0;
    while (ana.state.spectators === readers.length) {
      assert.ok(sent < MOST_STATES, 'the server queues without bound');
      readers[sent / HEAD_START]?.socket.pause();
      await ana.ask({ type: 'rename', seat: 0, name: `${++sent}${LONG_NAME}` });
    }
    assert.deepEqual(numbersSeen(ana), countTo(sent));
    assert.equal((await finishRound((await openTable(server)).players)).over, true);

    for (const { socket } of readers) socket.resume();
    await Promise.allSettled(readers.map((reader) => reader.exchange()));
    const dropped = readers.filter(({ closeCode }) => closeCode);
    assert.equal(dropped.length, readers.length - ana.state.spectators);
    assert.ok(dropped.length < readers.length);
    for (const reader of readers) {
      const seen = numbersSeen(reader);
      assert.deepEqual(seen, countTo(seen.length));
      if (!reader.closeCode) {
        assert.deepEqual(reader.state, ana.state);
      } else {
        // The close frame has to wait behind what was not read, so it may never be sent.
        assert.ok([1008, 1006].includes(reader.closeCode));
        assert.ok(seen.length < sent);
      }
    }
  });
}
