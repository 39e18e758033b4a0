// Attaches perf to a server for just the measured part of a run.

import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { settings } from './settings.js';
import { built, Child, cores, scratchFolder } from './processes.js';

// Watching every kind by name would take many seconds to set up. The rest show as "other".
const NAMED_CALLS = `recvfrom sendto read write writev sendmsg poll epoll_wait epoll_pwait epoll_ctl
  pread64 pwrite64 fsync fdatasync fcntl futex newfstatat getrandom getpid brk`.split(/\s+/);

/** perf watches the server for as long as this little command runs. */
async function startPerf(pid, flags) {
  const wait = ['sh', '-c', 'echo attached; read -r _; true'];
  const command = ['perf', ...flags, '--pid', String(pid), '--', ...wait];
  const perf = new Child('perf', cores.generator, command);
  await perf.readLine();
  return perf;
}

async function recordProfile(pid, label) {
  mkdirSync(built('perf'), { recursive: true });
  const file = built(`perf/${label}.data`);
  const perf = await startPerf(pid, ['record', '-g', '--no-buildid-cache', '--output', file]);
  return async () => {
    await perf.stop();
    console.error(`    perf report --no-children -g none -i ${file}`);
  };
}

/** Some architectures lack the older calls. */
const kernelHas = (call) => process.arch === 'x64' || !['poll', 'epoll_wait'].includes(call);

async function countSystemCalls(pid, label) {
  const file = join(scratchFolder(), 'counts');
  const named = NAMED_CALLS.filter(kernelHas).map((call) => `syscalls:sys_enter_${call}`);
  const events = ['raw_syscalls:sys_enter', ...named].join(',');
  const perf = await startPerf(pid, ['stat', '-x', ',', '--event', events, '--output', file]);
  return async (moves) => {
    await perf.stop();
    if (!existsSync(file)) throw new Error(`perf: ${perf.errors}`);
    const [[, all], ...calls] = [
      ...readFileSync(file, 'utf8').matchAll(/^(\d+),,\w+:sys_enter_?(\w*)/gm),
    ].map(([, count, call]) => [call, count / moves]);
    calls.push(['other', calls.reduce((rest, [, count]) => rest - count, all)]);
    const parts = calls
      .filter(([, count]) => count >= 0.005)
      .sort((a, b) => b[1] - a[1])
      .map(([call, count]) => `${call} ${count.toFixed(2)}`);
    console.log(`- ${label}: ${all.toFixed(2)} system calls a move (${parts.join(', ')})`);
  };
}

/** Returns a function that detaches and reports, given the number of moves that were made. */
export async function attachPerf(pid, label) {
  const reports = [];
  if (settings.perf) reports.push(await recordProfile(pid, label));
  if (settings.syscalls) reports.push(await countSystemCalls(pid, label));
  return async (moves) => {
    for (const report of reports) await report(moves);
  };
}
