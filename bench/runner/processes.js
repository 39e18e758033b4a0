// Child processes, each on its core, and the scratch folder. None outlives the run.

import { spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const built = (name) => join(root, 'build-bench', name);

const statusField = (pid, name) =>
  readFileSync(`/proc/${pid}/status`, 'utf8').match(new RegExp(`^${name}:\\s*(\\S+)`, 'm'))[1];

export const residentKib = (pid) => Number(statusField(pid, 'VmRSS'));
export const descriptors = (pid) => readdirSync(`/proc/${pid}/fd`).length;

const allowedCores = statusField('self', 'Cpus_allowed_list').split(/[,-]/);
export const cores = { generator: allowedCores[0], server: allowedCores.at(-1) };

const children = new Set();
let scratch;

process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
  if (scratch) rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});
process.on('SIGHUP', () => process.exit(129));
process.on('SIGINT', () => process.exit(130));
process.on('SIGTERM', () => process.exit(143));

/** Not under /tmp, which may be memory, where a sync costs nothing. */
export function scratchFolder() {
  scratch ??= mkdtempSync(built('scratch-'));
  return mkdtempSync(join(scratch, 'run-'));
}

export class Child {
  #lines;
  #ended;
  errors = '';

  constructor(name, core, command) {
    // The caller's own settings for a server must not reach this one.
    const env = Object.entries(process.env).filter(([key]) => !key.startsWith('ROLLEM_'));
    this.name = name;
    this.process = spawn('taskset', ['--cpu-list', core, ...command], {
      env: { ...Object.fromEntries(env), NODE_ENV: 'production' },
    });
    this.pid = this.process.pid;
    children.add(this.process);
    this.process.stdin.on('error', () => {}); // `readLine` reports an early end
    this.process.stderr.on('data', (text) => (this.errors = (this.errors + text).slice(-4000)));
    this.#lines = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
    this.#ended = new Promise((resolve) => this.process.on('close', resolve));
    this.#ended.then(() => children.delete(this.process));
  }

  async #killAfter(seconds, promise) {
    const timer = setTimeout(() => {
      this.errors += `killed after ${seconds} s`;
      this.process.kill('SIGKILL');
    }, seconds * 1000);
    return promise.finally(() => clearTimeout(timer));
  }

  writeLine(line) {
    this.process.stdin.write(`${line}\n`);
  }

  async readLine(seconds = 60) {
    const { value, done } = await this.#killAfter(seconds, this.#lines.next());
    if (!done) return value;
    await this.#ended;
    throw new Error(`${this.name}: ${this.errors.trim() || 'it ended without a word'}`);
  }

  /** Resolves to the exit status, or null after a signal. */
  stop(signal) {
    if (signal) this.process.kill(signal);
    else this.process.stdin.end();
    return this.#killAfter(60, this.#ended);
  }
}
