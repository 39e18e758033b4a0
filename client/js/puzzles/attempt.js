/** The moves made in one puzzle, and what the server said to each. Draws nothing. */

import { toast } from '../lib/announce.js';
import { callApi } from '../lib/api.js';
import { errorText } from '../lib/i18n.js';

/** @import { Message } from '../types.js' */
/** @typedef {'sent' | 'refused' | 'answered' | 'hinted' | 'back'} Change */

export class Attempt {
  /** @type {any[]} Cells or lists of pins. */
  moves = [];
  /** @type {any} The move that the server has yet to answer. */
  pending;
  /** @type {any} As the server gave it, until the next move. */
  hint;
  /** @type {((change: Change) => void)[]} */
  listeners = [];
  busy = false;

  /**
   * @param {string} game
   * @param {object} puzzle What every attempt repeats.
   * @param {Message} start The answer to no moves.
   */
  constructor(game, puzzle, start) {
    this.game = game;
    this.puzzle = puzzle;
    this.answers = [start];
  }

  get answer() {
    return this.answers[this.moves.length];
  }

  /** @param {unknown} move */
  async play(move) {
    if (this.busy) return;
    this.pending = move;
    const asking = this.ask({ moves: [...this.moves, move] });
    this.emit('sent');
    const answer = await asking;
    this.pending = undefined;
    if (answer) {
      this.hint = undefined;
      this.moves.push(move);
      this.answers[this.moves.length] = answer;
    }
    this.emit(answer ? 'answered' : 'refused');
  }

  async askHint() {
    if (this.busy || this.hint !== undefined) return;
    this.hint = (await this.ask({ moves: this.moves, hint: true }))?.hint;
    if (this.hint === undefined) return;
    if (this.hint.keep < this.moves.length) {
      this.moves.length = this.hint.keep;
      this.hint.wentBack = true;
      this.emit('back');
    }
    this.emit('hinted');
  }

  /** @param {number} count Of the moves to keep. */
  backTo(count) {
    if (this.busy) return;
    this.moves.length = count;
    this.hint = undefined;
    this.emit('back');
  }

  /** @param {object} request */
  async ask(request) {
    this.busy = true;
    const answer = await callApi(`puzzles/${this.game}`, { ...this.puzzle, ...request });
    this.busy = false;
    if (answer.type === 'ok') return answer;
    toast(errorText(answer));
    return undefined;
  }

  /** @param {Change} change */
  emit(change) {
    for (const listener of this.listeners) listener(change);
  }
}
