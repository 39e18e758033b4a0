/** Who can still win a round of Roll-Em. */

/** @import { Stakes, State } from '../../types.js' */
/** @import { Board } from './types.js' */

/**
 * A stuck board is beaten as soon as another has fewer pins, since pins never come back.
 * @param {State} state
 * @returns {Stakes}
 */
export function stakesOf({ scored, seats, view }) {
  if (scored) return { seats: seats.map(({ seat }) => seat), most: 1 };
  const boards = /** @type {Board[]} */ (view.boards).filter(
    ({ status }) => status !== 'abandoned',
  );
  const fewest = Math.min(...boards.map(({ pins }) => pins.length));
  const hopeful = boards.filter(({ status, pins }) => status !== 'stuck' || pins.length === fewest);
  return { seats: hopeful.map(({ seat }) => seat), most: 1 };
}
