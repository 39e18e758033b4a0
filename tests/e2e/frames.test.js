import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { connect } from '../support/socket.js';
import { within } from '../support/wait.js';
import { move } from './support/play.js';
import { openTable, seatOf, sharedServer, types } from './support/table.js';

const syncOfSize = (bytes) => '{"type":"sync"}'.padEnd(bytes);

function sendInPieces(socket, text, size) {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at += size) {
    socket.send(bytes.subarray(at, at + size), { binary: false, fin: false });
  }
  socket.send('', { fin: true });
}

describe('WebSocket frames', async () => {
  const server = await sharedServer();

  it('joins fragments, even those that split a character', async () => {
    const [ana] = (await openTable(server)).players;
    sendInPieces(ana.socket, JSON.stringify({ type: 'rename', seat: 0, name: 'Zoë 👵🏽' }), 1);
    assert.equal(seatOf(await ana.next('state'), 0).name, 'Zoë 👵🏽');
  });

  it('keeps the fragments of two sockets apart, and answers a ping between them', async () => {
    const { players } = await openTable(server);
    for (const { socket } of players) socket.send('{"type":"roll",', { fin: false });
    players[0].socket.ping('still there?');
    const [echo] = await within(once(players[0].socket, 'pong'), 'a pong frame');
    assert.equal(String(echo), 'still there?');
    for (const { socket, seats } of players) socket.send(`"seat":${seats[0]}}`);
    await players[0].sees(({ view }) => view.boards.every(({ rolls }) => rolls === 1));
  });

  it('takes a message of exactly 4 KiB, whole or in pieces', async () => {
    const [ana] = (await openTable(server)).players;
    assert.deepEqual(types(await ana.exchange(syncOfSize(4096))), ['state']);
    sendInPieces(ana.socket, syncOfSize(4096), 100);
    assert.deepEqual(types(await ana.exchange()), ['state']);
  });

  const faults = [
    ['one byte over 4 KiB', 1009, (socket) => socket.send(syncOfSize(4097))],
    ['too much in pieces', 1009, (socket) => sendInPieces(socket, syncOfSize(4097), 100)],
    ['a binary frame', 1003, (socket) => socket.send(Buffer.from('{"type":"sync"}'))],
    ['broken UTF-8', 1007, (socket) => socket.send(Buffer.from([34, 0xff, 34]), { binary: false })],
  ];
  for (const [fault, closeCode, send] of faults) {
    it(`closes with ${closeCode} on ${fault}, and keeps the seat`, async () => {
      const { code, players } = await openTable(server);
      const [ana, ben] = players;
      send(ana.socket);
      assert.equal(await ana.closed(), closeCode);
      if (closeCode === 1009) assert.equal(ana.received.at(-1).code, 'too_large');
      await move(ben);
      assert.deepEqual((await connect(server, code, { token: ana.token })).seats, [0]);
    });
  }

  it('forgets half a message from a socket that vanishes', async () => {
    const { players, watcher } = await openTable(server);
    const { socket } = players[0];
    socket.send('{"type":"leave","seat":0}', { fin: false }, () => socket.terminate());
    const { seats } = await watcher.sees((state) => !seatOf(state, 0)?.online);
    assert.equal(seats.length, 2);
  });
});
