// What a server offers to whom: its addresses, its metrics, and the opening of rooms.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, readlinkSync } from 'node:fs';
import { test } from 'node:test';
import { request } from '../support/http.js';
import { eventually } from '../support/wait.js';
import { scanTerminal } from './support/qr.js';
import { createRoom, move, playRound, seat } from './support/round.js';
import { serve, through } from './support/serve.js';

/** The addresses on which the server listens, as the kernel has them. IPv6 stays in hex. */
function listeningOn({ process: { pid } }) {
  const open = readdirSync(`/proc/${pid}/fd`).map((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`));
  const LISTEN = '0A';
  return readdirSync(`/proc/${pid}/net`)
    .filter((table) => /^tcp6?$/.test(table))
    .flatMap((table) => readFileSync(`/proc/${pid}/net/${table}`, 'utf8').split('\n'))
    .map((line) => line.trim().split(/\s+/))
    .filter((fields) => fields[3] === LISTEN && open.includes(`socket:[${fields[9]}]`))
    .map((fields) => fields[1].split(':')[0])
    .map((hex) => (hex.length === 8 ? Buffer.from(hex, 'hex').reverse().join('.') : hex));
}

test('--bind listens only there, and there are no metrics unless asked for', async (t) => {
  for (const address of ['127.0.0.1', '127.0.0.2']) {
    const server = await serve(t, { args: ['--bind', address] });
    assert.deepEqual(listeningOn(server), [address]);
    assert.equal((await server.request('metrics')).status, 404);
  }
});

test('metrics have a loopback port of their own, and count what happens', async (t) => {
  const server = await serve(t, { args: ['--bind', '127.0.0.2', '--metrics-port', '0'] });
  const url = await eventually(() => /metrics are at (\S+)/.exec(server.log())?.[1]);
  assert.deepEqual(listeningOn(server).sort(), ['127.0.0.1', '127.0.0.2']);
  assert.equal((await server.request('metrics')).status, 404);
  assert.equal((await request(new URL('/', url))).status, 404);

  const player = await seat(server, await createRoom(server), 'Ana');
  await move(player);
  await move(player);
  await player.refusal({ type: 'roll', seat: 7 });

  const { text } = await request(url);
  const value = (name) => Number(new RegExp(`^rollem_${name} (\\S+)$`, 'm').exec(text)[1]);
  const counts = ['rooms', 'connections', 'moves_total', 'refusals_total', 'quote_failures_total'];
  assert.deepEqual(counts.map(value), [1, 1, 2, 1, 0]);
  assert.ok(value('commit_seconds_count') >= 2 && value('commit_seconds_sum') > 0, text);
});

test('a password guards the opening of rooms, and nothing else', async (t) => {
  const password = 'grüne Würfel';
  const env = { ROLLEM_CREATE_PASSWORD: password, ROLLEM_LOG_LEVEL: 'debug' };
  const server = await serve(t, { env });
  const open = async (password) =>
    (await server.request('api/rooms', { json: { game: 'rollem', password } })).json();

  assert.equal((await open(undefined)).code, 'password_required');
  for (const wrong of ['grüne', `${password}!`]) {
    assert.equal((await open(wrong)).code, 'wrong_password');
  }
  await playRound(server, (await open(password)).code);
  assert.ok(!server.log().includes('grüne'), server.log());
});

// The server gets a network of its own, so that it has a LAN address but nobody can reach it.
const onHomeNetwork = `unshare --map-root-user --net sh -ec '
  PATH=$PATH:/usr/sbin
  ip link add home0 up type veth peer name home1 && ip link set home1 up
  ip address add 192.168.1.23/24 dev home0
  until ip link show home0 | grep -q "state UP"; do sleep 0.1; done
  exec "$@"' sh`;
const skip = spawnSync('sh', ['-c', `${onHomeNetwork} true`]).status !== 0 && 'no namespaces here';

test('--show-qr prints the LAN address, and a code that scans to it', { skip }, async (t) => {
  const env = { ROLLEM_BIND: '', ROLLEM_SHOW_QR: 'on' };
  const server = await serve(t, { binary: through(onHomeNetwork), env });
  await server.stop();
  const address = `http://192.168.1.23:${server.port}/`;
  assert.ok(server.output().includes(address), server.output());
  assert.equal(scanTerminal(server.output()), address);
});

test('--show-qr on loopback says that --bind keeps phones out', async (t) => {
  const server = await serve(t, { args: ['--show-qr', 'on'] });
  await server.stop();
  assert.match(server.output(), /Only this machine .* --bind/);
});
