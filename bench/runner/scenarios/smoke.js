// Shows in seconds that the generator still works. It times nothing.

import assert from 'node:assert/strict';
import { withRig } from '../rig.js';

const ROOMS = 5;
const ROUNDS = 3;
const PLAYERS = 2;
const MEMBERS = 3;

async function playRounds(rig) {
  const { moves, rounds, deliveries } = await rig.ask('play', { rounds: ROUNDS });
  assert.equal(rounds, ROOMS * ROUNDS);
  // A round also has an end and two requests for the next, all of which rollem announces.
  if (rig.name.startsWith('rollem')) assert.equal(deliveries, MEMBERS * (moves + 3 * rounds));
  console.log(`- ${rig.name}: ${rounds} rounds, ${moves} moves, ${deliveries} events delivered`);
}

export const smoke = {
  title: 'A few rounds, to check the generator',
  servers: ['rollem', 'rollem-tls', 'floor'],
  anyServer: true,
  async run(names) {
    for (const name of names) {
      await withRig(name, {}, async (rig) => {
        await rig.open(ROOMS);
        await playRounds(rig);
        if (!name.startsWith('rollem')) return;
        await rig.stop('SIGTERM');
        await rig.start();
        await rig.ask('rejoin');
        await playRounds(rig);
        await rig.stop('SIGTERM');
        // The server would play on just as well if it had ignored either.
        assert.equal(rig.query('SELECT count(*) FROM device_rooms'), String(ROOMS * PLAYERS));
        assert.equal(rig.query('SELECT min(match IS NOT NULL) FROM results'), '1');
      });
    }

    if (names.includes('floor')) {
      await withRig('floor', { lose: 2 }, async (rig) => {
        await rig.open(1);
        await rig.aim(1);
        await assert.rejects(rig.ask('play', { rounds: 1 }), /events lost/);
      });
      console.log('- floor: it was told to lose an event, and the generator noticed');
    }
    return [];
  },
};
