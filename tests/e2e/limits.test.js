// The limits on count and rate in docs/limits.md. Those on size and time are tested with frames,
// HTTP, slow readers and the clock.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import net from 'node:net';
import { describe, it } from 'node:test';
import { binary } from '../support/server.js';
import { connect, openSocket } from '../support/socket.js';
import { eventually } from '../support/wait.js';
import { finishRound, move } from './support/play.js';
import { assertInStep, assertRefused, openTable, serve, types } from './support/table.js';

/** Another address on loopback, which stands for another household. */
const NEIGHBOUR = { localAddress: '127.0.0.2' };

const serveLimited = (t, args = []) => serve(t, { args: ['--sync', 'normal', ...args], env: {} });
const times = (count, action) => Promise.all(Array.from({ length: count }, (_, i) => action(i)));

/** Repeats `attempt` until it gives false. That must come after the burst, and no later than due. */
async function assertRate({ burst, perSecond }, attempt) {
  const start = performance.now();
  let allowed = 0;
  while (await attempt()) {
    const earned = Math.ceil(((performance.now() - start) / 1000) * perSecond);
    assert.ok(++allowed <= burst + earned, `${allowed} were allowed`);
  }
  assert.ok(allowed >= burst, `only ${allowed} were allowed`);
}

async function httpAllows(responding, status) {
  const response = await responding;
  if (response.status === status) return true;
  assert.deepEqual([response.status, response.json().code], [429, 'rate_limited']);
  return false;
}

async function socketAllows(client, request) {
  const error = (await client.exchange(request)).find(({ type }) => type === 'error');
  if (error) assert.equal(error.code, 'rate_limited');
  return !error;
}

async function assertTurnedAway(opening) {
  const client = await opening;
  assert.equal(await client.closed(), 1013);
  assert.deepEqual(
    client.received.map(({ code }) => code),
    ['too_many_connections'],
  );
}

async function silentSocket(t, { port }) {
  const socket = net.connect(port, '127.0.0.1');
  t.after(() => socket.destroy());
  await once(socket, 'connect');
  return socket.on('error', () => {}).resume();
}

