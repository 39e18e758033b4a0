import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { schemas } from '../support/schema.js';
import { connect, openSocket } from '../support/socket.js';
import { move, placeMany } from './support/play.js';
import { assertRefused, openTable, sharedServer, types } from './support/table.js';

/** One well-formed example of each request that has fields, and the game that it belongs to. */
const EXAMPLES = [
  ['rollem', { type: 'sit', name: 'Cleo' }],
  ['rollem', { type: 'rename', seat: 0, name: 'Ann' }],
  ['rollem', { type: 'leave', seat: 0 }],
  ['rollem', { type: 'add_computer', level: 'easy' }],
  ['rollem', { type: 'skip', seat: 1 }],
  ['rollem', { type: 'stand_in', seat: 1, level: 'easy' }, ['level']],
  ['rollem', { type: 'lock', locked: true }],
  ['rollem', { type: 'offer', seat: 0 }],
  ['rollem', { type: 'redeem', key: 'key' }],
  ['rollem', { type: 'claim', seat: 1 }],
  ['rollem', { type: 'approve', seat: 1 }],
  ['rollem', { type: 'deny', seat: 1 }],
  ['rollem', { type: 'remove', seat: 1 }],
  ['rollem', { type: 'roll', seat: 0, round: 1 }, ['round']],
  ['rollem', { type: 'pull', seat: 0, pins: [3] }],
  ['rollem', { type: 'hint', seat: 0 }],
  ['rollem', { type: 'decline', ask: 'again' }, ['ask']],
  ['rollem', { type: 'history', before: 1 }, ['before']],
  ['rollem', { type: 'review', of: 1 }, ['of']],
  ['rollem', { type: 'react', reaction: 'wow' }],
  ['niya', { type: 'place', seat: 0, cell: 0 }],
  ['niya', { type: 'resign', seat: 0 }],
  ['niya', { type: 'hand', seat: 0, to: 1 }],
  ['niya', { type: 'rewind', ply: 0, cell: 0 }, ['cell']],
];

