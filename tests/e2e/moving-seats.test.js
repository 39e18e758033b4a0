import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { connect } from '../support/socket.js';
import { boardOf, move, place } from './support/play.js';
import { assertRefused, openTable, seatOf, settle, sharedServer, types } from './support/table.js';

describe('moving a seat to another device', async () => {
  const server = await sharedServer();

  /** Ben has a point, has lost his token, and asks for his seat from a new browser. */
  async function openClaim() {
    const table = await openTable(server, { game: 'niya' });
    const [ana, ben] = table.players;
    await place(table.players);
    await ana.ask({ type: 'resign', seat: 0 });
    await ben.close();
    await ana.sees((state) => !seatOf(state, 1).online);
    const claimant = await connect(server, table.code);
    const answers = await claimant.exchange({ type: 'claim', seat: 1 });
    assert.deepEqual(types(answers), ['welcome', 'state']);
    assert.deepEqual(
      [claimant.seats, claimant.state.claims],
      [[], [{ seat: 1, granted_in: null }]],
    );
    await settle([ana]);
    return { ...table, ana, ben, claimant };
  }

  it('carries the seat and its roll over by a key that works once', async () => {
    const { code, players, watcher } = await openTable(server);
    const [phone, ben] = players;
    const { board } = await move(phone);
    const replaced = await phone.ask({ type: 'offer', seat: 0 }, 'offer');
    const { key } = await phone.ask({ type: 'offer', seat: 0 }, 'offer');
    const laptop = await connect(server, code);
    await assertRefused(laptop, { type: 'redeem', key: replaced.key }, 'bad_key', watcher);
    await laptop.ask({ type: 'redeem', key });
    await settle(players);
    assert.deepEqual([laptop.seats, phone.seats], [[0], []]);
    assert.deepEqual(boardOf(laptop.state, 0), board);
    assert.ok(!JSON.stringify(ben.received).includes(key));

    await assertRefused(ben, { type: 'redeem', key }, 'bad_key', watcher);
    const pull = { type: 'pull', seat: 0, pins: board.moves[0] };
    await assertRefused(phone, pull, 'not_seated', watcher);
    await laptop.ask(pull, 'pulled');
    assert.deepEqual((await connect(server, code, { token: laptop.token })).seats, [0]);
    assert.deepEqual((await connect(server, code, { token: phone.token })).seats, []);
  });

  it('opens a waiting board when its seat gets a device of its own', async () => {
    const { code, players } = await openTable(server, { devices: [['Ana', 'Ben']] });
    const { key } = await players[0].ask({ type: 'offer', seat: 1 }, 'offer');
    const state = await (await connect(server, code)).ask({ type: 'redeem', key });
    assert.deepEqual([boardOf(state, 0).status, boardOf(state, 1).status], ['roll', 'roll']);
  });

  it('grants a claim that another player approves, with its score, and revokes the token', async () => {
    const { code, ana, ben, claimant, watcher } = await openClaim();
    await assertRefused(claimant, { type: 'approve', seat: 1 }, 'not_seated', watcher);
    const state = await ana.ask({ type: 'approve', seat: 1 });
    await settle([claimant]);
    assert.deepEqual([claimant.seats, state.claims], [[1], undefined]);
    const { name, score, online } = seatOf(state, 1);
    assert.deepEqual([name, score, online], ['Ben', 1, true]);
    assert.deepEqual((await connect(server, code, { token: ben.token })).seats, []);
    assert.deepEqual((await connect(server, code, { token: claimant.token })).seats, [1]);
  });

  const endings = {
    'is denied': ({ ana }) => ana.ask({ type: 'deny', seat: 1 }),
    'is withdrawn': ({ claimant }) => claimant.ask({ type: 'deny', seat: 1 }),
    'loses its claimant': ({ claimant }) => claimant.close(),
    'meets the returning owner': ({ code, ben }) => connect(server, code, { token: ben.token }),
  };
  for (const [how, end] of Object.entries(endings)) {
    it(`leaves the seat with its owner when a claim ${how}`, async () => {
      const table = await openClaim();
      await end(table);
      await table.ana.sees(({ claims }) => !claims);
      await assertRefused(table.ana, { type: 'approve', seat: 1 }, 'nothing_asked');
      assert.deepEqual((await connect(server, table.code, { token: table.ben.token })).seats, [1]);
    });
  }

  it("lets nobody slip a claim in behind another's", async () => {
    const { code, watcher } = await openClaim();
    await assertRefused(await connect(server, code), { type: 'claim', seat: 1 }, 'busy', watcher);
  });

  it('takes no seat from someone who is there', async () => {
    const { code, players, watcher } = await openTable(server);
    const stranger = await connect(server, code);
    await assertRefused(stranger, { type: 'claim', seat: 0 }, 'seat_online', watcher);
    await assertRefused(stranger, { type: 'redeem', key: 'a guess' }, 'bad_key', watcher);
    await assertRefused(players[0], { type: 'offer', seat: 1 }, 'not_your_seat', watcher);
    await assertRefused(players[0], { type: 'skip', seat: 1 }, 'not_skippable', watcher);
    await assertRefused(players[0], { type: 'stand_in', seat: 1 }, 'not_skippable', watcher);
  });
});
