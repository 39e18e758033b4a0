import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { stakesOf as niyaStakes } from '../../client/js/games/niya/stakes.js';
import { stakesOf as rollemStakes } from '../../client/js/games/rollem/stakes.js';
import { atMatchPoint } from '../../client/js/match/points.js';

/** What each seat at match point needs, by seat. */
function needsIn(stakesOf, target, points, { awaits, ...rest }) {
  const seats = points.map((_, seat) => ({ seat }));
  const match = { target, awaits, points: points.map((each, seat) => ({ seat, points: each })) };
  const state = { game: 'any', seats, match, options: { match: target }, ...rest };
  const contenders = atMatchPoint(state, match, stakesOf(state));
  return Object.fromEntries(contenders.map(({ seat, needs }) => [seat, needs]));
}

const garden = (moves, players = [0, 1], next_players = players) => ({
  tiles: Array(16),
  moves: Array(moves),
  players,
  next_players,
});

describe('match point', () => {
  const byTiles = (points, view, rest) =>
    needsIn(niyaStakes, 10, points, { options: { match: 10, scoring: 'tiles' }, view, ...rest });

  it('follows the tiles that are still free, of which at most nine count', () => {
    assert.deepEqual(byTiles([4, 0], garden(0)), { 0: 6 });
    assert.deepEqual(byTiles([7, 4], garden(10)), { 0: 3, 1: 6 });
    assert.deepEqual(byTiles([7, 4], garden(11)), { 0: 3 });
    assert.deepEqual(byTiles([7, 4], garden(14)), {});
    assert.deepEqual(byTiles([7, 4], garden(14), { scored: true }), { 0: 3, 1: 6 });
  });

  it('takes passing a leader who is beyond the target', () => {
    assert.deepEqual(byTiles([12, 8, 0], garden(0, [1, 2]), { awaits: [2] }), { 1: 5 });
  });

  it('is for those with a side, once nobody else must still play', () => {
    assert.deepEqual(byTiles([9, 0, 0], garden(0, [1, 2])), {});
    assert.deepEqual(byTiles([9, 0, 0], garden(0), { awaits: [2] }), {});
    const between = { awaits: [2], scored: true };
    assert.deepEqual(byTiles([9, 0, 0], garden(9, [0, 1], [0, 2]), between), { 0: 1 });
  });

  it('is not in a practice round, nor before a round of another match', () => {
    assert.deepEqual(byTiles([9, 0], garden(3), { practice: true }), {});
    const next = { game: 'any', options: { match: 20, scoring: 'tiles' } };
    assert.deepEqual(byTiles([9, 0], garden(3), { next }), { 0: 1 });
    assert.deepEqual(byTiles([9, 0], garden(9), { next, scored: true }), {});
  });

  it('ends in Roll-Em once a stuck block is beaten', () => {
    const against = (pins) => {
      const boards = [
        { seat: 0, status: 'stuck', pins: [1, 2] },
        { seat: 1, status: 'roll', pins },
      ];
      return needsIn(rollemStakes, 5, [4, 2], { view: { boards } });
    };
    assert.deepEqual(against([8, 9]), { 0: 1 });
    assert.deepEqual(against([8]), {});
  });
});