const nested = (depth) => `{"type":"sync","x":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;

describe('bad input', async () => {
  const server = await sharedServer();

  /** Ana sends each request of each list, and must get the list's code. */
  async function assertAllRefused(game, requestsByCode, prepare = () => {}) {
    const { players, watcher } = await openTable(server, { game });
    await prepare(players);
    for (const [code, requests] of Object.entries(requestsByCode)) {
      for (const request of requests) await assertRefused(players[0], request, code, watcher);
    }
  }

  it('refuses what is not a request', () =>
    assertAllRefused('rollem', {
      bad_json: [
        ...['', ' ', '{', '{"type":"ping"', '{"type":"ping"}x', '{"type":"ping"}{"type":"ping"}'],
        ...['[]', 'null', '7', '"ping"', "{'type':'ping'}", '{"type":"ping"}\0', nested(9)],
        ...['{"type":"roll","seat":1,"seat":0}', '{"type":"sit","name":"\\ud83d"}'],
        '['.repeat(4000),
      ],
      bad_request: [{}, { type: null }, { type: 7 }, { type: ['ping'] }],
      unknown_type: ['', 'dance', 'ROLL', 'rolled', '%s%n', 'é'.repeat(1500)].map((type) => ({
        type,
      })),
    }));

  for (const [game, example, optional = []] of EXAMPLES) {
    it(`refuses "${example.type}" with a field missing or of the wrong type`, () => {
      const faulty = Object.entries(example).flatMap(([field, right]) => {
        if (field === 'type') return [];
        const wrong = [0.5, '0', true, {}].filter((value) => typeof value !== typeof right);
        wrong.push(Array.isArray(right) ? { 0: 3 } : [right]);
        if (typeof right === 'number') wrong.push(0.5);
        if (!optional.includes(field)) wrong.push(undefined, null);
        return wrong.map((value) => ({ ...example, [field]: value }));
      });
      return assertAllRefused(game, { bad_request: faulty });
    });
  }

  it('refuses values that do not exist', () =>
    assertAllRefused('rollem', {
      bad_request: [
        { type: 'add_computer', level: 'genius' },
        { type: 'react', reaction: '<script>' },
        { type: 'decline', ask: 'tea' },
        { type: 'change', game: 7 },
        { type: 'roll', seat: -1 },
        { type: 'roll', seat: 2 ** 32 },
      ],
      unknown_game: [{ type: 'change', game: 'chess' }],
      bad_option: [{ rule: 'some' }, { rule: 1 }, { hints: 'no' }].map((options) => ({
        type: 'change',
        options,
      })),
      unknown_seat: ['roll', 'leave', 'offer', 'claim', 'skip', 'remove', 'hint'].map((type) => ({
        type,
        seat: 5,
      })),
      not_your_seat: ['roll', 'pull', 'leave', 'rename', 'offer', 'hint'].map((type) => ({
        type,
        seat: 1,
        pins: [3],
        name: 'Mine',
      })),
      wrong_round: ['roll', 'again', 'leave', 'change'].map((type) => ({
        type,
        seat: 0,
        round: 2,
      })),
      nothing_asked: ['decline', 'approve', 'deny'].map((type) => ({ type, seat: 1 })),
      unknown_round: [{ type: 'review', of: 7 }],
    }));

  it('refuses pins that no block has', () => {
    const pull = (pins) => ({ type: 'pull', seat: 0, pins });
    const malformed = [['3'], [1.5], [[3]], [null]];
    const impossible = [[], [0], [11], [-3], [2 ** 32 + 3], [4, 4], Array(500).fill(1)];
    const requests = { bad_request: malformed.map(pull), illegal_pull: impossible.map(pull) };
    return assertAllRefused('rollem', requests, ([ana]) => move(ana));
  });

  it('refuses cells and plies that no game has', () =>
    assertAllRefused(
      'niya',
      {
        illegal_cell: [-1, 16, 2 ** 32].map((cell) => ({ type: 'place', seat: 0, cell })),
        bad_ply: [-1, 3, 17, 2 ** 32].map((ply) => ({ type: 'rewind', ply })),
      },
      (players) => placeMany(players, 2),
    ));

  it('refuses an onlooker whatever needs a seat', async () => {
    const { code, watcher } = await openTable(server);
    const onlooker = await connect(server, code);
    const fields = { seat: 0, pins: [3], name: 'Eve', level: 'easy', locked: true };
    const moves = 'roll pull hint again change decline';
    const seating = 'rename leave offer approve remove lock add_computer skip stand_in resume';
    for (const type of `${moves} ${seating}`.split(' ')) {
      await assertRefused(onlooker, { type, ...fields }, 'not_seated', watcher);
    }
  });

  it('answers nothing but ping before hello', async () => {
    const { code, players, watcher } = await openTable(server);
    const client = await openSocket(server, code);
    for (const type of Object.keys(schemas['requests.json'].$defs)) {
      if (type === 'hello' || type === 'ping') continue;
      await assertRefused(client, { type, seat: 0, name: 'Eve' }, 'hello_first', watcher);
    }
    await assertRefused(client, { type: 'hello', token: 7 }, 'bad_request', watcher);
    const heard = client.received.length;
    await move(players[0]);
    await client.ask({ type: 'hello' });
    assert.deepEqual(types(client.received.slice(heard)), ['welcome', 'state']);
  });

  it('ignores fields that it does not know', async () => {
    const [ana] = (await openTable(server)).players;
    const roll = { type: 'roll', seat: 0, dice: [7, 7], future: { of: ['anything'] } };
    assert.deepEqual(types(await ana.exchange(roll, nested(8))), ['rolled', 'state']);
  });

  it('answers a burst in order, refusals and slow answers included', async () => {
    const [ana] = (await openTable(server, { game: 'niya' })).players;
    const burst = [{ type: 'hint', seat: 0 }, '{', { type: 'ping' }, { type: 'history' }];
    const answers = await ana.exchange(...burst, { type: 'place', seat: 0, cell: 0 }, {});
    const expected = ['hint', 'state', 'error', 'pong', 'history', 'placed', 'error'];
    assert.deepEqual(types(answers), expected);
  });
});
