/** This device's part in a room: the latest state, its seats, and its requests. Draws nothing. */

import { fewOf, t } from '../lib/i18n.js';
import { PREFIX, deviceStore } from '../lib/storage.js';
import { Connection } from './connection.js';

/** @import { Message, State } from '../types.js' */
/** @import { Status } from './connection.js' */

export const MAX_SEATS = 8;

/**
 * The type of each request's answer, where that is not `state`.
 * @type {Record<string, string>}
 */
const ANSWERS = {
  roll: 'rolled',
  pull: 'pulled',
  place: 'placed',
  react: 'reacted',
  hint: 'hint',
  history: 'history',
  review: 'review',
  offer: 'offer',
};

/** Requests that mean something else in another round. */
const ROUND_BOUND = 'roll pull place resign hand again change rewind hint skip stand_in'.split(' ');

export class Session {
  /** There from the first `state` message on; see `hasState`. */
  state = /** @type {State} */ ({});
  hasState = false;
  /** @type {number[]} */
  seats = [];
  watchCode = '';
  watchOnly = false;
  /** @type {Exclude<Status, 'open'> | 'online'} */
  status = 'connecting';
  /** @type {Message | undefined} Why the server would not have this socket. */
  refusal;
  /** @type {{round: number, names: string[]} | undefined} The last round seen to end. */
  lastResult;
  /** @type {number | undefined} The seat that this device has asked for. */
  claimed;

  /** @type {{request: Message, settle: (answer: Message | null) => void}[]} */
  #pending = [];
  /** @type {Set<(message: Message) => void>} */
  #listeners = new Set();
  #connection;
  #tokenKey;

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.#tokenKey = `token.${code}`;
    this.#connection = new Connection(
      code,
      (message) => this.#receive(message),
      (status) => this.#setStatus(status),
    );
    // Another tab has taken a seat, which makes it this tab's seat too.
    addEventListener('storage', ({ key }) => {
      if (key === PREFIX + this.#tokenKey) this.#connection.open();
    });
    this.#connection.open();
  }

  get online() {
    return this.status === 'online';
  }

  get seated() {
    return this.seats.length > 0;
  }

  get hasFreeSeat() {
    return !this.watchOnly && !this.state.locked && this.state.seats.length < MAX_SEATS;
  }

  /** @param {number | null | undefined} seat */
  holds(seat) {
    return this.seats.some((own) => own === seat);
  }

  /** @param {number | null | undefined} number */
  seat(number) {
    return this.state.seats.find(({ seat }) => seat === number);
  }

  /** @param {number | null | undefined} number */
  nameOf(number) {
    const known = this.seat(number) ?? this.state.departed?.find(({ seat }) => seat === number);
    return known?.name ?? t('someone');
  }

  /** @param {number[]} seats */
  namesOf(seats) {
    return fewOf(seats.map((seat) => this.nameOf(seat)));
  }

  /** @param {string} type */
  ask(type) {
    return this.state.asks.find((ask) => ask.type === type);
  }

  /** @param {string} type */
  hasAsked(type) {
    return this.ask(type)?.seats.some((seat) => this.holds(seat)) ?? false;
  }

  /**
   * Hears every message, and `{type: 'redraw'}` when something changed on this side only.
   * @param {(message: Message) => void} listener
   * @returns {() => void} Ends the subscription.
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  redraw() {
    this.#emit({ type: 'redraw' });
  }

  /**
   * Resolves with the answer, or with null if there was none or it was a refusal, which the
   * subscribers hear of. Nothing is queued while offline, nor repeated while it awaits its answer.
   * @param {Message} request
   * @returns {Promise<Message | null>}
   */
  async request(request) {
    if (this.#pending.some((other) => other.request.type === request.type)) return null;
    const round = ROUND_BOUND.includes(request.type) ? this.state.round : undefined;
    if (!this.online || !this.#connection.send({ round, ...request })) {
      this.#emit({ type: 'error', code: 'offline' });
      return null;
    }
    return new Promise((settle) => this.#pending.push({ request, settle }));
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status === 'open') {
      const token = deviceStore.get(this.#tokenKey, '') || undefined;
      this.#connection.send({ type: 'hello', token });
      return;
    }
    this.status = status;
    for (const { settle } of this.#pending.splice(0)) settle(null);
    this.redraw();
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === 'pong') return;
    if (message.type === 'welcome') this.#welcome(message);
    else if (message.type === 'state') this.#takeState(message);
    else if (message.type === 'error' && !this.online) this.refusal = message;
    else if (message.view && message.type === 'placed') this.#takeMove(message.view);
    else if (message.board) this.#takeBoard(message.board);
    this.#settle(message);
    this.#emit(message);
  }

  /** @param {Message} welcome */
  #welcome(welcome) {
    if (welcome.token) deviceStore.set(this.#tokenKey, welcome.token);
    this.seats = welcome.seats;
    this.watchCode = welcome.watch_code;
    this.watchOnly = welcome.watch_only;
  }

  /** @param {object} message */
  #takeState(message) {
    const state = /** @type {State} */ (message);
    this.state = state;
    this.hasState = true;
    this.status = 'online';
    this.refusal = undefined;
    if (state.over && this.lastResult?.round !== state.round) {
      const names = state.winners.map((seat) => this.nameOf(seat));
      this.lastResult = { round: state.round, names };
    }
  }

  /** @param {unknown} view */
  #takeMove(view) {
    this.state = { ...this.state, started: true, view };
  }

  /** @param {{seat: number}} board */
  #takeBoard(board) {
    /** @type {{seat: number}[]} */
    const boards = this.state.view.boards;
    this.#takeMove({ boards: boards.map((old) => (old.seat === board.seat ? board : old)) });
  }

  /** @param {Message} message */
  #settle(message) {
    const refused = message.type === 'error';
    const index = this.#pending.findIndex(({ request }) => refused || answers(message, request));
    if (index >= 0) this.#pending.splice(index, 1)[0].settle(refused ? null : message);
  }

  /** @param {Message} message */
  #emit(message) {
    for (const listener of [...this.#listeners]) listener(message);
  }
}

/**
 * Answers come in order, but mixed with what other people's requests cause.
 * @param {Message} message
 * @param {Message} request
 */
function answers(message, request) {
  if (message.type !== (ANSWERS[request.type] ?? 'state')) return false;
  if (message.type === 'state') return !message.cause || message.cause.type === request.type;
  return request.seat === undefined || request.seat === message.seat;
}
