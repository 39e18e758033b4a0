/** Who plays Red and Black: the badge on a seat's card, handing a side on, and resigning. */

import { h } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { onDemand } from '../../lib/on-demand.js';
import { tokenArt } from './art.js';
import { sideName } from './position.js';

/** @import { Action } from '../../types.js' */
/** @import { Session } from '../../room/session.js' */
/** @import { View } from './types.js' */

/** @param {Session} session */
function currentSides({ state }) {
  const view = /** @type {View} */ (state.view);
  return state.over ? view.next_players : view.players;
}

/**
 * @param {Session} session
 * @returns {(seat: number) => HTMLElement | null}
 */
export function createSideBadges(session) {
  const badges = [0, 1].map((side) =>
    h('span', { class: 'side', role: 'img', 'aria-label': sideName(side) }, tokenArt(side)),
  );
  return (seat) => badges[currentSides(session).indexOf(seat)] ?? null;
}

/**
 * @param {Session} session
 * @param {number} to
 * @returns {Action[]}
 */
export function handActions(session, to) {
  const sides = currentSides(session);
  const { over, started } = session.state;
  if (!session.seated || (started && !over) || sides.includes(to)) return [];
  return sides.flatMap((seat, side) => {
    if (!session.holds(seat) && !session.seat(seat)?.computer) return [];
    const label = t('niya.hand', { side: sideName(side) });
    return [{ label, run: () => session.request({ type: 'hand', seat, to }) }];
  });
}

/**
 * Where one device has both sides, the one to move resigns.
 * @param {Session} session
 * @returns {Action[]}
 */
export function resignActions(session) {
  const { players, turn } = /** @type {View} */ (session.state.view);
  const seat = [turn, ...players].find((each) => session.holds(each));
  if (turn === null || seat === undefined) return [];
  const label = t('niya.resign');
  const { round } = session.state;
  const run = async () => {
    const { confirmStep } = await onDemand(import('../../lib/dialog.js'));
    const question = t('niya.resign.confirm', { name: session.nameOf(seat) });
    confirmStep(label, question, () => session.request({ type: 'resign', seat, round }));
  };
  return [{ label, run }];
}
