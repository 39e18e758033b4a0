// Landing a kill inside work that takes milliseconds, on a machine of any speed.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { binary } from '../support/server.js';
import { within } from '../support/wait.js';
import { isDraft } from './files.js';

/** Blocks, and for less than a timer can. */
export function pause(ms) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Delays that cover a piece of work, so that about one in four comes just after its end. */
export class Aim {
  #longest = 10;

  delay() {
    return Math.random() * this.#longest;
  }

  correct(tooLate) {
    this.#longest *= tooLate ? 0.73 : 1.11;
  }
}

/** Settles when a backup into this folder begins. */
export async function draftBegins(folder) {
  const watcher = watch(folder);
  const begun = new Promise((resolve) =>
    watcher.on('change', (_, name) => isDraft(name) && resolve()),
  );
  await within(begun, `a backup into ${folder}`).finally(() => watcher.close());
}

/** Starts the binary without waiting for it. `ended` gives its status or signal. */
export function launch(data, args = []) {
  const place = ['--bind', '127.0.0.1', '--port', '0', '--quotes-url', 'off', '--push', 'off'];
  const child = spawn(binary, [...args, '--data', data, ...place], { env: {} });
  const run = { output: '', kill: () => child.kill('SIGKILL') };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (x) => (run.output += x));
  process.on('exit', run.kill);
  run.ended = once(child, 'close').then(([status, signal]) => {
    process.off('exit', run.kill);
    return status ?? signal;
  });
  return run;
}
