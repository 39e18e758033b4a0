// Kills on a server with matches of both games under way: in play, and in both kinds of backup.

import assert from 'node:assert/strict';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { databaseIn } from '../e2e/support/database.js';
import { UNLIMITED } from '../e2e/support/table.js';
import { startServer, tempFolder } from '../support/server.js';
import { eventually } from '../support/wait.js';
import { Aim, draftBegins, launch, pause } from './aim.js';
import { assertNoLeftovers, backupsIn, inspect, isDraft, namesIn } from './files.js';
import { RESULTS } from './results.js';
import { Table } from './table.js';

const MOST_REQUESTS = 50;

const aims = { daily: new Aim(), command: new Aim(), server: new Aim() };

export class Family {
  /** Counts what was played. */
  #count;
  #server;
  #tables = [];
  #byHand = tempFolder();
  #daily;

  static async gather(sync, count) {
    const family = new Family();
    const server = await startServer({ env: UNLIMITED, args: ['--sync', sync] });
    family.#count = count;
    family.#server = server;
    family.#daily = join(server.data, 'backups');
    mkdirSync(family.#daily);
    family.#tables = [
      await Table.open(server, 'rollem', { match: 2 }),
      await Table.open(server, 'niya', { match: 2, sides: 'winner_stays' }),
    ];
    return family;
  }

  async part() {
    await this.#server.stop();
    for (const { state } of this.#tables) {
      this.#count(`played: rounds of ${state.game}`, state.round - 1);
      this.#count('played: matches', state.match.number - 1);
    }
    assertNoLeftovers(this.#server.data, this.#daily, this.#byHand);
    assert.doesNotMatch(this.#server.log(), / (error|warn) /);
  }

  /** Plays at every table until `isOver`, which is asked just after each request is sent. */
  #play(isOver) {
    let over = false;
    const keepPlaying = async (table) => {
      while (!over) {
        const step = table.step();
        over = isOver(table);
        try {
          const type = await step;
          if (type === 'restore') this.#count('played: seats removed and restored');
        } catch (error) {
          if (!/^closed \(/.test(error.message) || !this.#server.process.killed) throw error;
          over = true;
        }
      }
    };
    return Promise.all(this.#tables.map(keepPlaying));
  }

  /** Gives the tables at which a request that was under way had been saved. */
  async #recover() {
    await Promise.all(this.#tables.map((table) => table.disconnected()));
    const rows = inspect(databaseIn(this.#server.data), RESULTS);
    await this.#server.restart();
    const saved = await Promise.all(this.#tables.map((table) => table.return(this.#server, rows)));
    // The first start after a change makes the day's backup, which no other kill is aimed at.
    await eventually(() => backupsIn(this.#daily).length > 0, 'the daily backup');
    return this.#tables.filter((_, index) => saved[index]);
  }

  /** Gives a check that the backups in a folder are whole, and no older than this moment. */
  #backupCheck(folder) {
    const checks = this.#tables.map((table) => table.resultsCheck());
    return () => {
      for (const name of backupsIn(folder)) {
        const rows = inspect(join(folder, name), RESULTS);
        for (const check of checks) check(rows);
      }
    };
  }

  async killInPlay() {
    let left = Math.ceil(Math.random() * MOST_REQUESTS);
    let killing, last;
    await this.#play((table) => {
      if (--left !== 0) return left < 0;
      pause(Math.random() ** 4);
      [killing, last] = [this.#server.kill(), table];
      return true;
    });
    await killing;
    const saved = (await this.#recover()).includes(last);
    return `${saved ? 'after' : 'before'} the last request was saved`;
  }

  /** The day's backup begins at a start, and so this takes one more kill to prepare. */
  async killInDailyBackup() {
    await this.#server.kill();
    for (const name of backupsIn(this.#daily)) rmSync(join(this.#daily, name));
    const check = this.#backupCheck(this.#daily);
    const begun = draftBegins(this.#daily);
    const run = launch(this.#server.data);
    await begun;
    pause(aims.daily.delay());
    run.kill();
    assert.equal(await run.ended, 'SIGKILL', run.output);

    const unfinished = namesIn(this.#daily).some(isDraft);
    aims.daily.correct(!unfinished);
    check();
    await this.#recover();
    check();
    assertNoLeftovers(this.#server.data, this.#daily);
    return unfinished ? 'in the middle' : 'just after';
  }

  /** `victim` is the `command` or the `server`. Play goes on meanwhile. */
  async killInBackupByHand(victim) {
    const backUp = (name) => launch(this.#server.data, ['backup', join(this.#byHand, name)]);
    const check = this.#backupCheck(this.#byHand);
    const begun = draftBegins(this.#byHand);
    const run = backUp('aimed-at.db');
    let killed = false;
    const playing = this.#play(() => killed);
    await begun;
    await sleep(aims[victim].delay());
    const unfinished = namesIn(this.#byHand).some(isDraft);
    aims[victim].correct(!unfinished);
    killed = true;
    await Promise.all([playing, victim === 'server' ? this.#server.kill() : run.kill()]);

    const status = await run.ended;
    assert.ok(status === 0 || (victim === 'command' && status === 'SIGKILL'), run.output);
    if (victim === 'server') {
      await this.#recover();
    } else {
      const next = backUp('next.db');
      assert.equal(await next.ended, 0, next.output);
    }
    assert.ok(backupsIn(this.#byHand).length > 0);
    check();
    assertNoLeftovers(this.#server.data, this.#byHand);
    for (const name of backupsIn(this.#byHand)) rmSync(join(this.#byHand, name));
    return unfinished ? 'in the middle' : 'just after';
  }
}
