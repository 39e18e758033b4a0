// Costs that must not grow with idle connections, with rooms, with what is stored, or with time.

import { descriptors } from '../processes.js';
import { alternate, atMost, interleave, Samples, under } from '../results.js';
import { withRig, withTwoRigs } from '../rig.js';
import { settings, stretched } from '../settings.js';

export const sparse = {
  title: 'One active room beside 9,000 idle connections',
  servers: ['rollem'],
  anyServer: true,
  async run(names) {
    const samples = new Samples();
    const plan = { rooms: 1, seconds: stretched(0.5) };
    const run = (name) =>
      withTwoRigs(name, {}, {}, async (small, large) => {
        await small.open(1);
        await large.open(3001);
        for (const rig of [small, large]) await rig.ask('play', plan);
        await alternate(
          samples,
          name,
          () => small.measure('alone', plan),
          () => large.measure('sparse', plan),
        );
      });
    await interleave(names, run, 1);
    samples.print('Server', {
      'CPU a move alone, µs': 'small_cpu_us',
      'Beside them': 'large_cpu_us',
      Ratio: 'ratio',
    });
    const ratio = samples.median('rollem', 'ratio');
    return [atMost('One room beside 9,000 idle connections against alone', ratio, 1.25, '×')];
  },
};

export const rooms = {
  title: 'Ten times the rooms, with 100 moves under way in both',
  servers: ['rollem', 'floor'],
  anyServer: true,
  async run(names) {
    const samples = new Samples();
    const plan = { window: 100, seconds: stretched(0.4) };
    const run = (name) =>
      withTwoRigs(name, {}, {}, async (small, large) => {
        await small.open(300);
        await large.open(3000);
        for (const rig of [small, large]) await rig.stagger();
        await alternate(
          samples,
          name,
          () => small.measure('rooms-300', plan),
          () => large.measure('rooms-3000', plan),
        );
      });
    await interleave(names, run, 1);
    samples.print('Server', {
      'CPU a move with 300 rooms, µs': 'small_cpu_us',
      'With 3,000': 'large_cpu_us',
      Ratio: 'ratio',
    });
    const ratio = samples.median('rollem', 'ratio');
    return [atMost('CPU a move with 3,000 rooms against 300', ratio, 1.25, '×')];
  },
};

export const history = {
  title: 'Ten times the stored history, in 100 busy rooms',
  servers: ['rollem'],
  async run(names) {
    const samples = new Samples();
    const run = (name) =>
      withTwoRigs(name, {}, {}, async (small, large) => {
        for (const rig of [small, large]) await rig.open(100);
        await small.ask('play', { rounds: 40 });
        await large.ask('play', { rounds: 400 });
        await alternate(
          samples,
          name,
          () => small.measure('history-4000', { rounds: 2 }),
          () => large.measure('history-40000', { rounds: 2 }),
        );
      });
    await interleave(names, run, 1);
    samples.print('Server', {
      'CPU a move from 4,000 rounds on, µs': 'small_cpu_us',
      'From 40,000 on': 'large_cpu_us',
      Ratio: 'ratio',
    });
    const ratio = samples.median('rollem', 'ratio');
    return [atMost('CPU a move with 40,000 stored rounds against 4,000', ratio, 1.25, '×')];
  },
};

export const startup = {
  title: 'Start-up with 100,000 stored rooms',
  servers: ['rollem'],
  async run(names) {
    const samples = new Samples();
    const run = (name) =>
      withRig(name, {}, async (rig) => {
        await rig.ask('store', { rooms: 99_000 });
        await rig.open(1000);
        const restartAfter = async (signal) => {
          await rig.stagger();
          await rig.stop(signal);
          await rig.start();
          await rig.ask('rejoin');
          return rig.server.startMs;
        };
        for (let repeat = 0; repeat < settings.repeats; repeat++) {
          const clean = await restartAfter('SIGTERM');
          const crashed = await restartAfter('SIGKILL');
          samples.add(name, { clean, crashed });
        }
      });
    await interleave(names, run, 1);
    samples.print('Server', {
      'After SIGTERM, ms': 'clean',
      'After `kill -9` with 1,000 rooms in play, ms': 'crashed',
    });
    const slower = Math.max(samples.median('rollem', 'clean'), samples.median('rollem', 'crashed'));
    return [under('Start-up with 100,000 stored rooms', slower, 1000, ' ms')];
  },
};

const SOAK_STAGES = 6;

async function runSoak(rig, samples) {
  await rig.open(300);
  const stages = [];
  const totals = { reconnections: 0, moves: 0 };
  const startedAt = performance.now();
  const seconds = () => (performance.now() - startedAt) / 1000;
  for (let stage = 1; stage <= SOAK_STAGES; stage++) {
    do {
      await rig.ask('rejoin');
      totals.reconnections += 900;
      totals.moves += (await rig.ask('play', { seconds: 0.2, window: 100 })).moves;
    } while (seconds() < stretched(5) * stage);
    stages.push({ ...totals, mib: rig.residentKib / 1024, descriptors: descriptors(rig.pid) });
    samples.add(`${rig.name}, ${seconds().toFixed(1)} s`, stages.at(-1));
  }
  return stages;
}

export const soak = {
  title: 'A soak: 900 clients that keep dropping, returning and playing',
  servers: ['rollem'],
  async run(names) {
    const samples = new Samples();
    const stages = {};
    const run = async (name) =>
      (stages[name] = await withRig(name, {}, (rig) => runSoak(rig, samples)));
    await interleave(names, run, 1);
    samples.print('Server and time', {
      Reconnections: 'reconnections',
      Moves: 'moves',
      'Memory, MiB': 'mib',
      Descriptors: 'descriptors',
    });
    // Caches fill during the first third.
    const warm = stages.rollem?.[SOAK_STAGES / 3 - 1];
    const last = stages.rollem?.at(-1);
    return [
      atMost('Soak: memory at the end against a third in', last?.mib / warm?.mib, 1.05, '×'),
      atMost('Soak: descriptors gained meanwhile', last?.descriptors - warm?.descriptors, 0, ''),
    ];
  },
};
