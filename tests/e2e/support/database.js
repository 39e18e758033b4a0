// A data folder, as seen from outside the server.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export const databaseIn = (folder) => join(folder, 'rollem.db');

/** Runs statements in the sqlite3 shell, and gives what they print. */
export function sql(folder, input) {
  const flags = ['-batch', '-bail', '-init', '/dev/null'];
  return execFileSync('sqlite3', [...flags, databaseIn(folder)], {
    input,
    encoding: 'utf8',
  }).trim();
}
