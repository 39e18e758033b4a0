/** A finished game of Niya: its moves, marked where the outcome changed. */

import { closeDialog } from '../../lib/dialog.js';
import { button, h, setText } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { createBoard } from './board.js';
import { moveLabel, tilePhrase } from './position.js';

/** @import { GameView, PastRound } from '../../types.js' */
/** @import { Session } from '../../room/session.js' */
/** @import { Judged, View } from './types.js' */

/** @param {View} view */
export const summary = (view) => t('niya.moveCount', { count: view.moves.length });

/**
 * @param {PastRound} round
 * @param {Session} session
 * @param {GameView} game
 */
export function review(round, session, game) {
  /** @type {View} */
  const view = round.view;
  /** @type {Judged[]} */
  const moves = round.analysis.moves;
  if (!moves.length) return [h('p', {}, summary(view))];
  const board = createBoard();
  const caption = h('figcaption', { 'aria-live': 'polite' });
  let shown = 0;

  /** @param {number} index */
  function show(index) {
    shown = index;
    board.draw(view, index, { hinted: moves[index].best });
    setText(caption, t('niya.review.before', { move: index + 1 }));
    entries.forEach((entry, each) => entry.setAttribute('aria-current', String(each === index)));
  }

  const entries = moves.map(({ before, after, best }, index) => {
    const better = tilePhrase(view.tiles[best[0]]);
    const turning =
      before !== after && h('strong', {}, t(`niya.review.${before}_${after}`, { better }));
    return button([moveLabel(view, index), turning], () => show(index), 'entry');
  });
  show(Math.max(0, moves.map(({ before, after }) => before !== after).lastIndexOf(true)));

  const onTable = () =>
    session.state.round === round.round && `${session.state.view.moves}` === `${view.moves}`;
  const goThere = () => {
    closeDialog();
    if (onTable()) game.lookAt?.(shown);
  };
  const starter = round.seats.find(({ seat }) => seat === moves[0].seat)?.name ?? t('someone');
  return [
    h('p', {}, t(`niya.review.opening.${moves[0].before}`, { name: starter })),
    h('figure', 'niya-review', board.element, caption),
    ...(onTable() ? [button(t('niya.review.go'), goThere, 'button primary')] : []),
    h('div', 'menu', ...entries),
  ];
}
