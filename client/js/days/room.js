/** What a room's state says about who waits for whom. */

import { t } from '../lib/i18n.js';
import { deviceStore } from '../lib/storage.js';

/** @import { GameView } from '../types.js' */
/** @import { Session } from '../room/session.js' */

/** @param {Session} session */
export const isDays = (session) => session.state.options.pace === 'days';

/**
 * The people on other devices.
 * @param {Session} session
 */
export const others = (session) =>
  session.state.seats.filter(({ seat, computer }) => !computer && !session.holds(seat));

/**
 * Those who hold the game up and, if nobody else is here, those who have been gone for long.
 * @param {Session} session
 */
export function absentees(session) {
  const deserted = others(session).every(({ online }) => !online);
  return others(session).filter(({ skippable, away }) => skippable || (away && deserted));
}

/** @param {Session} session */
export function waitLabel(session) {
  const absent = absentees(session);
  if (absent.length === 1) return t('holdUp.wait', { name: session.nameOf(absent[0].seat) });
  return t(absent.length ? 'holdUp.waitAll' : 'holdUp.waitAnyone');
}

/**
 * Nobody else has come, and there is nothing to play.
 * @param {Session} session
 * @param {GameView} game
 */
export const isAlone = ({ state, hasFreeSeat }, game) =>
  state.seats.length === 1 && hasFreeSeat && game.seatToMove() === null;

/**
 * The seats that a room which plays across days waits for.
 * @param {Session} session
 */
export const awaitedSeats = ({ state }) =>
  state.seats.filter(({ awaited }) => awaited).map(({ seat }) => seat);

/** @param {Session} session */
export const notifiedKey = (session) => `notified.${session.code}`;

/**
 * @param {Session} session
 * @returns {string} `on`, `off` or nothing.
 */
export const notifiedChoice = (session) => deviceStore.get(notifiedKey(session), '');

/**
 * Whether this browser has given the room a subscription.
 * @param {Session} session
 */
export const wasNotified = (session) => notifiedChoice(session) === 'on';
