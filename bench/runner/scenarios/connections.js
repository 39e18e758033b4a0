// What many connections cost: idle, playing, watching and coming back.

import { atLeast, atMost, interleave, Samples, under } from '../results.js';
import { withRig } from '../rig.js';
import { stretched } from '../settings.js';

export const idle = {
  title: 'An idle server',
  servers: ['rollem'],
  anyServer: true,
  async run(names) {
    const samples = new Samples();
    const run = (name) =>
      withRig(name, {}, async (rig) => {
        await rig.ask('idle', { seconds: 1 });
        const mib = rig.residentKib / 1024;
        await rig.open(3000);
        // Longer than the heartbeat's interval, so that every socket is pinged.
        const quiet = await rig.ask('idle', { seconds: stretched(22) });
        samples.add(name, { mib, percent: (100 * quiet.server_seconds) / quiet.seconds });
      });
    await interleave(names, run, 1);
    samples.print('Server', {
      'Memory when empty, MiB': 'mib',
      'CPU with 9,000 idle connections, % of a core': 'percent',
    });
    return [
      atMost('Memory of an idle server', samples.median('rollem', 'mib'), 16, ' MiB'),
      under('CPU with 9,000 idle connections', samples.median('rollem', 'percent'), 2, '%'),
    ];
  },
};

export const crowd = {
  title: '18,000 connections, playing 4,000 moves a second',
  servers: ['rollem'],
  anyServer: true,
  async run(names) {
    const samples = new Samples();
    const seconds = stretched(60);
    const rate = 4000;
    const run = (name) =>
      withRig(name, { flags: ['--max-connections', '18100'] }, async (rig) => {
        await rig.open(6000);
        const played = await rig.measure('crowd', { seconds, rate });
        samples.add(name, { ...played, mib: rig.residentKib / 1024 });
      });
    await interleave(names, run, 1);
    samples.print('Server', {
      Seconds: 'seconds',
      'Moves a second': 'moves_per_second',
      'Events delivered': 'deliveries',
      'CPU a move, µs': 'cpu_us',
      'p99 latency, ms': 'p99_ms',
      'Memory, MiB': 'mib',
    });
    const held = Math.round(samples.median('rollem', 'seconds'));
    const pace = samples.median('rollem', 'moves_per_second') / rate;
    return [
      atLeast('18,000 connections playing with no event lost', held, 60, ' s'),
      atLeast('Their moves a second against the schedule', pace, 0.99, '×'),
    ];
  },
};

const AUDIENCES = [10, 100, 1000];

export const audience = {
  title: 'One room with up to 1,000 spectators',
  servers: ['rollem', 'floor'],
  anyServer: true,
  async run(names) {
    const samples = new Samples();
    const run = (name) =>
      withRig(name, { flags: ['--max-spectators', '1000'] }, async (rig) => {
        const costs = {};
        for (const [first, spectators] of AUDIENCES.entries()) {
          await rig.open(1, spectators);
          await rig.ask('play', { first, rounds: 2 });
          const played = await rig.measure(`audience-${spectators}`, {
            first,
            seconds: stretched(0.7),
          });
          costs[spectators] = played.cpu_us / (spectators + 2);
        }
        samples.add(name, { ...costs, ratio: costs[1000] / costs[100] });
      });
    await interleave(names, run);
    samples.print('Server', {
      'CPU a move and recipient with 10 spectators, µs': '10',
      'With 100': '100',
      'With 1,000': '1000',
    });
    const ratio = samples.median('rollem', 'ratio');
    return [atMost('CPU a recipient with 1,000 spectators against 100', ratio, 1.25, '×')];
  },
};

export const restart = {
  title: '9,000 clients coming back after a restart',
  servers: ['rollem'],
  async run(names) {
    const samples = new Samples();
    await interleave(names, (name) =>
      withRig(name, {}, async (rig) => {
        await rig.open(3000);
        await rig.stagger();
        const signalledAt = performance.now();
        await rig.stop('SIGTERM');
        const stop = performance.now() - signalledAt;
        await rig.start();
        const rejoin = (await rig.ask('rejoin')).seconds * 1000;
        const total = performance.now() - signalledAt;
        // Finishing the round proves that every room stands where it stood.
        const { rounds } = await rig.ask('play', { rounds: 1, window: 100 });
        samples.add(name, { stop, start: rig.server.startMs, rejoin, total, back: 3 * rounds });
      }),
    );
    samples.print('Server', {
      'Stopping, ms': 'stop',
      'Starting, ms': 'start',
      'Reconnecting, ms': 'rejoin',
      'From SIGTERM to all seated, ms': 'total',
    });
    const back = samples.median('rollem', 'back');
    return [atLeast('Clients back in their places after a restart', back, 9000, '')];
  },
};
