// The solvers' speed, and what solving does to everyone else.

import { execFileSync } from 'node:child_process';
import { built, cores } from '../processes.js';
import { atMost, interleave, print, Samples } from '../results.js';
import { withRig } from '../rig.js';
import { stretched } from '../settings.js';

export const solver = {
  title: 'The solvers, and making a puzzle',
  servers: ['rollem'],
  async run() {
    const command = ['--cpu-list', cores.server, built('bench_solver')];
    const output = execFileSync('taskset', command, { encoding: 'utf8', timeout: 120_000 });
    print(`\`\`\`\n${output}\`\`\``);
    const medians = [...output.matchAll(/^Niya .* median ([\d.]+) ms/gm)].map(([, ms]) => +ms);
    return [atMost('Valuing the 12 openings of a Niya layout', Math.max(...medians), 5, ' ms')];
  },
};

const ASKERS = 8;

export const hints = {
  title: `The wait for a \`pong\` while ${ASKERS} other rooms ask for Niya hints without pause`,
  servers: ['rollem'],
  async run(names) {
    const samples = new Samples();
    await interleave(names, (name) =>
      withRig(name, {}, async (rig) => {
        for (const askers of [0, ASKERS]) {
          const run = await rig.ask('hints', { askers, seconds: stretched(1.5) });
          if (askers && !run.hints) throw new Error('no hint was answered');
          const row = `${name}, ${askers ? 'with' : 'no'} hints`;
          samples.add(row, { ...run, rate: run.hints / run.seconds });
        }
      }),
    );
    samples.print('Server', {
      'Hints a second': 'rate',
      'Median, ms': 'p50_ms',
      'p99, ms': 'p99_ms',
      'Longest, ms': 'worst_ms',
    });
    const longest = Math.max(...samples.all('rollem, with hints', 'worst_ms'));
    return [atMost('Longest wait for the loop while hints are solved', longest, 2, ' ms')];
  },
};
