/**
 * @typedef {object} Board
 * @property {number} seat
 * @property {number[]} pins
 * @property {string} colors
 * @property {number[] | null} dice
 * @property {number} rolls
 * @property {number[][]} moves
 * @property {string} status
 */

/** @typedef {{pins: number[], expected_left: number, clear_chance: number}} HintMove */

/**
 * @typedef {object} Turn
 * @property {number[]} dice
 * @property {number[] | null} pulled
 * @property {number[] | null} best
 * @property {number} choice
 */

/**
 * @typedef {object} BoardAnalysis
 * @property {number} seat
 * @property {number} pins_left
 * @property {number} par
 * @property {number} luck
 * @property {number} choice
 * @property {Turn[]} turns
 */

export {};
