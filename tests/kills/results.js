// The stored results, which the points in a room must agree with.

import assert from 'node:assert/strict';

export const RESULTS = `SELECT CAST(code AS TEXT) AS code, game, round, seat, score, points, match
  FROM results JOIN rooms ON id = room_id ORDER BY id, game, round, seat`;

export function rowsOf(code, rows) {
  const digit = (letter) => BigInt('0123456789ABCDEFGHJKMNPQRSTVWXYZ'.indexOf(letter));
  const stored = `${[...code].reduce((number, letter) => number * 32n + digit(letter), 0n)}`;
  return rows.filter((row) => row.code === stored);
}

/** Scores and match points must be the sums of the room's rows in `results`. */
export function assertPoints(state, rows) {
  const sum = (column, seat, match) =>
    rows
      .filter((row) => row.game === state.game && row.seat === seat)
      .filter((row) => !match || row.match === match)
      .reduce((total, row) => total + row[column], 0);
  for (const { seat, score } of state.seats) assert.equal(score, sum('score', seat));
  for (const { seat, points } of state.match?.points ?? []) {
    assert.equal(points, sum('points', seat, state.match.number));
  }
}
