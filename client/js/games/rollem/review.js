/** A finished round of Roll-Em: each roll, the best pull, and luck against choice. */

import { tableOf } from '../../lib/data-table.js';
import { button, h } from '../../lib/dom.js';
import { decimal, t } from '../../lib/i18n.js';
import { openDiceCheck } from './dice-check.js';
import { pullText, stillDice } from './pieces.js';

/** @import { PastRound } from '../../types.js' */
/** @import { Session } from '../../room/session.js' */
/** @import { Board, BoardAnalysis, Turn } from './types.js' */

/** Less than this rounds to nothing. */
const NEGLIGIBLE = 0.005;

/**
 * @param {PastRound['seats']} seats
 * @param {number} seat
 */
const nameIn = (seats, seat) => seats.find((each) => each.seat === seat)?.name ?? t('someone');

/**
 * @param {{boards: Board[]}} view
 * @param {PastRound['seats']} seats
 */
export function summary({ boards }, seats) {
  const results = boards.map(({ seat, pins, status }) => {
    const text = status === 'abandoned' ? '–' : t('rollem.pins', { count: pins.length });
    return t('named', { name: nameIn(seats, seat), text });
  });
  return results.join(', ');
}

/**
 * @param {PastRound} round
 * @param {Session} session
 */
export function review(round, session) {
  /** @type {BoardAnalysis[]} */
  const boards = round.analysis.boards;
  const ownFirst = [...boards].sort(
    (a, b) => Number(session.holds(b.seat)) - Number(session.holds(a.seat)),
  );
  const check = () => openDiceCheck(round, session.code, (seat) => nameIn(round.seats, seat));
  return [button(t('dice.check'), check), ...ownFirst.map((board) => boardReview(round, board))];
}

/**
 * @param {PastRound} round
 * @param {BoardAnalysis} analysis
 */
function boardReview(round, { seat, pins_left, par, luck, choice, turns }) {
  /** @type {Board[]} */
  const boards = round.view.boards;
  const abandoned = boards.some((board) => board.seat === seat && board.status === 'abandoned');
  const result = abandoned ? t('rollem.abandoned') : t('rollem.review.left', { count: pins_left });
  const verdict = [
    t('rollem.review.par', { pins: decimal(par) }),
    t(luck < 0 ? 'rollem.review.lucky' : 'rollem.review.unlucky', {
      pins: decimal(Math.abs(luck)),
    }),
    t(choice < NEGLIGIBLE ? 'rollem.review.perfect' : 'rollem.review.choice', {
      pins: decimal(choice),
    }),
  ];
  const headings = ['rollem.review.roll', 'rollem.review.pulled', 'rollem.review.best'];
  return h(
    'section',
    'stack',
    h('h3', {}, t('named', { name: nameIn(round.seats, seat), text: result })),
    !abandoned && h('p', {}, verdict.join(' ')),
    turns.length > 0 && tableOf(headings, h('tbody', {}, ...turns.map(turnRow))),
  );
}

/** @param {Turn} turn */
function turnRow({ dice, pulled, best, choice }) {
  let advice = '–';
  if (best) advice = pulled && choice < NEGLIGIBLE ? '✓' : pullText(best);
  if (best && choice >= NEGLIGIBLE)
    advice += ` ${t('rollem.review.cost', { pins: decimal(choice) })}`;
  const cells = [stillDice(dice), pulled ? pullText(pulled) : '–', advice];
  return h('tr', {}, ...cells.map((cell) => h('td', {}, cell)));
}
