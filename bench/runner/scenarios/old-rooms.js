// What a long past costs a room: in play, in its record book, and in an upgrade.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../processes.js';
import { alternate, atMost, interleave, Samples } from '../results.js';
import { withRig, withTwoRigs } from '../rig.js';

const withoutDigits = (key, value) => (typeof value === 'number' ? 0 : value);

/** An old room's numbers are longer, so `shape` counts each as one digit. */
const sizesOf = (state) => ({
  bytes: Buffer.byteLength(state),
  shape: Buffer.byteLength(JSON.stringify(JSON.parse(state), withoutDigits)),
});

function growthTarget(samples, rounds) {
  const growth = samples.median('rollem', 'large_shape') - samples.median('rollem', 'small_shape');
  return atMost(
    `Growth of \`state\` in ${rounds} rounds, longer numbers aside`,
    growth,
    0,
    ' bytes',
  );
}

async function playOn(rig, label, room) {
  const run = await rig.measure(label, { ...room, rounds: 100 });
  const { state } = await rig.ask('visit', { code: run.code });
  await rig.ask('settle');
  return { ...run, ...sizesOf(state) };
}

export const rounds = {
  title: 'Play in a room of 10,000 rounds against one of 100',
  servers: ['rollem'],
  async run(names) {
    const samples = new Samples();
    const run = (name) =>
      withRig(name, {}, async (rig) => {
        await rig.open(1);
        await rig.ask('play', { rounds: 10_000 });
        let newest = 0;
        const measureNewRoom = async () => {
          await rig.open(1);
          newest += 1;
          await rig.ask('play', { first: newest, rounds: 100 });
          return playOn(rig, 'rounds-100', { first: newest });
        };
        const measureOldRoom = () => playOn(rig, 'rounds-10000', { rooms: 1 });
        await alternate(samples, name, measureNewRoom, measureOldRoom);
      });
    await interleave(names, run, 1);
    samples.print('Server', {
      'CPU a move after 100 rounds, µs': 'small_cpu_us',
      'After 10,000': 'large_cpu_us',
      Ratio: 'ratio',
      '`state` after 100, bytes': 'small_bytes',
      'After 10,000, bytes': 'large_bytes',
    });
    const ratio = samples.median('rollem', 'ratio');
    return [
      atMost('CPU a move in a room of 10,000 rounds against 100', ratio, 1.1, '×'),
      growthTarget(samples, '10,000'),
    ];
  },
};

const YOUNG = 100;
const OLD = 100_000;

const fixture = (file) => readFileSync(join(root, 'tests/fixtures/format-1', file), 'utf8');

/** A format 1 database with one room, whose four players have played one round `count` times. */
const databaseOf = (count) => `${fixture('rollem.sql')}
  DELETE FROM journal;
  DELETE FROM rooms WHERE id != 1;
  DELETE FROM rounds WHERE room_id != 1;
  INSERT INTO rounds SELECT 1, value, json_set(round, '$.round', value)
    FROM rounds, generate_series(2, ${count});
  UPDATE rooms SET snapshot = json_set(snapshot, '$.round', ${count + 1},
    '$.played.rollem', ${count}, '$.seats[1].scores.rollem', ${count});`;

async function askForRecords(rig, count, times) {
  const { code } = JSON.parse(fixture('rooms.json')).dice;
  const run = await rig.ask('visit', { code, request: 'records', times });
  assert.equal(JSON.parse(run.answer).rounds, count, 'the record book lacks rounds');
  return { ...run, ...sizesOf(run.state), cpu_us: (run.server_seconds * 1e6) / times };
}

export const records = {
  title: 'The record book of a room of 100,000 rounds against one of 100',
  servers: ['rollem'],
  async run(names) {
    const samples = new Samples();
    const run = (name) =>
      withTwoRigs(name, { sql: databaseOf(YOUNG) }, { sql: databaseOf(OLD) }, (small, large) =>
        alternate(
          samples,
          name,
          () => askForRecords(small, YOUNG, 2000),
          () => askForRecords(large, OLD, 2000),
        ),
      );
    await interleave(names, run, 1);
    samples.print('Server', {
      'CPU a `records` after 100 rounds, µs': 'small_cpu_us',
      'After 100,000': 'large_cpu_us',
      Ratio: 'ratio',
      'Longest wait after 100, ms': 'small_worst_ms',
      'After 100,000, ms': 'large_worst_ms',
      '`state` after 100, bytes': 'small_bytes',
      'After 100,000, bytes': 'large_bytes',
    });
    const ratio = samples.median('rollem', 'ratio');
    return [
      atMost('CPU a `records` in a room of 100,000 rounds against 100', ratio, 1.1, '×'),
      growthTarget(samples, '100,000'),
    ];
  },
};

export const upgrade = {
  title: 'Upgrading 100,000 rounds from format 1',
  servers: ['rollem'],
  async run(names) {
    const samples = new Samples();
    const run = (name) =>
      withRig(name, { sql: databaseOf(OLD), backups: true }, async (rig) => {
        await askForRecords(rig, OLD, 1);
        samples.add(name, { seconds: rig.server.startMs / 1000 });
      });
    await interleave(names, run, 1);
    samples.print('Server', { 'Seconds until ready, with the backup': 'seconds' });
    return [];
  },
};
