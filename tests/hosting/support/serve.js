import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { binary, root, startServer, tempFolder } from '../../support/server.js';

const settings = readFileSync(join(root, 'deploy/rollem.env'), 'utf8').matchAll(/^(\w+)=(.*)$/gm);
const packaged = Object.fromEntries([...settings].map((match) => match.slice(1)));

/** Runs a server until test `t` ends: with the package's settings, unless `env` replaces them. */
export async function serve(t, options) {
  const server = await startServer({ env: packaged, ...options });
  t.after(() => server.stop());
  return server;
}

/** A program to use as `binary`: it runs the real one through a command such as `unshare`. */
export function through(command) {
  const script = join(tempFolder(), 'rollem');
  const quoted = `'${binary.replaceAll("'", "'\\''")}'`;
  writeFileSync(script, `#!/bin/sh\nexec ${command} ${quoted} "$@"\n`, { mode: 0o755 });
  return script;
}
