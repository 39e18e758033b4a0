// What the real clock drives. The tests wait side by side, for half a minute in all; tests/core
// covers every timer in detail with a fake clock.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import net from 'node:net';
import { describe, it } from 'node:test';
import { connect, openSocket } from '../support/socket.js';
import { eventually, within } from '../support/wait.js';
import { boardOf, finishBoard, move } from './support/play.js';
import { openTable, seatOf, sharedServer } from './support/table.js';
import { listen } from './support/wire.js';

/** A common proxy setting cuts a socket that is quiet for this long. */
const MINUTE = 60_000;

describe('in real time', { concurrency: true }, async () => {
  const server = await sharedServer({ env: {} });

  /** Ben rolls and goes offline, and Ana waits until she may go on without him. */
  async function walkAway() {
    const { code, players } = await openTable(server);
    const [ana, ben] = players;
    await move(ben);
    await ben.close();
    await ana.sees((state) => !seatOf(state, 1).online);
    assert.equal(await ana.refusal({ type: 'skip', seat: 1 }), 'not_skippable');
    await eventually(() => seatOf(ana.state, 1).skippable, 'the grace time', 2 * MINUTE);
    assert.equal(boardOf(ana.state, 1).status, 'pull');
    return { ana, comeBack: () => connect(server, code, { token: ben.token }) };
  }

  it('pings a quiet socket, and keeps it if it answers', async () => {
    const [ana] = (await openTable(server)).players;
    await within(once(ana.socket, 'ping'), 'a ping', MINUTE);
    await move(ana);
  });

  it('drops a socket that does not answer pings', async () => {
    const { code } = await server.createRoom();
    const deaf = await connect(server, code, { autoPong: false });
    await deaf.sit('Ana');
    const watcher = await connect(server, code);
    await eventually(() => !seatOf(watcher.state, 0).online, 'the drop', 2 * MINUTE);
  });

  it('closes a socket that never says hello', async () => {
    const silent = await openSocket(server, (await server.createRoom()).code);
    assert.equal(await silent.closed(), 1008);
  });

  const unfinished = {
    'sends nothing': '',
    'never finishes its headers': 'GET / HTTP/1.1\r\nHost: rollem.test\r\n',
    'has a header that the library cannot read': 'GET / HTTP/1.1\r\nHost: a\r\nX:\r\n\r\n',
    'never sends its body': 'POST /api/rooms HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\n{',
  };
  for (const [fault, text] of Object.entries(unfinished)) {
    it(`hangs up on a connection that ${fault}`, async () => {
      const socket = net.connect(server.port, '127.0.0.1').on('error', () => {});
      const heard = listen(socket);
      socket.write(text);
      await eventually(() => socket.closed, 'the hang-up', MINUTE);
      assert.match(heard(), text ? /^HTTP\/1.1 408 .*did not end within 10 seconds/s : /^$/);
    });
  }

  it('goes on without someone who walked away, who can come back', async () => {
    const { ana, comeBack } = await walkAway();
    await ana.ask({ type: 'skip', seat: 1 });
    assert.deepEqual(
      [boardOf(ana.state, 1).status, seatOf(ana.state, 1).away],
      ['abandoned', true],
    );
    await finishBoard(ana);
    assert.deepEqual(ana.state.winners, [0]);
    assert.equal(boardOf(await ana.ask({ type: 'again' }), 1), undefined);

    const ben = await comeBack();
    const state = await ben.ask({ type: 'resume' });
    assert.deepEqual([seatOf(state, 1).away, boardOf(state, 1).status], [undefined, 'roll']);
  });

  it('lets a computer stand in until its player returns', async () => {
    const { ana, comeBack } = await walkAway();
    assert.equal(seatOf(await ana.ask({ type: 'stand_in', seat: 1 }), 1).stand_in, 'fair');
    assert.equal((await ana.next('pulled')).seat, 1);
    const { stand_in, stood_in } = seatOf((await comeBack()).state, 1);
    assert.deepEqual([stand_in, stood_in], [undefined, true]);
  });

  it('grants a claim after a wait when nobody is there to approve it', async () => {
    const { code, players, watcher } = await openTable(server, { devices: [['Ana']] });
    await players[0].close();
    await watcher.sees((state) => !seatOf(state, 0).online);
    const claimant = await connect(server, code);
    const { claims } = await claimant.ask({ type: 'claim', seat: 0 });
    assert.deepEqual([claims, claimant.seats], [[{ seat: 0, granted_in: 20 }], []]);
    await eventually(() => claimant.seats.length === 1, 'the seat', MINUTE);
    await move(claimant);
  });
});
