import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { finishGame, place, placeMany } from './support/play.js';
import { endings, legalCells } from './support/rules.js';
import {
  agree,
  assertInStep,
  assertRefused,
  openTable,
  scores,
  settle,
  sharedServer,
} from './support/table.js';

describe('Niya', async () => {
  const server = await sharedServer();
  const openNiya = (settings) => openTable(server, { game: 'niya', ...settings });

  for (const rule of ['last_wins', 'draw']) {
    it(`plays and scores games under "${rule}", and alternates the start`, async () => {
      const { players, everyone } = await openNiya({ options: { full_board: rule } });
      const points = [0, 0];
      const layouts = new Set();
      for (let round = 1; round <= 6; round++) {
        const first = (round - 1) % 2;
        const state = await finishGame(players, ({ tiles, moves, legal, turn }) => {
          assert.deepEqual(endings(tiles, moves, rule), []);
          assert.deepEqual([legal, turn], [legalCells(tiles, moves), (first + moves.length) % 2]);
          return legal[(round * moves.length) % legal.length];
        });
        await assertInStep(everyone);

        const { tiles, moves, ending, winning, ...view } = state.view;
        assert.ok(endings(tiles, moves, rule).includes(ending), JSON.stringify(state.view));
        assert.deepEqual([view.first, view.turn, view.legal], [first, null, []]);
        const legalBefore = moves.map((_, ply) => legalCells(tiles, moves.slice(0, ply)));
        assert.deepEqual(view.legal_before, legalBefore);
        assert.equal(winning.length, ending === 'line' || ending === 'square' ? 4 : 0);
        const lastMover = (first + moves.length - 1) % 2;
        assert.deepEqual(state.winners, ending === 'draw' ? [] : [lastMover]);
        for (const seat of state.winners) points[seat]++;
        assert.deepEqual(scores(state), points);
        layouts.add(String(tiles));
        await agree(players, { type: 'again' });
      }
      assert.equal(layouts.size, 6);
    });
  }

  it('shows one player the board, and lets them play both sides', async () => {
    const { players } = await openNiya({ devices: [['Ana']] });
    const [ana] = players;
    const { tiles, players: sides, turn } = ana.state.view;
    assert.deepEqual([sides, turn], [[0, null], null]);
    await assertRefused(ana, { type: 'place', seat: 0, cell: 0 }, 'need_players');
    await assertRefused(ana, { type: 'again' }, 'need_players');
    await ana.sit('Ana');
    assert.deepEqual([ana.state.view.tiles, ana.state.view.players], [tiles, [0, 1]]);
    assert.equal((await finishGame(players)).winners.length, 1);
  });

  it('refuses moves that the rules forbid', async () => {
    const { players, watcher } = await openNiya({ devices: [['Ana'], ['Ben'], ['Cleo']] });
    const [ana, ben, cleo] = players;
    const refused = (client, request, code) => assertRefused(client, request, code, watcher);
    await refused(ana, { type: 'place', seat: 0, cell: 5 }, 'illegal_cell');
    await refused(ben, { type: 'place', seat: 1, cell: 0 }, 'not_your_turn');
    await refused(cleo, { type: 'place', seat: 2, cell: 0 }, 'not_playing');
    await refused(cleo, { type: 'resign', seat: 2 }, 'not_playing');
    await refused(ana, { type: 'roll', seat: 0 }, 'wrong_game');

    const { legal } = await place(players);
    for (let cell = 0; cell < 16; cell++) {
      if (!legal.includes(cell))
        await refused(ben, { type: 'place', seat: 1, cell }, 'illegal_cell');
    }
    await refused(ana, { type: 'rewind', ply: 2 }, 'bad_ply');
    await refused(ana, { type: 'rewind', ply: 0, cell: 5 }, 'illegal_cell');
    await refused(ana, { type: 'hand', seat: 0, to: 2 }, 'round_not_over');
    await finishGame(players);
    await refused(ana, { type: 'place', seat: 0, cell: 15 }, 'round_over');
    await refused(ana, { type: 'resign', seat: 0 }, 'round_over');
  });

  it('plays a what-if at once on one device, and scores only the first ending', async () => {
    const { players } = await openNiya({ devices: [['Ana', 'Ben']] });
    const ended = await finishGame(players);
    const cell = ended.view.legal_before[1].at(-1);
    const { view, over, scored } = await agree(players, { type: 'rewind', ply: 1, cell });
    assert.deepEqual([view.moves, view.tiles], [[ended.view.moves[0], cell], ended.view.tiles]);
    assert.deepEqual([over, scored], [false, true]);
    const again = await agree(players, { type: 'resign', seat: ended.winners[0] });
    assert.deepEqual([again.over, scores(again)], [true, scores(ended)]);
    const { rounds } = await players[0].ask({ type: 'history' }, 'history');
    assert.deepEqual([rounds.length, rounds[0].view.moves], [1, ended.view.moves]);
  });

  it('takes a move back across devices once both have asked', async () => {
    const { players, everyone } = await openNiya();
    const { moves } = await placeMany(players, 3);
    const asked = await players[0].ask({ type: 'rewind', ply: 2 });
    assert.deepEqual(asked.asks, [{ type: 'rewind', ply: 2, seats: [0], waiting: [1] }]);
    assert.deepEqual(asked.view.moves, moves);
    const { view, asks } = await players[1].ask({ type: 'rewind', ply: 2 });
    assert.deepEqual([view.moves, view.turn, asks], [moves.slice(0, 2), 0, []]);
    await assertInStep(everyone);
  });

  it('does not mistake a different takeback for agreement', async () => {
    const { players } = await openNiya();
    const { moves } = await placeMany(players, 3);
    await players[0].ask({ type: 'rewind', ply: 2 });
    const { view, asks } = await players[1].ask({ type: 'rewind', ply: 1 });
    assert.deepEqual(asks, [{ type: 'rewind', ply: 1, seats: [1], waiting: [0] }]);
    assert.deepEqual(view.moves, moves);
  });

  for (const request of [{ type: 'rewind', ply: 0 }, { type: 'again' }]) {
    it(`ends an open ${request.type} when it is declined, withdrawn or played past`, async () => {
      const { players, everyone } = await openNiya();
      const [ana, ben] = players;
      await place(players);
      const ends = [
        () => ben.ask({ type: 'decline' }),
        () => ana.ask({ type: 'decline', ask: request.type }),
        () => place(players),
      ];
      for (const end of ends) {
        assert.equal((await ana.ask(request)).asks.length, 1);
        await end();
        await assertInStep(everyone);
        assert.deepEqual([ana.state.asks, ana.state.round], [[], 1]);
      }
      assert.equal(ana.state.view.moves.length, 2);
      await assertRefused(ben, { type: 'decline' }, 'nothing_asked');
    });
  }

  it('starts a new game in the middle of one by agreement, and scores nothing', async () => {
    const { players } = await openNiya({ devices: [['Ana'], ['Ben'], ['Cleo']] });
    const { tiles } = await placeMany(players, 2);
    const next = await agree(players.slice(0, 2), { type: 'again' });
    assert.deepEqual([next.round, next.view.moves, scores(next)], [2, [], [0, 0, 0]]);
    assert.notDeepEqual(next.view.tiles, tiles);
  });

  for (const type of ['resign', 'leave']) {
    it(`gives the game to the other side on "${type}"`, async () => {
      const { players } = await openNiya();
      await place(players);
      const { view, winners, seats } = await players[0].ask({ type, seat: 0 });
      assert.deepEqual([view.ending, winners, seats.at(-1).score], ['resign', [1], 1]);
    });
  }

  it('hands a side to a waiting seat between games', async () => {
    const { players } = await openNiya({ devices: [['Ana'], ['Ben'], ['Cleo']] });
    const [ana, , cleo] = players;
    await finishGame(players);
    await assertRefused(ana, { type: 'hand', seat: 0, to: 1 }, 'already_playing');
    await assertRefused(ana, { type: 'hand', seat: 0, to: 7 }, 'unknown_seat');
    await assertRefused(cleo, { type: 'hand', seat: 0, to: 2 }, 'not_your_seat');
    const { view } = await ana.ask({ type: 'hand', seat: 0, to: 2 });
    assert.deepEqual([...view.players, ...view.next_players], [0, 1, 2, 1]);
    for (const player of players) {
      await settle([player]);
      const waiting = player.state.asks[0]?.waiting.includes(player.seats[0]) ?? true;
      if (player.state.round === 1 && waiting) await player.ask({ type: 'again' });
    }
    assert.deepEqual((await cleo.sync()).view.players, [2, 1]);
  });
});
