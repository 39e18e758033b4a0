// Disks that are small, or that take a write and then fail to sync it.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { faultyDisk } from '../support/faulty-disk.js';
import { connect } from '../support/socket.js';
import { databaseIn, sql } from './support/database.js';
import { finishRound } from './support/play.js';
import { UNLIMITED, agree, openTable, saved, serve } from './support/table.js';

const KIB = 1024;
const ALONE = { devices: [['Ana']] };

const serveOn = (t, disk, args = []) => serve(t, { args, env: { ...UNLIMITED, ...disk.env } });
const bytesIn = (folder) =>
  readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);

/** Each is a commit of one page or more. Fails at the first refusal. */
async function rename(player, times) {
  for (let i = 0; i < times; i++) await player.ask({ type: 'rename', seat: 0, name: `Ana ${i}` });
}

async function assertSurvivesKill(server, { code, watcher }) {
  const shown = saved(await watcher.sync());
  await server.kill();
  await server.restart({ env: UNLIMITED });
  assert.deepEqual(saved((await connect(server, code)).state), shown);
}

it('writes and checkpoints on one connection, since two can corrupt the file', async (t) => {
  const server = await serve(t, { args: ['--sync', 'normal'] });
  const table = await openTable(server, ALONE);
  const before = statSync(databaseIn(server.data)).size;
  await rename(table.players[0], 1000);

  const process = `/proc/${server.process.pid}`;
  const writers = readdirSync(`${process}/fd`).filter(
    (fd) =>
      readlinkSync(`${process}/fd/${fd}`) === databaseIn(server.data) &&
      /^flags:\s+\d+[12]$/m.test(readFileSync(`${process}/fdinfo/${fd}`, 'utf8')),
  );
  assert.equal(writers.length, 1);
  assert.ok(statSync(databaseIn(server.data)).size > before, 'there was no checkpoint');
  await server.kill();
  assert.equal(sql(server.data, 'PRAGMA integrity_check'), 'ok');
});

describe('a small disk', () => {
  it('refuses nothing while the rooms themselves fit', async (t) => {
    const disk = faultyDisk();
    disk.setSize(600 * KIB);
    const server = await serveOn(t, disk, ['--sync', 'normal']);
    const table = await openTable(server);
    while (statSync(databaseIn(server.data)).size < 300 * KIB) {
      await finishRound(table.players);
      await agree(table.players, { type: 'again' });
    }
    assert.doesNotMatch(server.log(), /cannot save/);
    await assertSurvivesKill(server, table);
  });

  /** The database has free pages, so only the WAL needs room. */
  async function serveWithFreePages(t, disk) {
    const server = await serveOn(t, disk, ['--sync', 'normal']);
    await server.stop();
    sql(server.data, 'INSERT INTO probe VALUES (9, zeroblob(500000)); DELETE FROM probe');
    await server.restart();
    return server;
  }

  it('reuses the WAL at a quota that it could not see coming', async (t) => {
    const disk = faultyDisk();
    const server = await serveWithFreePages(t, disk);
    const table = await openTable(server, ALONE);
    disk.setSize(bytesIn(server.data) + 200 * KIB, { hidden: true });
    await rename(table.players[0], 200);
    await assertSurvivesKill(server, table);
  });

  it('plays on after a restart that finds it filled by the WAL', async (t) => {
    const disk = faultyDisk();
    const server = await serveWithFreePages(t, disk);
    const { code, players } = await openTable(server, ALONE);
    await rename(players[0], 100);
    await server.kill();
    disk.setSize(bytesIn(server.data));
    await server.restart();
    const ana = await connect(server, code, { token: players[0].token });
    assert.equal((await finishRound([ana])).over, true);
  });
});

describe('a change whose sync failed', () => {
  for (const request of [{ type: 'leave' }, { type: 'roll' }]) {
    it(`does not come back after a kill: ${request.type}`, async (t) => {
      const disk = faultyDisk();
      const server = await serveOn(t, disk);
      const table = await openTable(server);
      disk.failSyncs();
      assert.equal(await table.players[1].refusal({ ...request, seat: 1 }), 'storage_failed');
      await assertSurvivesKill(server, table);
    });
  }

  it('does not come back if it was the first in a new WAL', async (t) => {
    const disk = faultyDisk();
    const server = await serveOn(t, disk);
    const table = await openTable(server);
    sql(server.data, 'PRAGMA wal_checkpoint(TRUNCATE)');
    disk.failSyncs(2); // the first is of the WAL's header
    assert.equal(await table.players[1].refusal({ type: 'leave', seat: 1 }), 'storage_failed');
    await assertSurvivesKill(server, table);
  });
});
