/** Who can win a game of Niya, and for how many points. */

import { listOf, t } from '../../lib/i18n.js';

/** @import { Stakes, State } from '../../types.js' */
/** @import { View } from './types.js' */

const MOST_TILE_POINTS = 9;

/**
 * @param {State} state
 * @returns {Stakes}
 */
export function stakesOf({ scored, options, view }) {
  const { players, next_players, tiles, moves } = /** @type {View} */ (view);
  const seats = scored ? next_players : players;
  if (options.scoring !== 'tiles') return { seats, most: 1 };
  return {
    seats,
    most: Math.min(MOST_TILE_POINTS, tiles.length - (scored ? 0 : moves.length)),
    describeNeeds: (needs) => t('niya.needs', { counts: listOf(needs.map(String)) }),
  };
}
