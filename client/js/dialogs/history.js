/** The table of past rounds, and the review of one of them. */

import { loadGame, loadGameStrings } from '../games/registry.js';
import { tableOf } from '../lib/data-table.js';
import { openDialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { listOf, t } from '../lib/i18n.js';

/** @import { GameView, PastRound } from '../types.js' */
/** @import { Session } from '../room/session.js' */

/** @param {number} round */
const reviewTitle = (round) => t('named', { name: t('review'), text: t('round', { round }) });

/**
 * @param {Session} session
 * @param {GameView} game
 */
export async function openHistory(session, game) {
  const rows = h('tbody');
  const more = button(t('history.more'), loadPage);
  /** @type {number | undefined} */
  let before;

  async function loadPage() {
    const page = await session.request({ type: 'history', before });
    if (!page) return false;
    for (const round of /** @type {PastRound[]} */ (page.rounds)) {
      rows.append(historyRow(round, () => openReview(session, game, round.round)));
      before = round.round;
    }
    if (!page.more && more.isConnected) more.parentElement?.focus();
    more.hidden = !page.more;
    return true;
  }

  await loadGameStrings();
  if (!(await loadPage())) return;
  const table = h('div', 'history', tableOf(['history.round', 'history.result', 'review'], rows));
  openDialog(t('history'), rows.children.length ? table : h('p', {}, t('history.none')), more);
}

/**
 * @param {PastRound} round
 * @param {() => void} onReview
 */
function historyRow({ round, game, winners, seats, view }, onReview) {
  const names = seats.filter(({ seat }) => winners.includes(seat)).map(({ name }) => name);
  const result = h('strong', {}, names.length ? `👑 ${listOf(names)}` : t('history.noWinner'));
  const summary = h('p', 'detail', t(`${game}.name`));
  loadGame(game, 'review').then((part) => summary.append(` · ${part.summary(view, seats)}`));
  const label = reviewTitle(round);
  const open = button(t('review'), onReview, { class: 'button small', 'aria-label': label });
  const heading = h('th', { scope: 'row' }, String(round));
  return h('tr', {}, heading, h('td', {}, result, summary), h('td', {}, open));
}

/**
 * @param {Session} session
 * @param {GameView} game
 * @param {number} [of] A finished round; without it, the present one as it now stands.
 */
export async function openReview(session, game, of) {
  const answer = await session.request({ type: 'review', of });
  if (!answer) return;
  const round = /** @type {PastRound} */ (/** @type {unknown} */ (answer));
  const part = await loadGame(round.game, 'review');
  openDialog(reviewTitle(round.round), ...part.review(round, session, game));
}
