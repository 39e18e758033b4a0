// Dates follow the real clock and deadlines a monotonic one, and no clock deletes a room in use.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { preload } from '../support/faults.js';
import { connect } from '../support/socket.js';
import { eventually } from '../support/wait.js';
import { finishRound } from './support/play.js';
import { UNLIMITED, openTable, serve } from './support/table.js';

const DAY = 86_400;

async function serveWithClock(t, error = 0) {
  const clock = preload('faulty_clock');
  clock.set('error', error);
  return { clock, server: await serve(t, { env: { ...UNLIMITED, ...clock.env } }) };
}

const statusOf = async (server, code) => (await server.request(`api/rooms/${code}`)).status;

/** A start looks for idle rooms before it reads a request. */
async function assertKept(server, code) {
  await server.restart();
  await server.request('healthz');
  assert.equal(await statusOf(server, code), 200);
}

async function lastEnding(client) {
  return (await client.ask({ type: 'history' }, 'history')).rounds[0].ended_at;
}

const assertNear = (date, wanted) => assert.ok(Math.abs(date - wanted) < 600_000, `${date}`);

describe('a clock that cannot be trusted', { concurrency: true }, () => {
  it('keeps a room played after a start 400 days behind, and dates it right', async (t) => {
    const { clock, server } = await serveWithClock(t, -400 * DAY);
    const { code, players, watcher } = await openTable(server);
    clock.set('error', 0);
    await finishRound(players);
    const endedAt = await lastEnding(watcher);
    await assertKept(server, code);
    assertNear(endedAt, Date.now());
  });

  it('keeps every room through a start 366 days ahead', async (t) => {
    const { clock, server } = await serveWithClock(t);
    const { code } = await openTable(server);
    const unused = await server.createRoom();
    await server.stop();
    clock.set('error', 366 * DAY);
    await assertKept(server, code);
    clock.set('error', 0);
    await assertKept(server, unused.code);
  });

  it('moves no deadline when it is set', async (t) => {
    const { clock, server } = await serveWithClock(t);
    const { code, players } = await openTable(server);
    const { key } = await players[0].ask({ type: 'offer', seat: 0 }, 'offer');
    clock.set('error', 30 * DAY);
    const phone = await connect(server, code);
    assert.deepEqual((await phone.ask({ type: 'redeem', key }, 'welcome')).seats, [0]);
  });

  it('lets deadlines pass while the machine sleeps, but ages no room', async (t) => {
    const { clock, server } = await serveWithClock(t);
    const { code, players } = await openTable(server, { devices: [['Ana']] });
    const { key } = await players[0].ask({ type: 'offer', seat: 0 }, 'offer');
    const other = await openTable(server);
    await server.restart();

    clock.set('asleep', 400 * DAY);
    const ana = await connect(server, code, { token: players[0].token });
    assert.equal(await ana.refusal({ type: 'redeem', key }), 'bad_key');
    await finishRound([ana]);
    assertNear(await lastEnding(ana), Date.now() + 400 * DAY * 1000);
    await assertKept(server, other.code);
  });

  it('still deletes a room that nobody visits while servers run', async (t) => {
    const { clock, server } = await serveWithClock(t);
    const { code } = await openTable(server);
    await server.restart();
    clock.set('awake', 200 * DAY);
    await server.restart();
    assert.doesNotMatch(server.log(), /deleted/);
    clock.set('awake', 366 * DAY);
    await eventually(() => /deleted 1 idle/.test(server.log()), 'the deletion');
    assert.equal(await statusOf(server, code), 404);
  });
});
