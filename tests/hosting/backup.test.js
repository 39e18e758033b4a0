import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runServer, tempFolder } from '../support/server.js';
import { createRoom, enter, finishBoard, move, seat } from './support/round.js';
import { serve } from './support/serve.js';

async function backUp(data) {
  const file = join(tempFolder(), 'backup.db');
  const { status, stderr } = await runServer({ args: ['backup', file], data });
  assert.equal(status, 0, stderr);
  return file;
}

/** As docs/hosting.md does it. */
function restore(t, file) {
  const data = tempFolder();
  copyFileSync(file, join(data, 'rollem.db'));
  return serve(t, { data });
}

/** Grows with every move of a solo player. */
function progress({ round, view: { boards } }) {
  return round * 100 + boards[0].rolls + (10 - boards[0].pins.length);
}

test('a backup taken during play restores a moment of that play', async (t) => {
  const server = await serve(t, { args: ['--rate-limit', 'off'] });
  const code = await createRoom(server);
  const player = await seat(server, code, 'Ana');
  const shown = new Map();
  async function step() {
    if (!(await move(player))) await player.ask({ type: 'again' });
    shown.set(progress(player.state), player.state.view);
  }
  for (let count = 0; count < 30; count++) await step();

  const before = progress(player.state);
  let copying = true;
  const backup = backUp(server.data).finally(() => (copying = false));
  while (copying) await step();

  const returned = await enter(await restore(t, await backup), code, player.token);
  assert.deepEqual(returned.seats, player.seats);
  assert.ok(progress(returned.state) >= before, 'moves from before the backup are missing');
  assert.deepEqual(returned.state.view, shown.get(progress(returned.state)));
  await finishBoard(returned);
});

test('a backup after a crash holds the last move, and only its owner can read it', async (t) => {
  const server = await serve(t);
  const code = await createRoom(server);
  const player = await seat(server, code, 'Ana');
  await move(player);
  await server.kill();

  const file = await backUp(server.data);
  assert.equal(statSync(file).mode & 0o077, 0);
  const returned = await enter(await restore(t, file), code, player.token);
  assert.deepEqual(returned.state.view, player.state.view);
});

test('a backup replaces no file', async (t) => {
  const { data } = await serve(t);
  const file = join(tempFolder(), 'precious');
  writeFileSync(file, 'precious');
  const { status, stderr } = await runServer({ args: ['backup', file], data });
  assert.notEqual(status, 0);
  assert.ok(stderr.includes(file), stderr);
  assert.equal(readFileSync(file, 'utf8'), 'precious');
});

test('a backup of the wrong folder fails, and does not pass for an empty one', async () => {
  const data = tempFolder();
  const file = join(tempFolder(), 'backup.db');
  const { status, stderr } = await runServer({ args: ['backup', file], data });
  assert.notEqual(status, 0);
  assert.ok(stderr.includes(data), stderr);
  assert.ok(!existsSync(file));
});
