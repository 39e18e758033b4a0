// What a kill leaves on the disk.

import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { databaseIn, sql } from '../e2e/support/database.js';
import { tempFolder } from '../support/server.js';

const scratch = tempFolder();

export const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder) : []);
export const isDraft = (name) => name.startsWith('.rollem-partial-');
export const backupsIn = (folder) => namesIn(folder).filter((name) => name.endsWith('.db'));

/**
 * Checks a database's integrity, and gives the rows of `query`. It works on a copy, since SQLite
 * would tidy the WAL away, and recovering from it is the server's job.
 */
export function inspect(file, query) {
  for (const name of namesIn(scratch)) rmSync(join(scratch, name));
  copyFileSync(file, databaseIn(scratch));
  if (existsSync(`${file}-wal`)) copyFileSync(`${file}-wal`, `${databaseIn(scratch)}-wal`);
  const input = `PRAGMA synchronous = OFF; PRAGMA integrity_check;\n.mode json\n${query}`;
  const [verdict, ...lines] = sql(scratch, input).split('\n');
  assert.equal(verdict, 'ok', file);
  return JSON.parse(lines.join('') || '[]');
}

/** In a data folder, its backups, or a folder of backups made by hand. */
export function assertNoLeftovers(...folders) {
  const expected = /^(rollem\.db(-wal|-shm)?|rollem\.sock|backups|\.current|[\w-]+\.db)$/;
  const left = folders.flatMap(namesIn).filter((name) => !expected.test(name));
  assert.deepEqual(left, []);
}
