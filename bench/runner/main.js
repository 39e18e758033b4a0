// Runs the scenarios. Markdown goes to stdout, progress to stderr. scripts/bench starts it.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { cores } from './processes.js';
import { failures, noteFailure, printTable } from './results.js';
import { audience, crowd, idle, restart } from './scenarios/connections.js';
import { history, rooms, rounds, soak, sparse, startup } from './scenarios/growth.js';
import { busy, paced } from './scenarios/peers.js';
import { smoke } from './scenarios/smoke.js';
import { hints, solver } from './scenarios/solving.js';
import { waiting } from './scenarios/waiting.js';
import { peersFolder, peersNode, servers } from './servers.js';
import { refuse, settings } from './settings.js';

// A scenario has a `title`, the `servers` it runs by default, and `run(names)`, which prints its
// tables and returns its targets. Only with `anyServer` can --only give it another kind of server.
const measured = {
  ...{ busy, paced, sparse, idle, crowd, audience, rooms, history, restart },
  ...{ rounds, startup, soak, solver, hints, waiting },
};
const scenarios = { ...measured, smoke };

const usage = `Usage: scripts/bench [SCENARIO...] [OPTION...]

${Object.entries(scenarios)
  .map(([name, { title }]) => `  ${name.padEnd(10)}${title}`)
  .join('\n')}

All but smoke by default.

  --only A,B    these servers: ${Object.keys(servers).join(', ')}
  --repeats N   runs of each server (3)
  --stretch X   multiplies every duration (1)
  --perf        records a profile of each measured run in build-bench/perf
  --syscalls    counts the server's system calls a move

ROLLEM_BINARY names another rollem to measure.`;

function serversOf(scenario) {
  const suits = (name) => scenario.anyServer || name.startsWith('rollem');
  return settings.only?.filter(suits) ?? scenario.servers;
}

function checkNames(kind, names, known) {
  const unknown = names.find((name) => !Object.hasOwn(known, name));
  if (unknown === undefined) return;
  refuse(`there is no ${kind} '${unknown}'; there are: ${Object.keys(known).join(', ')}`);
}

function describeMachine(withPeers) {
  const system = readFileSync('/etc/os-release', 'utf8').match(/^PRETTY_NAME="?([^"\n]*)/m)?.[1];
  const memory = Math.round(os.totalmem() / 2 ** 30);
  console.log(`${os.cpus()[0].model}, ${os.cpus().length} cores, ${memory} GiB; ${system}.`);
  if (withPeers) {
    const { dependencies } = JSON.parse(readFileSync(join(peersFolder, 'package.json'), 'utf8'));
    const node = execFileSync(peersNode, ['--version'], { encoding: 'utf8' }).trim();
    const versions = Object.entries(dependencies).map((entry) => entry.join(' '));
    console.log(`Node ${node} with ${versions.join(', ')}.`);
  }
  if (cores.server === cores.generator) console.log('Server and generator shared one core.');
}

/** A median of the runs that were left must not pass for a target met. */
function judge(targets, failed) {
  if (!failed.some(({ what }) => what === 'rollem')) return targets;
  return targets.map((target) => ({ ...target, verdict: '**failed**' }));
}

async function runAll(chosen) {
  const targets = [];
  const failedRuns = [];
  for (const name of chosen) {
    const scenario = scenarios[name];
    const names = serversOf(scenario);
    if (names.length === 0) continue;
    const startedAt = performance.now();
    console.log(`\n### ${scenario.title} (\`${name}\`)`);
    try {
      targets.push(...judge(await scenario.run(names), failures));
    } catch (error) {
      noteFailure('stopped', error);
    }
    for (const { what, reason } of failures.splice(0)) {
      failedRuns.push(`- \`${name}\`, ${what}: ${reason}`);
    }
    console.error(`  ${name} took ${Math.round((performance.now() - startedAt) / 1000)} s`);
  }
  return { targets, failedRuns };
}

checkNames('scenario', settings.scenarios, scenarios);
checkNames('server', settings.only ?? [], servers);
const chosen = settings.scenarios.length > 0 ? settings.scenarios : Object.keys(measured);
if (chosen.every((name) => serversOf(scenarios[name]).length === 0)) {
  refuse(`only rollem can run ${chosen.join(', ')}; change --only`);
}
const withPeers = chosen.some((name) => serversOf(scenarios[name]).some((s) => servers[s].isPeer));

if (settings.help) {
  console.log(usage);
} else if (settings.needs) {
  const withBrowser = chosen.some((name) => scenarios[name].needsBrowser);
  console.log(withPeers ? 'peers' : '', withBrowser ? 'browser' : '');
} else {
  execFileSync('taskset', ['-a', '--cpu-list', '--pid', cores.generator, String(process.pid)]);
  describeMachine(withPeers);
  const { targets, failedRuns } = await runAll(chosen);
  if (targets.length > 0) {
    console.log('\n### Targets');
    printTable(['Measure', 'Target', 'Result', 'Verdict'], targets.map(Object.values));
  }
  if (failedRuns.length > 0) {
    console.log(`\n### Failed runs\n\n${failedRuns.join('\n')}`);
    process.exitCode = 1;
  }
}
