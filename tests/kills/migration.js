// Kills during the upgrade from format 1, and the backup that comes before it.

import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { databaseIn, sql } from '../e2e/support/database.js';
import { root, startServer, tempFolder } from '../support/server.js';
import { connect } from '../support/socket.js';
import { Aim, draftBegins, launch, pause } from './aim.js';
import { assertNoLeftovers, backupsIn, inspect } from './files.js';
import { RESULTS, assertPoints, rowsOf } from './results.js';

const fixture = (name) => readFileSync(join(root, 'tests/fixtures/format-1', name), 'utf8');
const rooms = Object.values(JSON.parse(fixture('rooms.json')));

/** Copies of the rooms that have rounds, so that the upgrade lasts long enough to be hit. */
const MORE_ROOMS = `WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT 40)
  INSERT INTO rooms SELECT id + 10 * n, code + n, watch_code + n, active_at, 1, snapshot
    FROM copies, rooms WHERE id IN (SELECT room_id FROM rounds);
  INSERT INTO rounds SELECT id, number, round FROM rooms JOIN rounds ON room_id = id % 10 WHERE id > 10;
  PRAGMA journal_mode = WAL;`;

const hashOf = (query) => `hex(sha3_query('${query}'))`;
const CONTENTS = `SELECT user_version AS format, ${hashOf(`SELECT id, code, watch_code, snapshot FROM rooms;
  SELECT room_id, number, round FROM rounds; SELECT * FROM journal`)} AS records,
  (SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_user_version`;

export class Migration {
  #aim = new Aim();
  #original = tempFolder();
  #data = join(tempFolder(), 'data');
  #backups = join(this.#data, 'backups');
  /** What an upgrade that is left alone begins and ends with. */
  #before;
  #after;
  #results;

  static async prepare() {
    const it = new Migration();
    // Otherwise the players would sit out as the fixture ages.
    sql(it.#original, fixture('rollem.sql').replace(/\b\d{13}\b/g, Date.now()) + MORE_ROOMS);
    const file = it.#reset();
    [it.#before] = inspect(file, CONTENTS);
    await (await startServer({ data: it.#data })).kill();
    [it.#after] = inspect(file, CONTENTS);
    it.#results = inspect(file, RESULTS);
    assert.ok(it.#after.format > 1 && it.#results.length > 0);
    return it;
  }

  #reset() {
    rmSync(this.#data, { recursive: true, force: true });
    mkdirSync(this.#backups, { recursive: true });
    copyFileSync(databaseIn(this.#original), databaseIn(this.#data));
    return databaseIn(this.#data);
  }

  async kill() {
    const file = this.#reset();
    const begun = draftBegins(this.#backups);
    const run = launch(this.#data);
    await begun;
    pause(this.#aim.delay());
    run.kill();
    assert.equal(await run.ended, 'SIGKILL', run.output);

    const backedUp = backupsIn(this.#backups).length > 0;
    const [left] = inspect(file, CONTENTS);
    const upgraded = left.format > 1;
    this.#aim.correct(upgraded);
    assert.ok(backedUp || !upgraded, 'it was upgraded without a backup');
    if (upgraded) assert.equal(left.tables, this.#after.tables);
    else assert.deepEqual(left, this.#before);

    const server = await startServer({ data: this.#data });
    await Promise.all(rooms.map((room) => this.#assertWhole(server, room)));
    await server.stop();
    assert.deepEqual(inspect(file, RESULTS), this.#results);
    for (const name of backupsIn(this.#backups)) {
      assert.deepEqual(inspect(join(this.#backups, name), CONTENTS), [this.#before]);
    }
    assertNoLeftovers(this.#data, this.#backups);
    return upgraded ? 'just after' : backedUp ? 'in the middle' : 'in its backup';
  }

  async #assertWhole(server, { code, devices: [device], state, history }) {
    const client = await connect(server, code, { token: device?.token });
    assert.deepEqual(client.seats, device?.seats ?? []);
    const gist = ({ round, commitment, winners, view }) => [
      round,
      commitment,
      winners,
      view.moves,
      view.boards,
    ];
    assert.deepEqual(gist(client.state), gist(state));
    const { rounds } = await client.ask({ type: 'history' }, 'history');
    assert.deepEqual(rounds.map(gist), history.map(gist));
    assertPoints(client.state, rowsOf(code, this.#results));
    await client.close();
  }
}
