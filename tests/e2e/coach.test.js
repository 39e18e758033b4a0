// Hints, reviews, history and computer players.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  boardOf,
  finishBoard,
  finishGame,
  finishRound,
  inPlay,
  move,
  place,
} from './support/play.js';
import { ALL_PINS, boardValue, diceFrom, endings, outcome, sum, without } from './support/rules.js';
import {
  agree,
  assertInStep,
  assertRefused,
  openTable,
  seatOf,
  settle,
  sharedServer,
  types,
} from './support/table.js';

/** From here on a Niya position is small enough for the tests' plain search. */
const SEARCHABLE_PLY = 4;
const RANK = { win: 0, draw: 1, loss: 2 };

function assertClose(actual, expected) {
  assert.ok(Math.abs(actual - expected) < 1e-4, `${actual} is not ${expected}`);
}

describe('hints and reviews', async () => {
  const server = await sharedServer();

  for (const [rule, par] of Object.entries({ pairs: 2.953379, any: 2.747928 })) {
    it(`values every Roll-Em pull under "${rule}", and reviews the board`, async () => {
      const { players } = await openTable(server, { options: { rule }, devices: [['Ana']] });
      const [ana] = players;
      const turns = [];
      while (!ana.state.over) {
        const { pins, dice, status, moves: legal } = (await move(ana)).board;
        turns.push({ dice, pins, pulled: null });
        if (status === 'stuck') break;
        const { moves } = await ana.ask({ type: 'hint', seat: 0 }, 'hint');
        assert.deepEqual(moves.map((hint) => String(hint.pins)).sort(), legal.map(String).sort());
        for (const [i, hint] of moves.entries()) {
          const { left, clear } = boardValue(without(pins, hint.pins), rule);
          assertClose(hint.expected_left, left);
          assertClose(hint.clear_chance, clear);
          assert.ok(i === 0 || moves[i - 1].expected_left <= hint.expected_left);
        }
        const worst = moves.at(-1);
        turns.at(-1).pulled = worst.pins;
        turns.at(-1).cost = worst.expected_left - moves[0].expected_left;
        await ana.ask({ type: 'pull', seat: 0, pins: worst.pins }, 'pulled');
      }

      const [board] = (await ana.ask({ type: 'review' }, 'review')).analysis.boards;
      const played = ({ dice, pins, pulled }) => ({ dice, pins, pulled });
      assert.deepEqual(board.turns.map(played), turns.map(played));
      assert.deepEqual(board.turns[0].pins, ALL_PINS);
      assert.equal(board.pins_left, boardOf(ana.state, 0).pins.length);
      assertClose(board.par, par);
      assertClose(board.choice, sum(turns.map(({ cost }) => cost ?? 0)));
      assertClose(board.luck, sum(board.turns.map(({ luck }) => luck)));
      assertClose(board.par + board.luck + board.choice, board.pins_left);
    });
  }

  for (const rule of ['last_wins', 'draw']) {
    it(`values every Niya cell under "${rule}", and reviews the game`, async () => {
      const options = { full_board: rule };
      const { players } = await openTable(server, { game: 'niya', options });
      const hints = [];
      const ended = await finishGame(players, async ({ tiles, moves, legal, turn }, mover) => {
        const hint = (await mover.ask({ type: 'hint', seat: turn }, 'hint')).moves;
        hints.push(hint);
        assert.deepEqual(new Set(hint.map(({ cell }) => cell)), new Set(legal));
        const ranks = hint.map((entry) => RANK[entry.outcome]);
        assert.deepEqual(ranks, [...ranks].sort());
        for (const entry of moves.length >= SEARCHABLE_PLY ? hint : []) {
          const after = [...moves, entry.cell];
          assert.equal(entry.outcome, outcome(tiles, after, rule));
          assert.equal(entry.ending !== null, endings(tiles, after, rule).length > 0);
        }
        return hint[0].cell;
      });
      assert.equal(ended.view.moves.length, hints[0][0].plies);
      assert.deepEqual(ended.winners, { win: [0], loss: [1], draw: [] }[hints[0][0].outcome]);

      const { moves } = (await players[0].ask({ type: 'review', of: 1 }, 'review')).analysis;
      assert.equal(moves.length, hints.length);
      for (const [ply, { seat, cell, before, after, best }] of moves.entries()) {
        const [top] = hints[ply];
        assert.deepEqual(
          [seat, cell, before, after],
          [ply % 2, top.cell, top.outcome, top.outcome],
        );
        assert.ok(best.includes(cell));
      }
    });
  }

  it('tells the table that a hint was taken, but not what it said', async () => {
    const { players, watcher, everyone } = await openTable(server);
    await move(players[0]);
    const answers = await players[0].exchange({ type: 'hint', seat: 0 });
    assert.deepEqual(types(answers), ['hint', 'state']);
    await assertInStep(everyone);
    assert.deepEqual(
      watcher.state.seats.map(({ hints }) => hints),
      [1, undefined],
    );
    assert.ok(!types([...watcher.received, ...players[1].received]).includes('hint'));
    await finishRound(players);
    assert.equal(seatOf(await agree(players, { type: 'again' }), 0).hints, undefined);
  });

  it('gives no hint without a move, or where hints are off, and no early review', async () => {
    const [ana] = (await openTable(server)).players;
    await assertRefused(ana, { type: 'hint', seat: 0 }, 'no_move');
    await assertRefused(ana, { type: 'review' }, 'round_not_over');
    await assertRefused(ana, { type: 'review', of: 1 }, 'unknown_round');
    const [, black] = (await openTable(server, { game: 'niya' })).players;
    await assertRefused(black, { type: 'hint', seat: 1 }, 'no_move');
    const [red] = (await openTable(server, { game: 'niya', options: { hints: false } })).players;
    await assertRefused(red, { type: 'hint', seat: 0 }, 'hints_off');
  });

  it('pages through past rounds, newest first, each as it ended', async () => {
    const { players, watcher } = await openTable(server, { devices: [['Ana']] });
    const ended = [];
    for (let round = 1; round <= 12; round++) {
      const { game, options, winners, commitment, seed, view } = await finishRound(players);
      const seats = [{ seat: 0, name: 'Ana' }];
      ended.unshift({ round, game, options, winners, seats, commitment, seed, view });
      await agree(players, { type: 'again' });
    }
    await agree(players, { type: 'rename', seat: 0, name: 'Ann' });
    const asItEnded = ({ ended_at, results, ...round }) => {
      assert.ok(Math.abs(Date.now() - ended_at) < 600_000);
      const figure = round.view.boards[0].pins.length;
      assert.deepEqual(
        [results.length, results[0].outcome, results[0].figure],
        [1, 'alone', figure],
      );
      return round;
    };
    const page = async (before) => {
      const answer = await watcher.ask({ type: 'history', before }, 'history');
      return { ...answer, rounds: answer.rounds.map(asItEnded) };
    };
    assert.deepEqual(await page(), { type: 'history', rounds: ended.slice(0, 10), more: true });
    assert.deepEqual(await page(11), { type: 'history', rounds: ended.slice(2), more: false });
    assert.deepEqual(await page(1), { type: 'history', rounds: [], more: false });

    const { type, analysis, ...past } = await watcher.ask({ type: 'review', of: 1 }, 'review');
    assert.deepEqual(asItEnded(past), ended.at(-1));
    for (const [roll, { dice }] of analysis.boards[0].turns.entries()) {
      assert.deepEqual(dice, diceFrom(past.seed, 0, roll));
    }
  });
});

