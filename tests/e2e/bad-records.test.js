// A record that makes no sense costs only itself, stays as it is, and is reported once.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { connect } from '../support/socket.js';
import { sql } from './support/database.js';
import { finishRound, move } from './support/play.js';
import { agree, openTable, saved, serve } from './support/table.js';

const errorsIn = (server) => server.log().match(/ error .*/g) ?? [];

async function assertSetAside(server, code) {
  for (let visit = 0; visit < 3; visit++) {
    const response = await server.request(`api/rooms/${code}`);
    assert.deepEqual([response.status, response.json().code], [503, 'room_damaged']);
  }
}

async function playRounds(players, count) {
  for (let round = 0; round < count; round++) {
    await finishRound(players);
    await agree(players, { type: 'again' });
  }
}

describe('one bad record', { concurrency: true }, () => {
  const faults = {
    'a journal entry': `UPDATE journal SET entries = replace(entries, '1 {"revision":2', '1 {')`,
    'a snapshot': "UPDATE rooms SET snapshot = 'nonsense' WHERE id = 1",
  };
  for (const [record, statement] of Object.entries(faults)) {
    it(`in ${record} sets one room aside after a crash, and serves the rest`, async (t) => {
      const server = await serve(t);
      const [spoilt, sound] = [await openTable(server), await openTable(server)];
      await move(spoilt.players[0]);
      await move(sound.players[0]);
      const shown = saved(await sound.watcher.sync());
      await server.kill();
      sql(server.data, statement);
      const snapshot = () => sql(server.data, 'SELECT snapshot FROM rooms WHERE id = 1');
      const journal = sql(server.data, 'SELECT entries FROM journal ORDER BY position');
      const before = [snapshot(), journal.match(/(?<=^1 ).*/gm)];

      await server.restart();
      assert.deepEqual(saved((await connect(server, sound.code)).state), shown);
      await assertSetAside(server, spoilt.code);
      assert.equal(errorsIn(server).length, 1);

      await server.restart();
      await assertSetAside(server, spoilt.code);
      await server.stop();
      const kept = sql(server.data, 'SELECT entry FROM set_aside ORDER BY rowid');
      assert.deepEqual([snapshot(), kept.split('\n')], before);
    });
  }

  it('that names no room stops nothing', async (t) => {
    const server = await serve(t);
    const { code } = await openTable(server);
    await server.kill();
    sql(server.data, "INSERT INTO journal (entries) VALUES ('nonsense')");
    await server.restart();
    assert.equal((await connect(server, code)).state.seats.length, 2);
    await server.restart();
    assert.equal(errorsIn(server).length, 1);
  });

  it('among past rounds leaves a full page of the others', async (t) => {
    const server = await serve(t);
    const { code, players } = await openTable(server, { devices: [['Ana']] });
    await playRounds(players, 12);
    await server.stop();
    sql(server.data, "UPDATE rounds SET round = '{}' WHERE number = 9");
    await server.restart();

    const client = await connect(server, code);
    for (let visit = 0; visit < 3; visit++) {
      const { rounds, more } = await client.ask({ type: 'history' }, 'history');
      const numbers = rounds.map(({ round }) => round);
      assert.deepEqual([numbers, more], [[12, 11, 10, 8, 7, 6, 5, 4, 3, 2], true]);
    }
    assert.equal(await client.refusal({ type: 'review', of: 9 }), 'unknown_round');
    assert.equal(errorsIn(server).length, 1);
    await server.stop();
    assert.equal(sql(server.data, 'SELECT round FROM rounds WHERE number = 9'), '{}');
  });

  it('in the record book is summed afresh from the results', async (t) => {
    const server = await serve(t);
    const { code, players, watcher } = await openTable(server, { devices: [['Ana']] });
    await playRounds(players, 33);
    const records = await watcher.ask({ type: 'records' }, 'records');
    await server.stop();
    assert.equal(sql(server.data, "UPDATE record_books SET book = '[' RETURNING game"), 'rollem');
    await server.restart();
    const client = await connect(server, code);
    assert.deepEqual(await client.ask({ type: 'records' }, 'records'), records);
    assert.equal(records.players[0].played, 33);
  });
});
