/**
 * Who on this device counts for themselves. It goes by name, so it holds in the next room too.
 */

import { deviceStore } from '../lib/storage.js';

/** @import { Session } from '../room/session.js' */

/** @type {Map<number, string>} The names of this device’s seats, to follow a change of one. */
const seen = new Map();

const names = () => deviceStore.get('counting', /** @type {string[]} */ ([]));

/**
 * @param {string} name
 * @param {boolean} counting
 */
export function setCounting(name, counting) {
  const others = names().filter((each) => each !== name);
  deviceStore.set('counting', counting ? [...others, name] : others);
}

/**
 * @param {Session} session
 * @param {number} seat
 */
export function isCounting(session, seat) {
  const name = session.state.seats.find((each) => each.seat === seat)?.name;
  if (!name || !session.holds(seat)) return false;
  const former = seen.get(seat);
  if (former && former !== name && names().includes(former)) {
    setCounting(former, false);
    setCounting(name, true);
  }
  seen.set(seat, name);
  return names().includes(name);
}
