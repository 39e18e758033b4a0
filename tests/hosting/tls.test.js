import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import tls from 'node:tls';
import { runServer } from '../support/server.js';
import { eventually, within } from '../support/wait.js';
import { makeCertificate } from './support/certificate.js';
import { createRoom, finishBoard, playRound, seat } from './support/round.js';
import { serve, through } from './support/serve.js';

async function serveTls(t) {
  const pair = makeCertificate('first');
  const args = ['--tls-cert', pair.cert, '--tls-key', pair.key];
  const server = await serve(t, { args });
  return { server, args, pair, site: { url: server.url, options: { ca: pair.ca } } };
}

async function certificateName({ port }) {
  const socket = tls.connect({ host: '127.0.0.1', port, rejectUnauthorized: false });
  await within(once(socket, 'secureConnect'), 'a handshake');
  const name = socket.getPeerCertificate().subject.CN;
  socket.destroy();
  return name;
}

/** Sends SIGHUP, and gives what the server logs about it. */
async function reload(server) {
  const before = server.log().length;
  server.process.kill('SIGHUP');
  return eventually(() => /.*certificate.*\n/i.exec(server.log().slice(before))?.[0]);
}

function install(source, target) {
  copyFileSync(source.cert, target.cert);
  copyFileSync(source.key, target.key);
}

test('a round is played over https and wss', async (t) => {
  const { server, args, site } = await serveTls(t);
  assert.match(server.url, /^https:/);
  await playRound(site);
  const health = await runServer({ args: ['health', '--port', `${server.port}`, ...args] });
  assert.equal(health.status, 0, health.stderr);
});

test('SIGHUP loads each renewed certificate, and open sockets play on', async (t) => {
  const { server, pair, site } = await serveTls(t);
  const player = await seat(site, await createRoom(site), 'Ana');
  for (const name of ['second', 'third']) {
    install(makeCertificate(name), pair);
    await reload(server);
    assert.equal(await certificateName(server), name);
  }
  await finishBoard(player);
});

test('SIGHUP keeps the old certificate when the new pair is bad', async (t) => {
  const { server, pair } = await serveTls(t);
  const renewed = makeCertificate('renewed');
  const faults = {
    'a key of another certificate': () => copyFileSync(makeCertificate().key, pair.key),
    'a half-written certificate': () =>
      writeFileSync(pair.cert, readFileSync(pair.cert).subarray(0, 200)),
    'an empty key': () => writeFileSync(pair.key, ''),
    'a missing key': () => rmSync(pair.key),
  };
  for (const [name, spoil] of Object.entries(faults)) {
    await t.test(name, async () => {
      install(renewed, pair);
      spoil();
      assert.match(await reload(server), /warn|error/i);
      assert.equal(await certificateName(server), 'first');
    });
  }
  await t.test('and takes a good pair afterwards', async () => {
    install(renewed, pair);
    await reload(server);
    assert.equal(await certificateName(server), 'renewed');
  });
});

test('SIGHUP without TLS does no harm', async (t) => {
  const server = await serve(t);
  server.process.kill('SIGHUP');
  await playRound(server);
});

test('SIGHUP during start-up does no harm', async (t) => {
  // The shell sends it while the server waits for its key to come through a pipe.
  const { cert, key, ca } = makeCertificate();
  const pipe = `${key}.pipe`;
  execFileSync('mkfifo', [pipe]);
  const feed = `{ kill -HUP $$; cat "${key}"; } >"${pipe}" &`;
  const binary = through(`sh -c '${feed} exec "$@"' sh`);
  const server = await serve(t, { binary, args: ['--tls-cert', cert, '--tls-key', pipe] });
  await playRound({ url: server.url, options: { ca } });
});
