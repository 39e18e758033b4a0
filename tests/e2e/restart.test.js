import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { connect } from '../support/socket.js';
import { boardOf, finishGame, finishRound, inPlay, move, placeMany } from './support/play.js';
import { agree, assertRefused, openTable, saved, seatOf, serve, settle } from './support/table.js';

const reconnect = (server, code, clients) =>
  Promise.all(clients.map(({ token }) => connect(server, code, { token })));

describe('a restart', () => {
  for (const ending of ['stop', 'kill']) {
    it(`after ${ending}() keeps seats, scores, history, asks and the roll on the table`, async (t) => {
      const server = await serve(t);
      const dice = await openTable(server, { devices: [['Ana', 'Zoë 👵🏽'], ['Ben']] });
      await finishRound(dice.players);
      await agree(dice.players, { type: 'again' });
      await move(dice.players[0]);
      await dice.players[0].ask({ type: 'hint', seat: 0 });
      await dice.players[1].ask({ type: 'lock', locked: true });
      const tiles = await openTable(server, { game: 'niya', options: { full_board: 'draw' } });
      await finishGame(tiles.players);
      await agree(tiles.players, { type: 'again' });
      await placeMany(tiles.players, 3);
      await tiles.players[0].ask({ type: 'rewind', ply: 1 });
      for (const table of [dice, tiles]) {
        table.state = await table.watcher.sync();
        table.history = await table.watcher.ask({ type: 'history' }, 'history');
      }

      await server[ending]();
      assert.equal(await dice.watcher.closed(), ending === 'stop' ? 1012 : 1006);
      await server.restart();

      for (const table of [dice, tiles]) {
        const watcher = await connect(server, table.watch_code);
        assert.deepEqual(saved(watcher.state), saved(table.state));
        assert.ok(watcher.state.seats.every(({ online }) => !online));
        assert.deepEqual(await watcher.ask({ type: 'history' }, 'history'), table.history);
        const seats = table.players.map((player) => player.seats);
        table.players = await reconnect(server, table.code, table.players);
        assert.deepEqual(
          table.players.map((player) => player.seats),
          seats,
        );
        await settle(table.players);
      }
      await assertRefused(dice.players[0], { type: 'roll', seat: 0 }, 'pull_first');
      assert.equal((await finishRound(dice.players)).commitment, dice.state.commitment);
      assert.equal((await tiles.players[1].ask({ type: 'rewind', ply: 1 })).view.moves.length, 1);
    });
  }

  it('keeps a room that nobody has opened yet, and never reuses a seat number', async (t) => {
    const server = await serve(t);
    const { code, players } = await openTable(server);
    await players[1].ask({ type: 'leave', seat: 1 });
    const unopened = await server.createRoom('niya');
    await server.kill();
    await server.restart();
    assert.equal((await connect(server, unopened.code)).state.game, 'niya');
    assert.equal(await (await connect(server, code)).sit('Cleo'), 2);
  });

  it('wakes a computer player when a person is back', async (t) => {
    const server = await serve(t);
    const { code, players } = await openTable(server, { devices: [['Ana']] });
    await players[0].ask({ type: 'add_computer', level: 'best' });
    await server.kill();
    await server.restart();
    const [ana] = await reconnect(server, code, players);
    assert.equal(seatOf(ana.state, 1).computer, 'best');
    await ana.sees((state) => boardOf(state, 1).pins.length < 10);
  });
});

/** Makes a device's next move, or asks for the next round, or waits for the other device. */
async function playOn(client) {
  const { state, seats } = client;
  const { game, view, round, over, asks } = state;
  const [seat] = seats;
  if (game === 'rollem' && inPlay(boardOf(state, seat))) {
    await move(client);
  } else if (game === 'niya' && view.turn === seat) {
    await client.ask({ type: 'place', seat, cell: view.legal[0] }, 'placed');
  } else if (over && !asks.some((ask) => ask.seats.includes(seat))) {
    await client.ask({ type: 'again', round });
  } else {
    await client.sees((next) => next !== state);
  }
}

/** `now` may be ahead of `shown`, by moves that were saved but not yet sent; never behind it. */
async function assertNothingLost(shown, client) {
  const now = client.state;
  assert.ok(now.round >= shown.round, `round ${shown.round} was lost`);
  for (const { seat, score } of shown.seats) assert.ok(seatOf(now, seat).score >= score);
  const same = now.round === shown.round;
  const round = same ? now : await client.ask({ type: 'review', of: shown.round }, 'review');
  assert.equal(round.commitment, shown.commitment);
  if (shown.over) assert.deepEqual([round.view, round.winners], [shown.view, shown.winners]);
  if (same) {
    for (const seat of shown.asks[0]?.seats ?? []) assert.ok(now.asks[0].seats.includes(seat));
  }
  if (shown.game === 'niya') {
    assert.deepEqual(round.view.moves.slice(0, shown.view.moves.length), shown.view.moves);
    return;
  }
  for (const old of shown.view.boards) {
    const board = boardOf(round, old.seat);
    assert.ok(board.rolls >= old.rolls, 'a roll was lost');
    assert.ok(
      board.pins.every((pin) => old.pins.includes(pin)),
      'a pull was lost',
    );
    if (board.rolls === old.rolls) assert.deepEqual(board.dice, old.dice);
  }
}

describe('kill -9 during play', () => {
  for (const sync of ['full', 'normal']) {
    it(`loses nothing that anyone was shown, with --sync ${sync}`, async (t) => {
      const server = await serve(t, { args: ['--sync', sync] });
      const tables = [];
      for (const game of ['rollem', 'niya', 'rollem'])
        tables.push(await openTable(server, { game }));

      for (const movesBeforeKill of [1, 5, 13, 34, 55, 89, 144]) {
        let moves = 0;
        let killing;
        const keepPlaying = async (client) => {
          try {
            for (;;) {
              await playOn(client);
              if (++moves === movesBeforeKill) killing = server.kill();
            }
          } catch (error) {
            if (!killing || !client.closeCode) throw error;
          }
        };
        await Promise.all(tables.flatMap(({ players }) => players).map(keepPlaying));
        await killing;
        await server.restart();

        for (const table of tables) {
          const shown = table.players.map(({ state }) => state);
          table.players = await reconnect(server, table.code, table.players);
          assert.deepEqual(
            table.players.map(({ seats }) => seats),
            [[0], [1]],
          );
          for (const state of shown) await assertNothingLost(state, table.players[0]);
        }
      }
      assert.ok(tables.some(({ players }) => players[0].state.round > 1));
    });
  }
});
