/** The games. Everything but this table is loaded only when it is needed. */

import { loadStyle } from '../lib/dom.js';
import { onDemand } from '../lib/on-demand.js';

/** @import { GameView, PastRound, Stage } from '../types.js' */
/** @import { Session } from '../room/session.js' */

/** @typedef {(view: any, seats: PastRound['seats']) => string} Summary A past round in a line. */
/** @typedef {(round: PastRound, session: Session, game: GameView) => HTMLElement[]} Review */

/**
 * @typedef {object} GameParts
 * @property {{mount: (stage: Stage, session: Session) => GameView}} play
 * @property {{cover: () => HTMLElement, rules: () => HTMLElement[]}} guide
 * @property {{summary: Summary, review: Review}} review
 */

/**
 * @typedef {object} Game
 * @property {Record<string, string[]>} options The values of each, the default first.
 * @property {{[Part in keyof GameParts]: () => Promise<GameParts[Part]>}} parts
 */

/** @type {Record<string, Game>} */
export const GAMES = {
  rollem: {
    options: { rule: ['pairs', 'any'] },
    parts: {
      play: () => import('./rollem/play.js'),
      guide: () => import('./rollem/guide.js'),
      review: () => import('./rollem/review.js'),
    },
  },
  niya: {
    options: { full_board: ['last_wins', 'draw'] },
    parts: {
      play: () => import('./niya/play.js'),
      guide: () => import('./niya/guide.js'),
      review: () => import('./niya/review.js'),
    },
  },
};

/**
 * Loads one part of a game, and the game's style sheet.
 * @template {keyof GameParts} Part
 * @param {string} game
 * @param {Part} part
 * @returns {Promise<GameParts[Part]>}
 */
export async function loadGame(game, part) {
  const [loaded] = await onDemand(Promise.all([GAMES[game].parts[part](), loadStyle(game)]));
  return loaded;
}
