import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { connect } from '../support/socket.js';
import { boardOf, finishBoard, finishRound, inPlay, move } from './support/play.js';
import { ALL_PINS, commitmentTo, diceFrom, legalPulls, sum, without } from './support/rules.js';
import {
  agree,
  assertInStep,
  assertRefused,
  openTable,
  scores,
  settle,
  sharedServer,
} from './support/table.js';

const statuses = (state) => state.view.boards.map(({ status }) => status);

function winnersOf({ boards }) {
  const fewest = Math.min(...boards.map(({ pins }) => pins.length));
  const best = boards.filter(({ pins }) => pins.length === fewest);
  return best.length === boards.length ? [] : best.map(({ seat }) => seat);
}

/** Follows one seat's events from a full block, by the rules and the revealed seed. */
function assertFairBoard(events, seat, { seed, options }) {
  let pins = ALL_PINS;
  let rolls = 0;
  for (const { type, board, pins: pulled } of events.filter((event) => event.seat === seat)) {
    if (type === 'rolled') {
      assert.deepEqual(board.dice, diceFrom(seed, seat, rolls++));
      const pulls = legalPulls(pins, sum(board.dice), options.rule);
      assert.deepEqual(board.moves.map(String).sort(), pulls.map(String).sort());
      assert.equal(board.status, pulls.length > 0 ? 'pull' : 'stuck');
    } else {
      pins = without(pins, pulled);
      assert.deepEqual(board.moves, []);
      assert.equal(board.status, pins.length > 0 ? 'roll' : 'cleared');
    }
    assert.deepEqual([board.pins, board.rolls], [pins, rolls]);
  }
  assert.ok(rolls >= 2);
}

