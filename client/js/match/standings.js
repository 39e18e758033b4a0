/** How a match stands, in figures and in a line. */

import { h } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { pointsOf } from '../room/seat-cards.js';

/** @import { Match, State } from '../types.js' */
/** @import { Session } from '../room/session.js' */

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {boolean} [urgent]
 * @property {[points: number, target: number]} [progress]
 */

/** Beyond this target, a track is a bar rather than a row of dots. */
const MOST_DOTS = 10;

/**
 * Every seat with its points, the most first.
 * @param {State} state
 */
export const standingsOf = (state) =>
  state.seats
    .map((seat) => ({ seat: seat.seat, away: seat.away, points: pointsOf(state, seat) }))
    .sort((a, b) => b.points - a.points);

/**
 * Those whom one more point, in the round that is being or about to be played, makes champion.
 * @param {State} state
 * @param {Match} match
 */
function atMatchPoint(state, { target, awaits = [] }) {
  const waits = (/** @type {number} */ seat) => state.queue?.includes(seat);
  const standings = standingsOf(state);
  const most = standings[0].points;
  if (most + 1 < target || awaits.some(waits)) return [];
  return standings
    .filter(({ seat, away, points }) => points === most && !away && !waits(seat))
    .map(({ seat }) => seat);
}

/**
 * @param {Session} session
 * @returns {Line | undefined}
 */
export function matchLine(session) {
  const { state } = session;
  const { match } = state;
  if (!match) return undefined;
  if (match.champion !== null) {
    return { text: t('match.champion', { name: session.nameOf(match.champion) }), urgent: true };
  }
  if (state.seats.length < 2) return undefined;

  const { target, awaits = [] } = match;
  const standings = standingsOf(state);
  const { points } = standings[0];
  /** @type {Line['progress']} */
  const progress = [points, target];
  if (!points) return { text: t('match.start', { count: target }), progress };

  const contenders = atMatchPoint(state, match);
  const leaders = standings.filter((each) => each.points === points).map(({ seat }) => seat);
  const names = session.namesOf(leaders);
  const lead = t('match.lead', { names, count: leaders.length, points });
  const goal = t('match.goal', { target });
  if (awaits.length && (points >= target || (points + 1 === target && !contenders.length))) {
    const awaited = t('match.awaits', { names: session.namesOf(awaits), count: awaits.length });
    return { text: `${lead} · ${awaited}`, progress };
  }
  if (!contenders.length) return { text: `${lead} · ${goal}`, progress };
  const matchPoint = t('match.point', { names: session.namesOf(contenders) });
  const rule = points < target ? goal : t('match.level');
  return { text: `${matchPoint} · ${rule}`, progress, urgent: true };
}

/**
 * A picture of the way to the target. The words beside it say the same.
 * @param {number} points
 * @param {number} target
 */
export function progressTrack(points, target) {
  const dotted = target <= MOST_DOTS;
  const steps = Array.from({ length: target }, (_, step) => h('i', step < points ? 'won' : ''));
  return h('span', { class: dotted ? 'track' : 'track long', 'aria-hidden': 'true' }, ...steps);
}
