// What ordinary HTTP clients send and libwebsockets does not handle by itself.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { describe, it } from 'node:test';
import { promisify } from 'node:util';
import { faultyDisk } from '../support/faulty-disk.js';
import { connect } from '../support/socket.js';
import { eventually } from '../support/wait.js';
import { serve, sharedServer, UNLIMITED } from './support/table.js';
import { converse, dial, handshake, head, listen } from './support/wire.js';

const BODY = '{"game":"niya"}';
const post = (headers) => head('POST /api/rooms', headers);
const NEW_ROOM = post({ 'Content-Length': BODY.length }) + BODY;
const CHUNKED = post({ 'Transfer-Encoding': 'chunked' });
const chunk = (text) => `${text.length.toString(16)}\r\n${text}\r\n`;
const statuses = (text) => [...text.matchAll(/HTTP\/1.[01] (\d+) /g)].map(([, n]) => Number(n));
const bodyOf = (text) => JSON.parse(text.slice(text.lastIndexOf('\r\n\r\n')));

describe('HTTP clients', async () => {
  const server = await sharedServer();

  const ways = {
    'offers HTTP/2': ['--http2'],
    'sends chunks': ['--header', 'Transfer-Encoding: chunked'],
    'waits for 100 Continue': ['--header', 'Expect: 100-continue', '--expect100-timeout', '60'],
    'sends headers with no value': ['--header', 'X-Empty;', '--header', 'Accept;'],
  };
  for (const [way, flags] of Object.entries(ways)) {
    it(`opens a room for a curl that ${way}`, async () => {
      const common = ['--silent', '--noproxy', '*', '--data', BODY, `${server.url}api/rooms`];
      const { stdout } = await promisify(execFile)('curl', [...flags, ...common]);
      assert.equal((await connect(server, JSON.parse(stdout).code)).state.game, 'niya');
    });
  }

  it('keeps a connection open after ignoring its offer of HTTP/2', async (t) => {
    const offer = head('GET /healthz', { Connection: 'Upgrade', Upgrade: 'h2c' });
    const last = head('GET /healthz', { Connection: 'close' });
    assert.deepEqual(statuses(await converse(t, server, offer + last)), [200, 200]);
  });

  it('takes 4 KiB in chunks and no more, and names bad chunks', async (t) => {
    const send = async (body) => {
      const socket = await dial(t, server);
      const heard = listen(socket);
      socket.write(CHUNKED + body);
      await eventually(() => heard().endsWith('}'), 'an answer');
      return [...statuses(heard()), bodyOf(heard()).message];
    };
    const ofSize = (bytes) => [...BODY.padEnd(bytes), ''].map(chunk).join('');
    assert.deepEqual(await send(ofSize(4096)), [201, undefined]);
    assert.deepEqual(await send(ofSize(4097)), [413, 'A body can be 4,096 bytes at most.']);
    assert.deepEqual(await send(BODY), [400, "The body's chunks are invalid."]);
  });

  it('refuses a body whose length is in doubt, and does not invite one that is too large', async (t) => {
    const faults = [
      [{ 'Transfer-Encoding': 'chunked', 'Content-Length': 1 }, 411],
      [{ 'Transfer-Encoding': 'gzip, chunked' }, 411],
      [{ Expect: '100-continue', 'Content-Length': 4097 }, 413],
    ];
    for (const [headers, status] of faults) {
      const socket = await dial(t, server);
      const heard = listen(socket);
      socket.write(post(headers));
      assert.deepEqual(statuses(await eventually(heard)), [status]);
    }
  });

  it('survives a body in a pipeline, and whatever follows a body', async (t) => {
    const get = head('GET /healthz');
    for (const request of [NEW_ROOM, CHUNKED + chunk(BODY) + chunk('')]) {
      assert.deepEqual(statuses(await converse(t, server, get + request)), [200, 400]);
      assert.deepEqual(statuses(await converse(t, server, request + get)), [201]);
    }
  });

  it('says what is wrong with a handshake', async (t) => {
    const { code } = await server.createRoom();
    const faults = [
      [{ Connection: undefined }, 426, /Connection/],
      [{ Connection: 'keep-alive' }, 426, /Connection/],
      [{ 'Sec-WebSocket-Key': undefined }, 400, /Sec-WebSocket-Key/],
      [{ 'Sec-WebSocket-Protocol': 'chat, json' }, 400, /subprotocol/],
    ];
    for (const [headers, status, cause] of faults) {
      const answer = await converse(t, server, handshake(code, headers));
      assert.deepEqual(statuses(answer), [status]);
      assert.match(bodyOf(answer).message, cause);
    }
    const headers = { Connection: 'keep-alive, Upgrade', 'Sec-WebSocket-Protocol': 'chat, rollem' };
    const socket = await dial(t, server);
    socket.write(handshake(code, headers));
    assert.deepEqual(statuses(await eventually(listen(socket))), [101]);
  });
});

describe('rooms that are opened together', () => {
  async function commitsOf(server) {
    const [url] = await eventually(() => /http:\S+\/metrics/.exec(server.log()));
    return Number(/commit_seconds_count (\d+)/.exec(await (await fetch(url)).text())[1]);
  }

  it('share a commit, and are saved before they are announced', async (t) => {
    const disk = faultyDisk();
    const env = { ...UNLIMITED, ...disk.env };
    const server = await serve(t, { args: ['--metrics-port', '0'], env });
    const sockets = await Promise.all(Array.from({ length: 90 }, () => dial(t, server)));
    const before = await commitsOf(server);

    server.process.kill('SIGSTOP');
    await Promise.all(sockets.map((socket) => new Promise((sent) => socket.write(NEW_ROOM, sent))));
    for (const impatient of sockets.splice(80)) impatient.resetAndDestroy();
    server.process.kill('SIGCONT');
    const answers = sockets.map(listen);
    await eventually(() => sockets.every(({ closed }) => closed), 'the answers');
    const commits = (await commitsOf(server)) - before;
    assert.ok(commits <= 5, `${commits} commits`);

    disk.failSyncs();
    const refused = await converse(t, server, NEW_ROOM);
    assert.deepEqual([...statuses(refused), bodyOf(refused).code], [503, 'storage_failed']);
    disk.failSyncs(0);

    await server.kill();
    await server.restart();
    for (const heard of answers) {
      assert.equal((await server.request(`api/rooms/${bodyOf(heard()).code}`)).status, 200);
    }
  });
});
