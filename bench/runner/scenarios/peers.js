// Every server side by side: flat out, and with many rooms at a steady pace.

import { atLeast, atMost, interleave, over, Samples } from '../results.js';
import { withRig } from '../rig.js';
import { servers } from '../servers.js';
import { settings, stretched } from '../settings.js';

const everyServer = Object.keys(servers);
const peers = everyServer.filter((name) => servers[name].isPeer);

/** The close targets compare these, so the repeats go to them. The others take longest. */
const CONTENDERS = ['rollem', 'floor', 'ws'];

async function sideBySide(names, run) {
  const repeated = settings.only ?? CONTENDERS;
  await interleave(repeated, run);
  await interleave(
    names.filter((name) => !repeated.includes(name)),
    run,
    1,
  );
}

export const busy = {
  title: '100 busy rooms',
  servers: everyServer,
  anyServer: true,
  async run(names) {
    const samples = new Samples();
    await sideBySide(names, (name) =>
      withRig(name, {}, async (rig) => {
        await rig.open(100);
        // Node's cost settles after about 15,000 moves, once it has compiled its hot code.
        await rig.ask('play', { rounds: 7 });
        await rig.ask('play', { seconds: stretched(0.5) });
        samples.add(name, await rig.measure('busy', { seconds: stretched(2) }));
      }),
    );

    const timesOurs = (name) => samples.ratio(name, 'rollem', 'cpu_us');
    samples.print('Server', {
      'CPU a move, µs': 'cpu_us',
      'Times rollem': timesOurs,
      'Moves a second': 'moves_per_second',
      'Bytes out a move': (name) => samples.median(name, 'bytes_per_move'),
      'Server busy, %': (name) => samples.median(name, 'server_percent'),
      'Generator busy, %': (name) => samples.median(name, 'generator_percent'),
    });
    return [
      atLeast('Busy: CPU a move of ws against rollem', timesOurs('ws'), 1.5, '×'),
      atLeast('Busy: CPU a move of colyseus against rollem', timesOurs('colyseus'), 1.8, '×'),
      atLeast('Busy: CPU a move of boardgame against rollem', timesOurs('boardgame'), 8, '×'),
      atMost('Busy: CPU a move of rollem against the floor', 1 / timesOurs('floor'), 1.3, '×'),
    ];
  },
};

const ROOMS = 3000;
const CONNECTIONS = 3 * ROOMS;

async function runPaced(rig) {
  const empty = rig.residentKib;
  await rig.open(ROOMS);
  const seated = rig.residentKib;
  // Each room makes only two measured moves. From half a round on, as many of those end a round as
  // in long play. boardgame.io is spared the wait, since its last move costs no more than another.
  await rig.stagger(rig.name === 'boardgame' ? 1 : 12);
  const run = await rig.measure('paced', { seconds: stretched(3), rate: 2000 });
  const played = rig.residentKib;
  return {
    ...run,
    empty_mib: empty / 1024,
    seated_mib: seated / 1024,
    played_mib: played / 1024,
    seated_kib_each: (seated - empty) / CONNECTIONS,
    played_kib_each: (played - empty) / CONNECTIONS,
  };
}

/** Memory is taken before and after play, and each target is judged by the worse of the two. */
function memoryTargets(samples) {
  const each = ['seated_kib_each', 'played_kib_each'].map((f) => samples.median('rollem', f));
  const timesOurs = (name) =>
    Math.min(...['seated_mib', 'played_mib'].map((f) => samples.ratio(name, 'rollem', f)));
  return [
    atMost('Memory a connection at 9,000, rooms included', Math.max(...each), 3, ' KiB'),
    atLeast('Memory of ws against rollem', timesOurs('ws'), 3, '×'),
    atLeast('Memory of colyseus against rollem', timesOurs('colyseus'), 6, '×'),
  ];
}

export const paced = {
  title: '3,000 rooms at 2,000 moves a second, and their memory',
  servers: everyServer,
  anyServer: true,
  async run(names) {
    const samples = new Samples();
    await sideBySide(names, async (name) => samples.add(name, await withRig(name, {}, runPaced)));

    const timesOurs = (name) => samples.ratio(name, 'rollem', 'cpu_us');
    samples.print('Server', {
      'CPU a move, µs': 'cpu_us',
      'Times rollem': timesOurs,
      'Median latency, ms': 'p50_ms',
      'p99 latency, ms': 'p99_ms',
    });
    samples.print('Server', {
      'Empty, MiB': (name) => samples.median(name, 'empty_mib'),
      'Seated, MiB': 'seated_mib',
      'After play, MiB': 'played_mib',
      'KiB a connection, seated': (name) => samples.median(name, 'seated_kib_each'),
      'KiB a connection, after play': (name) => samples.median(name, 'played_kib_each'),
    });
    const p99 = samples.ratio('rollem', 'ws', 'p99_ms');
    return [
      ...peers.map((name) =>
        over(`Paced: CPU a move of ${name} against rollem`, timesOurs(name), 1, '×'),
      ),
      atMost('Paced: CPU a move of rollem against the floor', 1 / timesOurs('floor'), 1.5, '×'),
      atMost('Paced: p99 latency of rollem against ws', p99, 1, '×'),
      ...memoryTargets(samples),
    ];
  },
};