describe('Roll-Em', async () => {
  const server = await sharedServer();

  it('deals a full block with blank dice, under the default options', async () => {
    const { watcher } = await openTable(server, { devices: [['Ana']] });
    const { options, round, started, over, view } = watcher.state;
    assert.deepEqual([options, round], [{ rule: 'pairs', hints: true }, 1]);
    assert.deepEqual([started, over], [false, false]);
    const { colors, ...board } = view.boards[0];
    const blank = { seat: 0, pins: ALL_PINS, dice: null, rolls: 0, moves: [], status: 'roll' };
    assert.deepEqual(board, blank);
  });

  for (const rule of ['pairs', 'any']) {
    it(`plays and scores rounds under "${rule}", with dice fixed before the first roll`, async () => {
      const devices = [['Ana'], ['Ben', 'Cleo'], ['Dev']];
      const { players, watcher, everyone } = await openTable(server, {
        options: { rule },
        devices,
      });
      const points = [0, 0, 0, 0];
      const seeds = new Set();
      const colors = new Set();
      for (let round = 1; round <= 4; round++) {
        const { commitment } = await watcher.sync();
        const start = watcher.received.length;
        await Promise.all(players.map((player) => finishRound([player])));
        await assertInStep(everyone);

        const { state } = watcher;
        assert.deepEqual([state.round, state.over, state.scored], [round, true, true]);
        assert.equal(commitmentTo(state.seed), commitment);
        const events = watcher.received.slice(start).filter(({ board }) => board);
        for (const { seat } of state.seats) assertFairBoard(events, seat, state);
        assert.deepEqual(state.winners, winnersOf(state.view));
        for (const seat of state.winners) points[seat]++;
        assert.deepEqual(scores(state), points);
        seeds.add(state.seed);
        for (const board of state.view.boards) colors.add(board.colors);
        await agree(players, { type: 'again', round });
      }
      assert.equal(seeds.size, 4);
      assert.ok(colors.size > 4, 'pins are coloured at random');
    });
  }

  it('gives no point for a solo round, and starts the next at once', async () => {
    const { players } = await openTable(server, { devices: [['Ana']] });
    const ended = await finishRound(players);
    assert.deepEqual([ended.over, ended.winners, scores(ended)], [true, [], [0]]);
    const next = await agree(players, { type: 'again' });
    assert.deepEqual([next.round, next.over, boardOf(next, 0).dice], [2, false, null]);
    assert.deepEqual(boardOf(next, 0).pins, ALL_PINS);
  });

  it('has the seats of one device take turns, a whole board each', async () => {
    const { players, watcher } = await openTable(server, { devices: [['Ana', 'Ben'], ['Cleo']] });
    const [shared] = players;
    assert.deepEqual(statuses(shared.state), ['roll', 'waiting', 'roll']);
    await assertRefused(shared, { type: 'roll', seat: 1 }, 'not_your_turn', watcher);
    await finishBoard(shared, 0);
    assert.deepEqual(statuses(shared.state).slice(1), ['roll', 'roll']);
    await assertRefused(shared, { type: 'again' }, 'round_not_over', watcher);
  });

  it('remembers an early Try Again until the round is over', async () => {
    const { players, everyone } = await openTable(server);
    const [ana, ben] = players;
    await finishBoard(ana);
    const { asks } = await ana.ask({ type: 'again' });
    assert.deepEqual(asks, [{ type: 'again', seats: [0], waiting: [1] }]);
    await finishBoard(ben);
    assert.deepEqual([ben.state.over, ben.state.asks], [true, asks]);
    const next = await ben.ask({ type: 'again' });
    assert.deepEqual([next.round, next.asks], [2, []]);
    await assertInStep(everyone);
  });

  it('lets only its own device withdraw a Try Again', async () => {
    const { players, watcher } = await openTable(server);
    const [ana, ben] = players;
    await finishRound(players);
    await ana.ask({ type: 'again' });
    await assertRefused(ben, { type: 'decline' }, 'nothing_asked', watcher);
    assert.deepEqual((await ana.ask({ type: 'decline' })).asks, []);
  });

  it('takes the pins of a pull in any order', async () => {
    for (;;) {
      const [ana] = (await openTable(server, { devices: [['Ana']] })).players;
      const pair = (await move(ana)).board.moves.find((pins) => pins.length === 2);
      if (!pair) continue; // double one
      const pins = [...pair].reverse();
      const { board } = await ana.ask({ type: 'pull', seat: 0, pins }, 'pulled');
      return assert.deepEqual(board.pins, without(ALL_PINS, pair));
    }
  });

  it('allows three pins only under "any"', async () => {
    for (const rule of ['pairs', 'any']) {
      let ana, total;
      do {
        [ana] = (await openTable(server, { options: { rule }, devices: [['Ana']] })).players;
        total = sum((await move(ana)).board.dice);
      } while (total < 6);
      const pull = { type: 'pull', seat: 0, pins: [1, 2, total - 3] };
      if (rule === 'pairs') await assertRefused(ana, pull, 'illegal_pull');
      else assert.equal((await ana.ask(pull, 'pulled')).board.pins.length, 7);
    }
  });

  it('refuses moves that the rules forbid', async () => {
    const { players, watcher } = await openTable(server);
    const [ana] = players;
    const refused = (request, code) => assertRefused(ana, { seat: 0, ...request }, code, watcher);
    await refused({ type: 'pull', pins: [3] }, 'roll_first');
    const total = sum((await move(ana)).board.dice);
    await refused({ type: 'roll' }, 'pull_first');
    await refused({ type: 'pull', pins: [1] }, 'illegal_pull');
    await refused({ type: 'pull', pins: [10, 9] }, 'illegal_pull');
    await refused({ type: 'pull', pins: total === 3 ? [4] : [1, 2] }, 'illegal_pull');
    await refused({ type: 'again' }, 'round_not_over');
    for (const type of ['place', 'resign', 'hand', 'rewind']) {
      await refused({ type, cell: 0, to: 1, ply: 0 }, 'wrong_game');
    }
    await finishBoard(ana);
    await refused({ type: 'roll' }, 'not_your_turn');
    await finishRound(players);
    await refused({ type: 'roll' }, 'round_over');
    await agree(players, { type: 'again' });
    await refused({ type: 'roll', round: 1 }, 'wrong_round');
  });

  it('deals a latecomer in at once, or in the next round if this one is over', async () => {
    const { code, players } = await openTable(server);
    await move(players[0]);
    const cleo = await connect(server, code);
    assert.equal(boardOf(cleo.state, 2), undefined);
    await cleo.sit('Cleo');
    assert.equal(boardOf(cleo.state, 2).status, 'roll');

    await finishRound([...players, cleo]);
    const dev = await connect(server, code);
    await dev.sit('Dev');
    assert.deepEqual([dev.state.over, boardOf(dev.state, 3)], [true, undefined]);
    const next = await agree([...players, cleo], { type: 'again' });
    assert.deepEqual(statuses(next), ['roll', 'roll', 'roll', 'roll']);
  });

  it('gives no second try at a roll by reloading, or by leaving and sitting again', async () => {
    const { code, players } = await openTable(server);
    const { board } = await move(players[0]);
    const ana = await connect(server, code, { token: players[0].token });
    assert.deepEqual(boardOf(ana.state, 0), board);
    await assertRefused(ana, { type: 'roll', seat: 0 }, 'pull_first');
    await assertRefused(ana, { type: 'change', options: { rule: 'any' } }, 'round_not_over');

    await ana.ask({ type: 'leave', seat: 0 });
    assert.equal(boardOf(ana.state, 0).status, 'abandoned');
    const seat = await ana.sit('Ana');
    assert.deepEqual([seat, boardOf(ana.state, seat)], [2, undefined]);
    await assertRefused(ana, { type: 'roll', seat }, 'not_playing');
  });

  it('ranks an abandoned board last', async () => {
    const { players } = await openTable(server);
    const [ana, ben] = players;
    await move(ana);
    await finishBoard(ben);
    const state = await ana.ask({ type: 'leave', seat: 0 });
    assert.deepEqual([state.over, state.winners, scores(state)], [true, [1], [1]]);
    assert.deepEqual(state.departed, [{ seat: 0, name: 'Ana' }]);
  });

  it('counts a finished board whose player has left', async () => {
    const { players } = await openTable(server);
    const [ana, ben] = players;
    await finishBoard(ana);
    await ana.ask({ type: 'leave', seat: 0 });
    await settle([ben]);
    await finishBoard(ben);
    assert.equal(ben.state.view.boards.filter(inPlay).length, 0);
    assert.notEqual(boardOf(ben.state, 0).status, 'abandoned');
    assert.deepEqual(ben.state.winners, winnersOf(ben.state.view));
  });
});
