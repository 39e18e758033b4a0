import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { connect } from '../support/socket.js';
import { boardOf, finishGame, finishRound, move, place } from './support/play.js';
import {
  agree,
  assertInStep,
  assertRefused,
  openTable,
  scores,
  seatOf,
  settle,
  sharedServer,
  types,
} from './support/table.js';

const numbers = (state) => state.seats.map(({ seat }) => seat);

describe('seats', async () => {
  const server = await sharedServer();

  it('answers hello and sit with a welcome and then a state', async () => {
    const { code, watch_code } = await server.createRoom();
    const ana = await connect(server, code);
    assert.deepEqual(types(ana.received), ['welcome', 'state']);
    const { version, ...welcome } = ana.welcome;
    assert.deepEqual(welcome, { type: 'welcome', seats: [], watch_code, watch_only: false });
    assert.deepEqual([ana.state.seats, ana.state.spectators], [[], 1]);

    const answers = await ana.exchange({ type: 'sit', name: 'Ana' });
    assert.deepEqual(types(answers), ['welcome', 'state']);
    assert.ok(ana.token.length >= 22, 'a token has 128 bits or more');
    assert.deepEqual(answers[1].cause, { type: 'sit', seat: null, target: 0 });
    assert.deepEqual([ana.seats, ana.state.spectators], [[0], 0]);
    assert.deepEqual(ana.state.seats, [
      { seat: 0, name: 'Ana', score: 0, scores: { rollem: 0, niya: 0 }, online: true },
    ]);
  });

  it('returns a reloaded page to its seats while the old socket still looks alive', async () => {
    const { code, players, watcher } = await openTable(server, { devices: [['Ana', 'Ben']] });
    const reloaded = await connect(server, code, { token: players[0].token });
    assert.deepEqual(reloaded.seats, [0, 1]);
    await players[0].close();
    await move(reloaded);
    assert.ok((await watcher.sync()).seats.every(({ online }) => online));
    await reloaded.close();
    await watcher.sees(({ seats }) => seats.every(({ online }) => !online));
  });

  it('keeps two tabs current, and counts a move from both once', async () => {
    const { code, players, everyone } = await openTable(server);
    const tabs = [players[0], await connect(server, code, { token: players[0].token })];
    const answers = await Promise.all(tabs.map((tab) => tab.exchange({ type: 'roll', seat: 0 })));
    const errors = answers.flat().filter(({ type }) => type === 'error');
    assert.deepEqual(
      errors.map(({ code }) => code),
      ['pull_first'],
    );
    await tabs[0].sit('Cleo');
    await assertInStep([...everyone, tabs[1]]);
    assert.deepEqual([boardOf(tabs[1].state, 0).rolls, tabs[1].seats], [1, [0, 2]]);
  });

  it("makes a spectator of an unknown token, or of another room's", async () => {
    const here = await openTable(server);
    const elsewhere = await openTable(server);
    for (const token of ['', 'nonsense', 'x'.repeat(2000), elsewhere.players[0].token]) {
      const stranger = await connect(server, here.code, { token });
      assert.deepEqual(stranger.seats, []);
      await assertRefused(stranger, { type: 'roll', seat: 0 }, 'not_seated', here.watcher);
    }
  });

  it('keeps names as they were typed, in any script', async () => {
    const { players, watcher } = await openTable(server);
    const family = '👨‍👩‍👧‍👦';
    const names = [
      ...['Zoë', 'Zoe\u0308', 'ليلى', 'דָּוִד', '李明', '🇧🇷 Vó 👵🏽', 'Ben', 'x'.repeat(24)],
      ...['e\u0301'.repeat(24), family.repeat(24), '<b>&amp;"\\</b>', "'); DROP TABLE rooms;--"],
      '%s%n {{title}}',
    ];
    for (const name of names) {
      await players[0].ask({ type: 'rename', seat: 0, name: ` \u00a0${name}\u3000 ` });
      assert.equal(seatOf(await watcher.sync(), 0).name, name);
    }
  });

  it('refuses an empty, unprintable or over-long name, and never cuts one', async () => {
    const { players, watcher } = await openTable(server);
    const faults = {
      bad_name: ['', '   ', '\u3000', '\u200b', 'a\nb', 'a\u001b[2Jb', 'a\u0085b'],
      name_too_long: ['x'.repeat(25), '👵🏽'.repeat(25), `e${'\u0301'.repeat(1500)}`],
    };
    for (const [code, names] of Object.entries(faults)) {
      for (const name of names) {
        await assertRefused(players[0], { type: 'sit', name }, code, watcher);
        await assertRefused(players[0], { type: 'rename', seat: 0, name }, code, watcher);
      }
    }
  });

  it('lets the ninth person watch, and take the next free seat under a new number', async () => {
    const devices = [[...'ABCDEFG'], ['H']];
    const { code, players, watcher } = await openTable(server, { devices });
    const ninth = await connect(server, code);
    await assertRefused(ninth, { type: 'sit', name: 'Ida' }, 'room_full', watcher);
    await assertRefused(players[0], { type: 'add_computer', level: 'easy' }, 'room_full', watcher);
    await move(players[0]);
    assert.equal((await ninth.next('rolled')).seat, 0);
    const answers = await players[1].exchange({ type: 'leave', seat: 7 });
    assert.deepEqual([types(answers).slice(-2), players[1].seats], [['welcome', 'state'], []]);
    assert.equal(await ninth.sit('Ida'), 8);
  });

  it('lets the others do everything once the creator has left', async () => {
    const { players } = await openTable(server, { devices: [['Ana'], ['Ben'], ['Cleo']] });
    const [ana, ...rest] = players;
    await ana.ask({ type: 'leave', seat: 0 });
    await ana.close();
    await finishRound(rest);
    assert.equal((await agree(rest, { type: 'again' })).round, 2);
    assert.deepEqual((await agree(rest, { type: 'change', game: 'niya' })).view.players, [1, 2]);
    assert.equal((await rest[0].ask({ type: 'lock', locked: true })).locked, true);
  });

  it('changes game and options on one link, and keeps people and scores', async () => {
    const { players, watcher, everyone } = await openTable(server, { options: { rule: 'any' } });
    const rolled = scores(await finishRound(players));
    const { asks } = await players[0].ask({ type: 'change', game: 'niya' });
    assert.deepEqual([asks[0].type, asks[0].game, asks[0].waiting], ['change', 'niya', [1]]);
    await agree([players[1]], { type: 'change', game: 'niya' });
    await assertInStep(everyone);
    const { game, round, spectators } = watcher.state;
    assert.deepEqual([game, round, spectators, scores(watcher.state)], ['niya', 2, 1, [0, 0]]);

    const placed = scores(await finishGame(players));
    const back = await agree(players, {
      type: 'change',
      game: 'rollem',
      options: { hints: false },
    });
    assert.deepEqual([back.options, scores(back)], [{ rule: 'any', hints: false }, rolled]);
    const both = [0, 1].map((seat) => ({ rollem: rolled[seat], niya: placed[seat] }));
    assert.deepEqual(
      back.seats.map((seat) => seat.scores),
      both,
    );
  });

  it('closes a room to new seats until it is opened, or the last person leaves', async () => {
    const { code, players, watcher } = await openTable(server, { devices: [['Ana']] });
    const [ana] = players;
    await ana.ask({ type: 'lock', locked: true });
    const guest = await connect(server, code);
    await assertRefused(guest, { type: 'sit', name: 'Guest' }, 'room_locked', watcher);
    await assertRefused(guest, { type: 'lock', locked: false }, 'not_seated', watcher);
    assert.equal((await ana.ask({ type: 'lock', locked: false })).locked, false);
    await ana.ask({ type: 'lock', locked: true });
    await ana.ask({ type: 'leave', seat: 0 });
    assert.equal(await guest.sit('Guest'), 1);
  });

  it('removes a guest when more than half of the others ask', async () => {
    const { code, players } = await openTable(server, { devices: [['Ana'], ['Ben'], ['Guest']] });
    const [ana, ben, guest] = players;
    const { asks } = await ana.ask({ type: 'remove', seat: 2 });
    assert.deepEqual(asks, [{ type: 'remove', seat: 2, seats: [0], waiting: [1] }]);
    assert.deepEqual(numbers(await ben.ask({ type: 'remove', seat: 2 })), [0, 1]);
    await settle([guest]);
    assert.deepEqual(guest.seats, []);
    assert.deepEqual((await connect(server, code, { token: guest.token })).seats, []);
  });

  it('shows reactions to everyone, from players and spectators', async () => {
    const { players, watcher } = await openTable(server);
    await players[1].ask({ type: 'react', reaction: 'clap' }, 'reacted');
    await watcher.ask({ type: 'react', reaction: 'heart' }, 'reacted');
    const seen = [await players[0].next('reacted'), await players[0].next('reacted')];
    assert.deepEqual(seen, [
      { type: 'reacted', seat: 1, reaction: 'clap' },
      { type: 'reacted', seat: null, reaction: 'heart' },
    ]);
  });

  it('lets a watch code do nothing but watch, and never learn the play code', async () => {
    const { code, watch_code, players, watcher } = await openTable(server, { game: 'niya' });
    const { key } = await players[0].ask({ type: 'offer', seat: 0 }, 'offer');
    const viewer = await connect(server, watch_code, { token: players[0].token });
    assert.deepEqual([viewer.seats, viewer.welcome.watch_only], [[], true]);
    assert.equal(viewer.state.spectators, 2);
    const requests = [
      { type: 'sit', name: 'Eve' },
      { type: 'redeem', key },
      { type: 'claim', seat: 0 },
      { type: 'place', seat: 0, cell: 0 },
      { type: 'again' },
      { type: 'hint', seat: 0 },
    ];
    for (const request of requests) await assertRefused(viewer, request, 'watch_only', watcher);
    await place(players);
    await finishGame(players);
    await viewer.ask({ type: 'history' }, 'history');
    await viewer.ask({ type: 'review' }, 'review');

    const page = await server.request(`r/${watch_code}`);
    const info = await server.request(`api/rooms/${watch_code}`);
    const seen = JSON.stringify([viewer.received, page.text, page.headers, info.text]);
    for (const secret of [code, key, ...players.map(({ token }) => token)]) {
      assert.ok(!seen.includes(secret));
    }
    await viewer.close();
    await players[0].sees(({ spectators }) => spectators === 1);
  });
});
