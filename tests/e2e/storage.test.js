import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { runServer } from '../support/server.js';
import { connect } from '../support/socket.js';
import { eventually } from '../support/wait.js';
import { databaseIn, sql } from './support/database.js';
import { finishRound, move, place } from './support/play.js';
import { assertInStep, assertRefused, openTable, saved, serve } from './support/table.js';

const PAGE = 4096;

/** A limit on file size makes every write of the running server fail, as on a full disk. */
function setDiskFull(server, full) {
  execFileSync('prlimit', [`--pid=${server.process.pid}`, `--fsize=${full ? 0 : 'unlimited'}:`]);
}

const health = async (server) => (await server.request('healthz')).status;

function filesIn(folder) {
  const names = readdirSync(folder).filter((name) => name.startsWith('rollem.db'));
  return Object.fromEntries(
    names.map((name) => [name, readFileSync(join(folder, name), 'latin1')]),
  );
}

describe('a full disk', () => {
  it('refuses every change, fails /healthz, and recovers by itself', async (t) => {
    const server = await serve(t);
    const dice = await openTable(server);
    const tiles = await openTable(server, { game: 'niya' });
    const [ana, ben] = dice.players;
    const { board } = await move(ana);
    assert.equal(await health(server), 200);

    setDiskFull(server, true);
    const changes = [
      { type: 'pull', seat: 0, pins: board.moves[0] },
      { type: 'sit', name: 'Cleo' },
      { type: 'rename', seat: 0, name: 'Ann' },
      { type: 'leave', seat: 0 },
      { type: 'hint', seat: 0 },
    ];
    for (const change of changes) await assertRefused(ana, change, 'storage_failed', dice.watcher);
    await assertRefused(ben, { type: 'roll', seat: 1 }, 'storage_failed', dice.watcher);
    const token = { type: 'place', seat: 0, cell: 0 };
    await assertRefused(tiles.players[0], token, 'storage_failed', tiles.watcher);
    const creation = await server.request('api/rooms', { json: { game: 'niya' } });
    assert.deepEqual([creation.status, creation.json().code], [503, 'storage_failed']);
    assert.equal(await health(server), 503);
    assert.deepEqual((await connect(server, dice.code, { token: ana.token })).seats, [0]);

    setDiskFull(server, false);
    await eventually(async () => (await health(server)) === 200);
    await finishRound(dice.players);
    await place(tiles.players);
    await assertInStep(dice.everyone);
    await assertInStep(tiles.everyone);

    await server.kill();
    await server.restart();
    for (const { code, watcher } of [dice, tiles]) {
      assert.deepEqual(saved((await connect(server, code)).state), saved(watcher.state));
    }
  });

  it('does not let a refused move surface after a restart', async (t) => {
    const server = await serve(t);
    const { code, players, watcher } = await openTable(server);
    await move(players[0]);
    setDiskFull(server, true);
    await assertRefused(players[1], { type: 'roll', seat: 1 }, 'storage_failed', watcher);
    await server.kill();
    await server.restart();
    assert.deepEqual(saved((await connect(server, code)).state), saved(watcher.state));
  });
});

describe('a database that cannot be used', () => {
  function overwrite(folder, start, end) {
    writeFileSync(databaseIn(folder), readFileSync(databaseIn(folder)).fill('?', start, end));
  }

  function replaceWithForeign(folder) {
    rmSync(databaseIn(folder));
    sql(folder, 'CREATE TABLE recipes (name TEXT)');
  }

  const faults = [
    ['has lost its header', /damaged|not a/, (folder) => overwrite(folder, 0, 100)],
    ['has a ruined page', /damaged/, (folder) => overwrite(folder, PAGE, 2 * PAGE)],
    ['was cut short', /damaged/, (folder) => truncateSync(databaseIn(folder), 2.5 * PAGE)],
    ['is from a newer version', /newer/, (folder) => sql(folder, 'PRAGMA user_version = 999')],
    ["is another program's", /not a rollem database/, replaceWithForeign],
  ];
  for (const [fault, message, cause] of faults) {
    it(`stops start-up and is left untouched if it ${fault}`, async (t) => {
      const server = await serve(t);
      await finishRound((await openTable(server)).players);
      await server.stop();
      cause(server.data);
      const before = filesIn(server.data);

      const { status, stdout, stderr } = await runServer({ data: server.data });
      assert.deepEqual([status, stdout], [1, '']);
      assert.match(stderr, message);
      assert.ok(filesIn(server.data)['rollem.db'] === before['rollem.db'], 'the file was changed');
    });
  }

  it('stops a second server, and the first plays on', async (t) => {
    const server = await serve(t);
    const { players } = await openTable(server);
    const before = filesIn(server.data);
    const { status, stderr } = await runServer({ data: server.data });
    assert.equal(status, 1);
    assert.match(stderr, /another/);
    assert.ok(filesIn(server.data)['rollem.db'] === before['rollem.db'], 'the file was changed');
    assert.equal((await finishRound(players)).over, true);
  });
});

describe('secrets', () => {
  it('stay out of the log, and tokens and keys out of the database', async (t) => {
    const server = await serve(t, { args: ['--log-level', 'debug'] });
    const { code, watch_code, players } = await openTable(server);
    const { key } = await players[0].ask({ type: 'offer', seat: 0 }, 'offer');
    const laptop = await connect(server, code);
    await laptop.ask({ type: 'redeem', key });
    await laptop.ask({ type: 'rename', seat: 0, name: 'Findable' });
    await finishRound([laptop, players[1]]);
    await laptop.refusal({ type: `\nforged line ${laptop.token}` });
    await laptop.refusal(`{"type":"hello","token":"${laptop.token}`);
    for (const path of [`r/${code}`, `r/${code}/ws`, `r/${code}/x`, `api/rooms/${watch_code}`]) {
      await server.request(path);
    }
    await assert.rejects(connect(server, code, { origin: 'https://other.test' }));
    await assert.rejects(connect(server, `${code}0`));

    await server.kill(); // which leaves the journal to be seen
    const stored = Object.values(filesIn(server.data)).join('');
    assert.ok(stored.includes('Findable'));
    const tokens = [key, laptop.token, ...players.map(({ token }) => token)];
    for (const token of tokens) assert.ok(!stored.includes(token));

    await server.restart();
    await server.stop();
    const written = (server.log() + server.output()).toUpperCase();
    assert.notEqual(server.log(), '');
    for (const secret of [code, watch_code, ...tokens, '\nforged line']) {
      assert.ok(!written.includes(secret.toUpperCase()), `${secret} is in:\n${written}`);
    }
  });
});
