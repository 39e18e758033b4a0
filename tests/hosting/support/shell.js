import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../../support/server.js';

/** Runs bash. `programs` gives, by name, shell scripts that stand in for those on the PATH. */
export function shell(script, { cwd, programs = {}, env = {} }) {
  const folder = tempFolder();
  for (const [name, body] of Object.entries(programs)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  return spawnSync('bash', ['--norc', '-c', script], {
    cwd,
    env: { PATH: `${folder}:${process.env.PATH}`, ...env },
    encoding: 'utf8',
    timeout: 60_000,
  });
}
