// A server that was started by hand, in the terminal that `script` provides.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { binary, tempFolder } from '../support/server.js';
import { eventually } from '../support/wait.js';
import { playRound } from './support/round.js';

test('closing its terminal stops the server cleanly, though a SIGHUP alone does not', async (t) => {
  const data = tempFolder();
  const flags = `--bind 127.0.0.1 --port 0 --quotes-url off --data "${data}"`;
  const command = `echo "pid $$"; exec "${binary}" ${flags}`;
  const terminal = spawn('script', ['--quiet', '--command', command, '/dev/null'], {
    env: { PATH: process.env.PATH },
  });
  t.after(() => terminal.kill('SIGKILL'));
  let screen = '';
  terminal.stdout.on('data', (text) => (screen += text));
  const [, pid, url] = await eventually(() => /pid (\d+).* ready at (\S+)\s/s.exec(screen));
  const stopped = () => readdirSync(data).join() === 'rollem.db';
  t.after(() => stopped() || process.kill(Number(pid), 'SIGKILL'));

  process.kill(Number(pid), 'SIGHUP');
  await playRound({ url });
  assert.ok(!stopped());

  terminal.kill('SIGKILL');
  await eventually(stopped);
});
