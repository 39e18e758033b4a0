// The step from format 1, which derives results from the stored rounds.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { binary, tempFolder } from '../support/server.js';
import { connect } from '../support/socket.js';
import { sql } from './support/database.js';
import { serve } from './support/table.js';

const read = (name) =>
  readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url), 'utf8');
const rooms = JSON.parse(read('rooms.json'));

function releasedData(more = '') {
  const data = tempFolder();
  sql(data, `${read('rollem.sql')}${more}`);
  return data;
}

test('old rounds get results that add up to the scores, and no date', async (t) => {
  const server = await serve(t, { data: releasedData() });
  let points = 0;
  for (const { watch_code, history } of Object.values(rooms)) {
    const watcher = await connect(server, watch_code);
    const { rounds } = await watcher.ask({ type: 'history' }, 'history');
    assert.ok(rounds.every((round) => !('ended_at' in round)));
    for (const game of ['rollem', 'niya']) {
      const { players, ...book } = await watcher.ask({ type: 'records', game }, 'records');
      assert.equal(book.rounds, history.filter((round) => round.game === game).length);
      for (const { seat, scores } of watcher.state.seats) {
        assert.equal(players.find((player) => player.seat === seat).won, scores[game]);
        points += scores[game];
      }
    }
  }
  await server.stop();
  assert.ok(points > 0);
  assert.ok(Number(sql(server.data, 'SELECT sum(score) FROM results')) >= points);
});

test('a kill in the middle loses nothing, and a bad round stops nothing', async (t) => {
  const data = releasedData(`
    WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 2000)
    INSERT INTO rounds SELECT 1, 1000 + n, round FROM copies, rounds WHERE room_id = 1 AND number = 1;
    INSERT INTO rounds VALUES (1, 999, 'nonsense');`);
  const stored = () => sql(data, 'SELECT count(*), sum(length(round)) FROM rounds');
  const before = stored();

  const flags = ['--data', data, '--port', '0', '--bind', '127.0.0.1', '--quotes-url', 'off'];
  const first = spawn(binary, flags, { stdio: ['ignore', 'ignore', 'pipe'] });
  t.after(() => first.kill('SIGKILL'));
  first.stderr.on('data', (text) => /0 of \d+ rounds done/.test(text) && first.kill('SIGKILL'));
  assert.equal((await once(first, 'close'))[1], 'SIGKILL');

  const server = await serve(t, { data });
  const watcher = await connect(server, rooms.dice.watch_code);
  const book = await watcher.ask({ type: 'records', game: 'rollem' }, 'records');
  assert.equal(book.rounds, 2000 + rooms.dice.history.length);
  await server.stop();
  assert.equal(stored(), before);
  assert.equal(sql(data, 'PRAGMA integrity_check'), 'ok');
});
