// Runs the host's commands on a data folder.

import assert from 'node:assert/strict';
import { runServer } from '../../support/server.js';

/** Must succeed. Gives what it printed. */
export async function command(data, args, options) {
  const { status, stdout, stderr } = await runServer({ args, data, ...options });
  assert.equal(status, 0, stderr);
  return stdout;
}

export const facts = async (data, args, options) =>
  JSON.parse(await command(data, [...args, '--json'], options));

/** Must fail with one line, and gives it. */
export async function refusal(data, args, options) {
  const { status, stdout, stderr } = await runServer({ args, data, ...options });
  assert.ok([1, 2].includes(status), `it ended with ${status}: ${stdout}`);
  assert.equal(stdout, '');
  assert.match(stderr, /^rollem: .+\n$/);
  return stderr;
}
