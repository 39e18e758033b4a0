/** A card for each seat: name, score, how they are doing, and what the game adds. */

import { fill, h, keyedList, setClasses, setText } from '../lib/dom.js';
import { hasText, t } from '../lib/i18n.js';

/** @import { GameView, Seat } from '../types.js' */
/** @import { Session } from './session.js' */

/**
 * What the others should know of a seat, each as a mark and in words.
 * @param {Seat} seat
 * @returns {[mark: string, words: string][]}
 */
export function seatNotes({ computer, stand_in, away, online, hints }) {
  /** @type {[string, string][]} */
  const notes = [];
  if (computer) {
    const level = hasText(`level.${computer}`) ? t(`level.${computer}`) : computer;
    notes.push(['🤖', t('seat.computer', { level })]);
  } else if (stand_in) notes.push(['🤖', t('seat.standIn')]);
  else if (away) notes.push(['💤', t('seat.away')]);
  else if (!online) notes.push(['🔌', t('seat.offline')]);
  if (hints) notes.push(['💡', t('seat.hints', { count: hints })]);
  return notes;
}

/**
 * @param {Session} session
 * @param {GameView} game
 */
export function createSeatCards(session, game) {
  const element = h('ul', { class: 'seats', 'aria-label': t('players') });
  const draw = keyedList(
    element,
    (/** @type {Seat} */ { seat }) => seat,
    () => createCard(session, game),
  );
  return { element, update: () => draw(session.state.seats) };
}

/**
 * @param {Session} session
 * @param {GameView} game
 */
function createCard(session, game) {
  const name = h('bdi', 'seat-name');
  const marks = h('span', { class: 'seat-marks', role: 'img' });
  const score = h('span', { class: 'seat-score', role: 'img' });
  const detail = h('div', 'seat-detail');
  const element = h('li', 'seat', h('div', 'seat-head', name, marks, score), detail);
  return {
    element,
    /** @param {Seat} seat */
    update(seat) {
      const { over, winners } = session.state;
      const won = over && winners.includes(seat.seat);
      const notes = seatNotes(seat);
      if (won) notes.unshift(['👑', t('seat.won')]);
      setText(name, seat.name);
      name.title = seat.name;
      setText(marks, notes.map(([mark]) => mark).join(''));
      marks.hidden = !notes.length;
      marks.title = notes.map(([, words]) => words).join(', ');
      setText(score, String(seat.score));
      score.setAttribute('aria-label', t('points', { count: seat.score }));
      setClasses(element, { own: session.holds(seat.seat), won });
      const shown = game.seatDetail(seat.seat);
      if (detail.firstChild !== shown) fill(detail, shown);
    },
  };
}