/** A WebSocket that never answers the server's close. */
async function lingeringSocket(t, server, code) {
  const socket = await silentSocket(t, server);
  socket.write(
    `GET /r/${code}/ws HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
      `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`,
  );
  assert.match(String(await once(socket, 'data')), /^HTTP\/1.1 101/);
}

describe('limits on rate', () => {
  it('closes a socket that floods, after answering its share, while others play', async (t) => {
    const server = await serveLimited(t);
    const { code, players } = await openTable(server);
    const flooder = await openSocket(server, code);
    for (let i = 0; i < 2000; i++) flooder.send({ type: 'ping' });
    assert.equal((await finishRound(players)).over, true);
    assert.equal(await flooder.closed(), 1008);
    assert.equal(flooder.received.pop().code, 'rate_limited');
    assert.deepEqual(new Set(types(flooder.received)), new Set(['pong']));
    assert.ok(flooder.received.length >= 200 && flooder.received.length < 2000);
  });

  it('limits hints and reactions, and lets the game go on', async (t) => {
    const [ana, ben] = (await openTable(await serveLimited(t))).players;
    await move(ana);
    await assertRate({ burst: 20, perSecond: 2 }, () =>
      socketAllows(ana, { type: 'hint', seat: 0 }),
    );
    const clap = { type: 'react', reaction: 'clap' };
    await assertRate({ burst: 5, perSecond: 1 }, () => socketAllows(ana, clap));
    await ben.ask(clap, 'reacted');
    await move(ana);
  });

  it('limits the reactions of a whole room', async (t) => {
    const server = await serveLimited(t);
    const { code } = await server.createRoom();
    const crowd = await times(40, () => connect(server, code));
    const claps = Array(5).fill({ type: 'react', reaction: 'clap' });
    const start = performance.now();
    const answers = await Promise.all(crowd.map((client) => client.exchange(...claps)));
    const earned = Math.ceil((performance.now() - start) / 100);
    const shown = 200 - answers.flat().filter(({ code }) => code === 'rate_limited').length;
    assert.ok(shown >= 30 && shown <= 30 + earned, `${shown} were shown`);
  });

  const lookUp = (server, code, options) => server.request(`api/rooms/${code}`, options);
  const post = (path, json) => (server, options) => server.request(path, { json, ...options });
  const newRoom = (password) => post('api/rooms', { game: 'niya', password });
  const perAddress = [
    ['new rooms', { burst: 100, perSecond: 1 / 30 }, 201, newRoom('right')],
    ['wrong passwords', { burst: 30, perSecond: 1 / 30 }, 403, newRoom('wrong')],
    ['QR codes', { burst: 120, perSecond: 2 }, 200, post('api/qr', { text: 'a link' })],
    [
      "lists of a device's rooms",
      { burst: 120, perSecond: 2 },
      200,
      (s, o) => s.request('api/device/rooms', o),
    ],
    [
      'handover keys',
      { burst: 60, perSecond: 1 / 30 },
      400,
      post('api/device/adopt', { key: 'a guess' }),
    ],
    ['wrong codes', { burst: 120, perSecond: 1 }, 404, (s, o) => lookUp(s, 'ABCDEFGHJKMN', o)],
  ];
  for (const [what, rate, status, attempt] of perAddress) {
    it(`limits ${what} for each address`, async (t) => {
      const server = await serveLimited(t, ['--create-password', 'right']);
      await assertRate(rate, () => httpAllows(attempt(server), status));
      assert.equal((await attempt(server, NEIGHBOUR)).status, status);
    });
  }

  it('counts wrong codes at the page and the socket too', async (t) => {
    const server = await serveLimited(t);
    const guesses = [
      async () => (await server.request('r/ABCDEFGHJKMN')).status,
      () => openSocket(server, 'ABCDEFGHJKMN').catch(({ message }) => Number(message.slice(-3))),
    ];
    let turn = 0;
    await assertRate({ burst: 120, perSecond: 1 }, async () => {
      const status = await guesses[turn++ % 2]();
      assert.ok(status === 404 || status === 429, `${status}`);
      return status === 404;
    });
  });

  it('lets thirty people on one address arrive, play and reload', async (t) => {
    const server = await serveLimited(t);
    await times(30, () => Promise.all([server.createRoom(), server.request('r/ABCDEFGHJKMN')]));
    await times(5, async () => {
      const { code, players } = await openTable(server, { devices: [...'ABCDEF'].map((n) => [n]) });
      await Promise.all(players.map((player) => finishRound([player])));
      const reloaded = await times(6, async (i) => {
        assert.equal((await server.request(`r/${code}`)).status, 200);
        assert.equal((await post('api/qr', { text: code })(server)).status, 200);
        return connect(server, code, { token: players[i].token });
      });
      await assertInStep([...players, ...reloaded]);
      assert.equal(reloaded[0].state.over, true);
    });
  });
});

describe('limits on count', () => {
  it('allows an address 256 sockets, and as many as it likes with --rate-limit off', async (t) => {
    const server = await serveLimited(t);
    const rooms = await times(64, () => server.createRoom());
    const [{ code }] = rooms;
    const greet = (i) => connect(server, rooms[i % rooms.length].code);
    const [first] = await times(256, greet);
    await assertTurnedAway(openSocket(server, code));
    await connect(server, code, NEIGHBOUR);
    await first.close();
    await eventually(() => connect(server, code).catch(() => null));

    await server.restart({ args: ['--rate-limit', 'off'] });
    await times(257, greet);
  });

  it('keeps no place for sockets that were turned away and linger', async (t) => {
    const server = await serveLimited(t, ['--max-connections', '260']);
    const rooms = await times(4, () => server.createRoom());
    const [{ code }] = rooms;
    await times(256, (i) => connect(server, rooms[i % rooms.length].code));
    await times(10, () => lingeringSocket(t, server, code));
    assert.equal(await (await connect(server, code, NEIGHBOUR)).sit('Ana'), 0);
  });

  it('allows an address 512 connections that have not spoken', async (t) => {
    const server = await serveLimited(t);
    const silent = await times(512, () => silentSocket(t, server));
    const extra = await silentSocket(t, server);
    await eventually(() => extra.closed);
    assert.equal(silent.filter(({ closed }) => closed).length, 0);
    assert.equal((await server.request('healthz', NEIGHBOUR)).status, 200);
  });

  it('makes silent connections give way when descriptors run out', async (t) => {
    const server = await serve(t, { binary: 'prlimit', args: ['--nofile=96', binary] });
    const { code, players } = await openTable(server);
    const silent = await times(100, () => silentSocket(t, server));
    await finishRound(players);
    assert.equal((await connect(server, code)).state.over, true);
    await eventually(() => silent.some(({ closed }) => closed));
  });

  it('says so when the server is full, and still answers /healthz', async (t) => {
    const server = await serveLimited(t, ['--max-connections', '3']);
    const { code, players, watcher } = await openTable(server);
    await assertTurnedAway(openSocket(server, code, NEIGHBOUR));
    assert.equal((await server.request('healthz')).status, 200);
    await watcher.close();
    await players[0].sees(({ spectators }) => spectators === 0);
    await eventually(() => connect(server, code).catch(() => null));
  });

  it('limits spectators, but not so that they keep players out', async (t) => {
    const server = await serveLimited(t, ['--max-spectators', '10']);
    const { code, watch_code, players, watcher } = await openTable(server);
    await times(9, () => connect(server, watch_code));
    const hello = { type: 'hello' };
    await assertRefused(
      await openSocket(server, watch_code),
      hello,
      'too_many_spectators',
      watcher,
    );

    assert.equal(await (await connect(server, code)).sit('Cleo'), 2);
    await times(8, () => connect(server, code));
    await assertRefused(await openSocket(server, code), hello, 'too_many_spectators', watcher);
    assert.deepEqual((await connect(server, code, { token: players[0].token })).seats, [0]);
  });

  it('limits stored rooms, over a restart too', async (t) => {
    const server = await serveLimited(t, ['--max-rooms', '2']);
    const [{ code }] = await times(2, () => server.createRoom());
    const assertFull = async () => {
      const response = await server.request('api/rooms', { json: { game: 'niya' } });
      assert.deepEqual([response.status, response.json().code], [503, 'too_many_rooms']);
      await connect(server, code);
    };
    await assertFull();
    await server.restart();
    await assertFull();
  });
});
