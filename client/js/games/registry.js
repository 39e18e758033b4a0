/** The games. A game's parts, strings and styles are loaded only when they are needed. */

import { hasText, keysUnder, loadStrings, t } from '../lib/i18n.js';
import { loadFeature, onDemand } from '../lib/on-demand.js';
import niya from './niya/index.js';
import rollem from './rollem/index.js';

/** @import { Game, GameParts, Message, Options } from '../types.js' */

/** @type {Record<string, Game>} */
export const GAMES = { rollem, niya };

/**
 * Loads one part of a game, with the game's strings and style sheet.
 * @template {keyof GameParts} Part
 * @param {string} game
 * @param {Part} part
 * @returns {Promise<GameParts[Part]>}
 */
export const loadGame = (game, part) => loadFeature(`games/${game}`, GAMES[game].parts[part]());

/**
 * Enough to name games and their options.
 * @param {string[]} [games]
 */
export const loadGameStrings = (games = Object.keys(GAMES)) =>
  onDemand(Promise.all(games.map((game) => loadStrings(`games/${game}`))));

/**
 * The options that a game has labels for, each with its labelled values.
 * @param {string} game
 * @returns {[option: string, values: string[]][]}
 */
export const labelledOptions = (game) =>
  keysUnder(`${game}.option`).map((option) => [option, keysUnder(`${game}.option.${option}`)]);

/**
 * The label of an option or, with `value`, of that value: the game's own, or else the room's.
 * @param {string} game
 * @param {string} option
 * @param {string | number | boolean} [value]
 */
export function optionLabel(game, option, value) {
  const key = value === undefined ? `option.${option}` : `option.${option}.${value}`;
  return t(hasText(`${game}.${key}`) ? `${game}.${key}` : key);
}

/**
 * What a `change` to `game` adds to the options that someone picked: the page's defaults, as far as
 * the room has never named them. A room that plays no match stays endless in every game.
 * @param {string} game
 * @param {Message} answer To an `options` request.
 * @returns {Options}
 */
export function pageDefaults(game, { games, chosen }) {
  const playsMatches = Object.keys(games).some((name) => name !== game && games[name].match > 0);
  if (!playsMatches) return {};
  const unnamed = Object.entries(GAMES[game].opensWith).filter(
    ([name]) => !chosen[game].includes(name),
  );
  return Object.fromEntries(unnamed);
}
