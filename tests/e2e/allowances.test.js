// What one address can make the server store or solve, however many rooms and sockets it uses.

import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { test } from 'node:test';
import { connect } from '../support/socket.js';
import { databaseIn } from './support/database.js';
import { move } from './support/play.js';
import { openTable, serve } from './support/table.js';

const LONGEST_NAME = '👨‍👩‍👧‍👦'.repeat(24);
const behindProxy = { ROLLEM_TRUSTED_PROXIES: '127.0.0.1', ROLLEM_SYNC: 'normal' };
const from = (address) => ({ headers: { 'x-forwarded-for': address } });

/** Ends and deals 90 games of Niya in a new room, and gives the messages of any refusals. */
async function resignOverAndOver(server, address) {
  const { code } = await server.createRoom('niya');
  const client = await connect(server, code, from(address));
  for (let seat = 0; seat < 8; seat++) await client.sit(LONGEST_NAME);
  const round = [{ type: 'resign', seat: 0 }, { type: 'again' }];
  const answers = await client.exchange(...Array(90).fill(round).flat());
  await client.close();
  return answers.filter(({ code }) => code === 'rate_limited');
}

test('an address that loops resign and again is stopped, and others play on', async (t) => {
  const server = await serve(t, { env: behindProxy });
  let rooms = 1;
  while ((await resignOverAndOver(server, '192.0.2.1')).length === 0) assert.ok(++rooms < 12);
  assert.ok(rooms > 5, 'hundreds of rounds come first, even with the longest names');
  assert.deepEqual(await resignOverAndOver(server, '192.0.2.2'), []);
  await server.stop();
  assert.ok(statSync(databaseIn(server.data)).size < 8 * 1024 * 1024);
});

test('hints come out of the allowance of a device, however often it reconnects', async (t) => {
  const server = await serve(t, { env: behindProxy });
  const { code, players } = await openTable(server, { devices: [['Ana']] });
  await move(players[0]);
  const started = Date.now();
  let given = 0;
  for (let visit = 0; visit < 25; visit++) {
    const options = { token: players[0].token, ...from(`192.0.2.${visit + 1}`) };
    const client = await connect(server, code, options);
    const answers = await client.exchange(...Array(20).fill({ type: 'hint', seat: 0 }));
    given += answers.filter(({ type }) => type === 'hint').length;
    await client.close();
  }
  const allowed = 200 + (Date.now() - started) / 100;
  assert.ok(given >= 190 && given <= allowed, `${given} hints, against ${allowed}`);
});
