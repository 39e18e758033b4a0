/** What every page knows of Roll-Em, before any of its parts is loaded. */

/** @import { Board } from './types.js' */

/** @type {import('../../types.js').Game} */
export default {
  opensWith: { match: 5 },
  requests: ['roll', 'pull'],

  apply(view, { type, board }) {
    if (type !== 'rolled' && type !== 'pulled') return undefined;
    /** @type {Board[]} */
    const boards = view.boards;
    return { ...view, boards: boards.map((old) => (old.seat === board.seat ? board : old)) };
  },

  parts: {
    play: () => import('./play.js'),
    guide: () => import('./guide.js'),
    recap: () => import('./recap.js'),
    review: () => import('./review.js'),
  },
};
