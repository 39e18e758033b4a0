// The benchmark's runner, in a folder of its own and with a stand-in for the server.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { root, tempFolder } from '../support/server.js';
import { eventually } from '../support/wait.js';

function startRunner(serverScript, ...args) {
  const cwd = tempFolder();
  for (const path of ['bench/runner', 'package.json']) {
    cpSync(join(root, path), join(cwd, path), { recursive: true });
  }
  const built = join(cwd, 'build-bench');
  mkdirSync(built);
  writeFileSync(join(built, 'rollem'), `#!/bin/sh\n${serverScript}\n`, { mode: 0o755 });
  const env = { PATH: process.env.PATH };
  const runner = spawn(process.execPath, ['bench/runner/main.js', ...args], { cwd, env });
  return { cwd, built, runner, status: once(runner, 'close').then(([status]) => status) };
}

test('the benchmark tidies up when its terminal closes', async () => {
  const { cwd, built, runner, status } = startRunner('touch started; exec cat', 'idle');
  await eventually(() => existsSync(join(cwd, 'started')));
  runner.kill('SIGHUP');
  await status;
  assert.deepEqual(readdirSync(built), ['rollem']);
});

test('a failed run fails its targets, and is listed with its scenario', async () => {
  const { runner, status } = startRunner('echo broken >&2', 'crowd');
  const report = await text(runner.stdout);
  assert.match(report, /no event lost .* \*\*failed\*\* \|/);
  assert.match(report, /\(`crowd`\)\n[^#]*^- \*\*Failed:\*\* rollem: .*broken$/m);
  assert.equal(await status, 1);
});

test('the benchmark refuses options that leave nothing to run', async () => {
  const { runner, status } = startRunner('', 'solver', '--only', 'ws');
  assert.match(await text(runner.stderr), /only rollem can run solver/);
  assert.equal(await status, 2);
});