// They move at a human pace, so these tests wait side by side.
describe('computer players', { concurrency: true }, async () => {
  const server = await sharedServer();

  async function againstComputer(game, level) {
    const table = await openTable(server, { game, devices: [['Ana']] });
    const [ana] = table.players;
    const { computer } = seatOf(await ana.ask({ type: 'add_computer', level }), 1);
    assert.equal(computer, level);
    return { ...table, ana };
  }

  for (const level of ['easy', 'fair', 'best']) {
    it(`plays a Roll-Em board at "${level}", and agrees to another round`, async () => {
      const { ana, everyone } = await againstComputer('rollem', level);
      await finishBoard(ana);
      while (inPlay(boardOf(ana.state, 1))) {
        const seen = boardOf(ana.state, 1);
        await ana.sees((state) => boardOf(state, 1) !== seen);
      }
      await assertInStep(everyone);
      const { boards } = (await ana.ask({ type: 'review' }, 'review')).analysis;
      if (level === 'best') assertClose(boards[1].choice, 0);
      assert.equal((await ana.ask({ type: 'again' })).round, 2);
    });
  }

  it('never lets a Niya position get worse at "best"', async () => {
    const { ana, players } = await againstComputer('niya', 'best');
    while (!ana.state.over) {
      await place(players);
      await ana.sees(({ over, view }) => over || view.turn === 0);
    }
    const { moves } = (await ana.ask({ type: 'review' }, 'review')).analysis;
    const own = moves.filter(({ seat }) => seat === 1);
    assert.ok(own.length > 0);
    for (const { before, after } of own) assert.equal(after, before);
  });

  it('cannot be played or claimed by a person, and goes at once when removed', async () => {
    const { ana } = await againstComputer('niya', 'easy');
    await assertRefused(ana, { type: 'resign', seat: 1 }, 'not_your_seat');
    await assertRefused(ana, { type: 'claim', seat: 1 }, 'seat_online');
    await ana.ask({ type: 'remove', seat: 1 });
    await settle([ana]);
    assert.equal(ana.state.seats.length, 1);
  });
});
