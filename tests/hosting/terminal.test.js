// A server that was started by hand, in the terminal that `script` provides.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { binary, tempFolder } from '../support/server.js';
import { eventually } from '../support/wait.js';
import { playRound } from './support/round.js';

/** A `detached` server gets no SIGHUP when the terminal closes, as after `disown`. */
async function startInTerminal(t, { detached = false } = {}) {
  const data = tempFolder();
  const flags = `--bind 127.0.0.1 --port 0 --quotes-url off --data "${data}"`;
  const server = `"${binary}" ${flags}`;
  const command = detached
    ? `setsid ${server} & echo "pid $!"; wait`
    : `echo "pid $$"; exec ${server}`;
  const terminal = spawn('script', ['--quiet', '--command', command, '/dev/null'], {
    env: { PATH: process.env.PATH },
  });
  t.after(() => terminal.kill('SIGKILL'));
  let screen = '';
  terminal.stdout.on('data', (text) => (screen += text));
  const [, pid, url] = await eventually(() => /pid (\d+).* ready at (\S+)\s/s.exec(screen));
  const stopped = () => readdirSync(data).join() === 'rollem.db';
  t.after(() => stopped() || process.kill(Number(pid), 'SIGKILL'));
  return {
    url,
    stopped,
    hangUp: () => process.kill(Number(pid), 'SIGHUP'),
    closeTerminal: () => terminal.kill('SIGKILL'),
  };
}

test('closing its terminal stops the server cleanly, though a SIGHUP alone does not', async (t) => {
  const server = await startInTerminal(t);
  server.hangUp();
  await playRound(server);
  assert.ok(!server.stopped());

  server.closeTerminal();
  await eventually(server.stopped);
});

test('it also stops when the SIGHUP comes just before the terminal closes', async (t) => {
  const server = await startInTerminal(t, { detached: true });
  server.hangUp();
  await sleep(200);
  server.closeTerminal();
  await eventually(server.stopped);
});

test('a server that has outlived its terminal takes a later SIGHUP as a reload', async (t) => {
  const server = await startInTerminal(t, { detached: true });
  server.closeTerminal();
  await sleep(6000);
  server.hangUp();
  await playRound(server);
  assert.ok(!server.stopped());
});
