// Three people in a room, who make one request at a time. So after a kill the room must be exactly
// as they last saw it, or one request further.

import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { boardOf, inPlay } from '../e2e/support/play.js';
import { openTable, seatOf, settle } from '../e2e/support/table.js';
import { connect } from '../support/socket.js';
import { assertPoints, rowsOf } from './results.js';

/** The seat that the other two remove and restore. */
const LAST = 2;

const pick = (list) => list[Math.floor(Math.random() * list.length)];
const askOf = (state, type) => state.asks.find((ask) => ask.type === type);

/** A state without what depends on the time, or on who is connected. */
function lasting({ round, commitment, over, winners, view, asks, match, queue, ranks, seats }) {
  seats = seats.map(({ seat, name, score }) => ({ seat, name, score }));
  asks = asks.map(({ waiting, ...ask }) => ask);
  return { round, commitment, over, winners, view, asks, match, queue, ranks, seats };
}

/** Who asks for what next. */
function choose(state) {
  const { game, view, round } = state;
  if (askOf(state, 'remove')) return [1, { type: 'remove', seat: LAST }];
  if (!seatOf(state, LAST) && Math.random() < 0.15) return [0, { type: 'restore', seat: LAST }];
  if (seatOf(state, LAST) && Math.random() < 0.02) return [0, { type: 'remove', seat: LAST }];
  if (state.over) {
    const played = game === 'niya' ? view.players : view.boards.map(({ seat }) => seat);
    const waiting = askOf(state, 'again')?.waiting ?? played.filter((seat) => seatOf(state, seat));
    return [pick(waiting), { type: 'again', round }];
  }
  if (game === 'niya')
    return [view.turn, { type: 'place', seat: view.turn, cell: pick(view.legal) }];
  const { seat, status, moves } = pick(view.boards.filter(inPlay));
  return [
    seat,
    status === 'roll' ? { type: 'roll', seat } : { type: 'pull', seat, pins: pick(moves) },
  ];
}

/** Whether `now` is what the request makes of `before`. */
function follows(before, [sender, request], now) {
  const { type, seat } = request;
  const stands = askOf(now, type)?.seats.includes(sender);
  if (type === 'again' && !stands) return now.round === before.round + 1;
  if (now.commitment !== before.commitment) return false;
  if (type === 'again') return isDeepStrictEqual(now.view, before.view);
  if (type === 'remove') return stands || !seatOf(now, seat);
  if (type === 'restore') return seatOf(now, seat) !== undefined;
  if (type === 'place')
    return isDeepStrictEqual(now.view.moves, [...before.view.moves, request.cell]);
  const [old, board] = [boardOf(before, seat), boardOf(now, seat)];
  if (type === 'roll') return board.rolls === old.rolls + 1;
  const standing = old.pins.filter((pin) => !request.pins.includes(pin));
  return isDeepStrictEqual(board.pins, standing);
}

export class Table {
  #room;
  #shown;
  #pending;
  /** The winners of each round whose end was shown. */
  #endings = new Map();

  static async open(server, game, options) {
    const table = new Table();
    table.#room = await openTable(server, { game, options, devices: [['Ana'], ['Ben'], ['Cy']] });
    table.#note(table.#room.watcher.state);
    return table;
  }

  get state() {
    return this.#shown;
  }

  #note(state) {
    this.#shown = state;
    this.#pending = null;
    if (state.over && !this.#endings.has(state.round))
      this.#endings.set(state.round, state.winners);
  }

  /** Sends one request at once, and gives its type when everyone has seen its effect. */
  async step() {
    const { players, everyone, watcher } = this.#room;
    const [sender, request] = (this.#pending = choose(this.#shown));
    const answers = await players[sender].exchange(request);
    const refusal = answers.find(({ type }) => type === 'error');
    assert.ok(!refusal, JSON.stringify([request, refusal, this.#shown]));
    await settle(everyone);
    this.#note(watcher.state);
    return request.type;
  }

  /** After a kill, once the last of what was sent has arrived. */
  disconnected() {
    return Promise.all(this.#room.everyone.map((client) => client.closed()));
  }

  /** Gives a check that rows of `results` hold every ending that has been shown by now. */
  resultsCheck() {
    const endings = [...this.#endings];
    return (rows) => {
      for (const [round, winners] of endings) {
        const own = rowsOf(this.#room.code, rows).filter((row) => row.round === round);
        assert.ok(own.length > 0, `the results of round ${round} were lost`);
        const scorers = own.filter(({ score }) => score > 0).map(({ seat }) => seat);
        assert.deepEqual(scorers.sort(), [...winners].sort());
      }
    };
  }

  /** Checks the restarted room, sits down again, and tells whether a last request had been saved. */
  async return(server, rows) {
    const room = this.#room;
    const before = lasting(this.#shown);
    const seen = room.everyone.map(({ state }) => state);
    room.watcher = await connect(server, room.watch_code);
    const now = room.watcher.state;
    const saved = !isDeepStrictEqual(lasting(now), before);
    const facts = JSON.stringify({ before, request: this.#pending, now: lasting(now) });
    if (saved) assert.ok(this.#pending && follows(before, this.#pending, now), facts);
    // A move's event comes before the state that it causes, and the kill may fall between them.
    for (const state of seen.map(lasting)) {
      const possible = [before, lasting(now), { ...before, view: now.view }];
      assert.ok(
        possible.some((one) => isDeepStrictEqual(state, one)),
        `this was shown, and lost: ${JSON.stringify(state)} ${facts}`,
      );
    }

    this.#note(now);
    this.resultsCheck()(rows);
    assertPoints(now, rowsOf(room.code, rows));

    room.players = await Promise.all(
      room.players.map(({ token }) => connect(server, room.code, { token })),
    );
    room.players.forEach(({ seats }, seat) =>
      assert.deepEqual(seats, seatOf(now, seat) ? [seat] : []),
    );
    room.everyone = [...room.players, room.watcher];
    await settle(room.everyone);
    this.#note(room.watcher.state);
    return saved;
  }
}
