/** What every page knows of Niya, before any of its parts is loaded. */

/** @type {import('../../types.js').Game} */
export default {
  opensWith: { match: 2, sides: 'winner_stays' },
  requests: ['place', 'resign', 'hand', 'rewind'],

  apply: (_view, event) => (event.type === 'placed' ? event.view : undefined),

  parts: {
    play: () => import('./play.js'),
    guide: () => import('./guide.js'),
    recap: () => import('./recap.js'),
    review: () => import('./review.js'),
  },
};
