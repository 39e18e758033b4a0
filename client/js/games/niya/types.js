/**
 * @typedef {object} View
 * @property {string[][]} tiles
 * @property {(number | null)[]} players
 * @property {(number | null)[]} next_players
 * @property {number | null} first
 * @property {number[]} moves
 * @property {number | null} turn
 * @property {number[]} legal
 * @property {number[][]} legal_before
 * @property {string | null} ending
 * @property {number[]} winning
 * @property {string} [forfeit]
 * @property {boolean} [deserted]
 */

/** @typedef {{cell: number, outcome: string, plies: number, ending: string | null}} HintMove */

/** @typedef {{seat: number, cell: number, before: string, after: string, best: number[]}} Judged */

export {};
