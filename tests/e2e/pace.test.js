// Play across days on the wire. tests/core has the rules' many cases, and their long waits.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { connect } from '../support/socket.js';
import { finishBoard } from './support/play.js';
import { assertRefused, openTable, serve } from './support/table.js';

describe('the pace of days', () => {
  it('waits for someone who is not there, also across a crash', async (t) => {
    const server = await serve(t);
    const { code, players } = await openTable(server);
    const [ana, ben] = players;
    await ben.close();
    await finishBoard(ana);
    await ana.ask({ type: 'active' });
    const { options, seats } = await ana.ask({ type: 'pace', pace: 'days' });
    assert.deepEqual([options.pace, seats[0].awaited, seats[1].awaited], ['days', undefined, true]);
    await server.kill();
    await server.restart();

    const later = await connect(server, code, { token: ben.token });
    assert.equal(typeof later.welcome.seen_at, 'number');
    await assertRefused(later, { type: 'pace', pace: 'live' }, 'round_not_over');
    await finishBoard(later);
    const { round, view } = await later.ask({ type: 'again' });
    assert.deepEqual([round, view.boards.map(({ seat }) => seat)], [2, [0, 1]]);
  });
});
