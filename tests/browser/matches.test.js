import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { it } from 'node:test';
import * as act from './support/actions.js';
import { guest, playAsGuest, takeOver } from './support/guests.js';
import { TELEVISION, dealAgain, finale, loseNiya } from './support/matches.js';
import { playNiya, playRollem, seatAll } from './support/matches.js';
import { suite } from './support/suite.js';

const { press, sees } = act;

const FAMILY_NIYA = { match: 2, sides: 'winner_stays' };

suite('matches', (rig) => {
  /** Seats guests, and opens the room as the one at index `as`. */
  async function family(t, game, options, names, as = 0) {
    const room = await rig.room(game, options);
    const guests = await seatAll(rig.server, room.code, names);
    const page = await rig.device(t);
    await takeOver(page, guests[as], room);
    return { room, guests, page };
  }

  it('crowns a champion around the alert and Try Again, also after a reload', async (t) => {
    const { guests, page } = await family(t, 'rollem', { match: 2 }, ['Ana', '<b>Ben</b>', 'Mia']);
    await sees(page, 'First to 2 points wins the match');
    const { match, seats, round } = await playRollem(guests);
    const nameOf = (seat) => seats[seat].name;
    const rows = [...match.points]
      .sort((a, b) => b.points - a.points)
      .map(({ seat, points }) => `${nameOf(seat)}${points}`);
    for (const reload of [false, true]) {
      if (reload) await page.reload();
      await finale(page)
        .getByText(`${nameOf(match.champion)} is the champion!`)
        .waitFor();
      const shown = await finale(page).locator('.final-table li').allTextContents();
      assert.deepEqual(
        shown.map((row) => row.slice(1)),
        rows,
      );
      const [cover, alert] = [
        await finale(page).boundingBox(),
        await page.getByRole('alert').boundingBox(),
      ];
      assert.ok(cover.y + cover.height <= alert.y);
      await act.button(page, 'Try Again').click({ trial: true });
    }

    const download = page.waitForEvent('download');
    await press(page, 'Share a picture');
    const picture = await readFile(await (await download).path());
    assert.deepEqual([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)], ['PNG', 1080]);

    const spot = await act.spotOf(act.button(page, 'Back to the table'));
    await guests[1].ask({ type: 'again' });
    await finale(page).getByText('is ready for another').waitFor();
    await press(page, 'Rematch');
    await finale(page).getByText('Waiting for Mia').waitFor();
    assert.deepEqual(await act.spotOf(act.button(page, 'Back to the table')), spot);
    await guests[2].ask({ type: 'again' });
    await sees(page, `Round ${round + 1}`);
    assert.deepEqual(await act.scores(page), [0, 0, 0]);
  });

  it('shows a missed ending once, to those who played in it', async (t) => {
    const room = await rig.room('niya', FAMILY_NIYA);
    const guests = await seatAll(rig.server, room.code, ['Ana', 'Ben']);
    await loseNiya(guests, guests[1]);
    await loseNiya(guests, guests[1]);
    for (const each of guests) await each.ask({ type: 'change', game: 'rollem' });
    const page = await rig.device(t);
    await takeOver(page, guests[1], room);
    await finale(page).getByText('Ana is the champion!').waitFor();
    await act.firstRoll(page);
    await press(page, 'See it all');
    await page.getByRole('dialog').getByText('Ana took every point.').waitFor();
    await act.closeDialog(page);
    await page.evaluate(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files: [{ name, type }] }) => void (window.shared = [name, type]);
    });
    await press(page, 'Share a picture');
    const shared = await page.waitForFunction(() => window.shared);
    assert.deepEqual(await shared.jsonValue(), ['niya-match-1.png', 'image/png']);
    await act.button(page, 'Back to the table').press('Enter');
    await page.locator('.own-board button:focus').waitFor();
    await page.reload();
    await act.fromMenu(page, 'Record book');
    await page.getByRole('radio', { name: 'Niya' }).check();
    await sees(page, '0 ahead · 0 level · 2 behind');
    await page.getByRole('img', { name: 'Ana: 1, 2. Ben: 0, 0.' }).waitFor();
    assert.equal(await page.locator('.finale').count(), 0);
    await page.getByRole('button', { name: /^Ana Match 1/ }).click();
    await page.getByRole('dialog').getByText('Ana is the champion!').waitFor();
  });

  it('says who is next in Niya, and who must still play', async (t) => {
    const names = ['Ana', 'Ben', 'Mia', 'Jo'];
    const { guests, page } = await family(t, 'niya', FAMILY_NIYA, names, 3);
    const [ana, ben, mia] = guests;
    await loseNiya(guests, ben);
    await sees(page, 'Next: Ana against Mia.');
    await sees(page, 'Ana leads with 1 · no champion until Mia and Jo have played');
    await dealAgain(guests);
    await sees(page, 'You play next.');
    await loseNiya(guests, mia);
    await sees(page, 'Ana leads with 2 · no champion until Jo has played');
    await ana.ask({ type: 'again' });
    await press(page, 'New Game');
    await sees(page, 'Round 3');
    await loseNiya(guests, ana);
    await finale(page).getByText('Ana is the champion!').waitFor();
    const rematch = await act.button(page, 'Rematch').boundingBox();
    const tile = await page.getByRole('button', { name: act.TILE }).first().boundingBox();
    assert.ok(rematch.y + rematch.height <= tile.y, 'a late tap on a tile would start a rematch');
    await press(page, 'Back');
    await finale(page).waitFor({ state: 'hidden' });
  });

  it('says how many tiles make a champion, and covers the winning four with the finale', async (t) => {
    const options = { match: 10, scoring: 'tiles' };
    const { guests, page } = await family(t, 'niya', options, ['Ana', 'Ben']);
    await loseNiya(guests, guests[1]);
    await sees(page, 'Match point for Ana · free tiles needed: 1');

    for (const each of guests) await each.ask({ type: 'change', options: { match: 1 } });
    const hasFour = ({ view, match }) => /line|square/.test(view.ending) && match.champion !== null;
    while (!hasFour(await playNiya(guests))) await dealAgain(guests);
    await page.reload();
    await finale(page).waitFor();
    await page.locator('.shield').waitFor({ state: 'detached' });
    const shining = await page.locator('.garden .tile').evaluateAll(
      (tiles) =>
        tiles.filter((tile) => {
          const { x, y, width, height } = tile.getBoundingClientRect();
          return tile.contains(document.elementFromPoint(x + width / 5, y + height / 5));
        }).length,
    );
    assert.equal(shining, 0);
  });

  it('gives the finale a covered tile’s focus, and ends it at a prompt double tap on Rematch', async (t) => {
    const { guests, page } = await family(t, 'niya', { match: 1 }, ['Ana', 'Ben']);
    await act.usable(page, act.TILE).first().press('Enter');
    await guests[1].sees(({ view }) => view.moves.length);
    await guests[1].ask({ type: 'resign', seat: guests[1].seat });
    await finale(page).and(page.locator(':focus')).waitFor();
    await guests[1].ask({ type: 'again' });
    await act.button(page, 'Rematch').dblclick();
    await sees(page, 'Round 2');
    assert.equal(await finale(page).count(), 0);
    assert.deepEqual((await guests[0].sync()).asks, []);
  });

  it('keeps the seats in view, and names no next pair, when another game is to follow', async (t) => {
    const options = { match: 10, scoring: 'tiles', sides: 'winner_stays', full_board: 'draw' };
    const { guests, page } = await family(t, 'niya', options, ['Ana', 'Ben', 'Mia']);
    await playNiya(guests, 1);
    const change = {
      type: 'change',
      game: 'rollem',
      options: { rule: 'any', match: 3 },
      next: true,
    };
    for (const each of guests.slice(0, 2)) await each.ask(change);
    await loseNiya(guests, guests[1]);
    await sees(page, 'no champion until Mia has played');
    await sees(page, 'Next round: Roll-Em');
    assert.equal(await page.getByText(/^next$|^Next: /).count(), 0);
    const bench = await act.seatCard(page, 'Mia').boundingBox();
    assert.ok(bench.y + bench.height <= (await page.locator('.garden').boundingBox()).y);
  });

  it('offers a turn where the sides are fixed, and starts a match only when asked', async (t) => {
    const room = await rig.room('niya');
    const ana = await guest(rig.server, room.code, 'Ana');
    await ana.ask({ type: 'add_computer', level: 'easy' });
    const page = await rig.player(t, room.link, 'Mia');
    await press(page, 'Take a side');
    await ana.sees(({ view }) => view.players.includes(2));
    assert.equal(ana.state.match, undefined);

    await act.fromMenu(page, 'Change game or rules');
    const hints = await page.getByRole('dialog').getByLabel(/hints/i).boundingBox();
    const submit = await act.button(page, 'Use for the next round').boundingBox();
    assert.ok(hints.y + hints.height < submit.y, 'the switch for hints is out of sight');
    await page.getByLabel('a point per free tile').check();
    await page.getByLabel('the winner stays on').check();
    await press(page, 'Use for the next round');
    const { asks } = await ana.sees((state) => state.asks.length);
    await ana.ask({ type: 'change', options: asks[0].options, next: true });
    const { match, scoring, sides } = ana.state.options;
    assert.deepEqual([match, scoring, sides], [10, 'tiles', 'winner_stays']);
    await sees(page, 'First to 10 points');

    await ana.ask({ type: 'change', options: { match: 0 } });
    await sees(page, 'Ana would like to play Niya (no target)');
    await press(page, 'Accept');
    await page.getByText('First to 10 points').waitFor({ state: 'hidden' });
  });

  it('lets someone on the bench ask that the winner stays', async (t) => {
    const { guests, page } = await family(t, 'niya', {}, ['Ana', 'Ben', 'Mia'], 2);
    await press(page, 'Winner stays');
    await guests[0].sees(({ asks }) => asks.length);
    const agree = { type: 'change', options: { sides: 'winner_stays' }, next: true };
    for (const each of guests.slice(0, 2)) await each.ask(agree);
    await sees(page, 'You play next.');
  });

  it('stops telling the bench to ask for a side once the winner is to stay', async (t) => {
    const { guests, page } = await family(t, 'niya', {}, ['Ana', 'Ben', 'Mia'], 2);
    await playNiya(guests, 1);
    await sees(page, 'Ask for a side after it.');
    const agree = { type: 'change', options: { sides: 'winner_stays' }, next: true };
    for (const each of guests.slice(0, 2)) await each.ask(agree);
    await sees(page, 'Your turn will come.');
  });

  it('tells someone alone their best, and when they beat it', async (t) => {
    const pinsLeft = ({ view }) => view.boards[0].pins.length;
    let [room, ana, best] = [undefined, undefined, 0];
    // A first board that is easy to beat.
    while (best < 4) {
      await ana?.close();
      room = await rig.room('rollem', { match: 5 });
      ana = await guest(rig.server, room.code, 'Ana');
      await playAsGuest(ana);
      best = pinsLeft(await ana.sync());
    }
    const page = await rig.device(t);
    await takeOver(page, ana, room);
    await sees(page, `Your best to beat: ${best} pins left`);
    const left = pinsLeft(await playRollem([ana], (state) => pinsLeft(state) < best));
    await sees(page, `A new personal best: ${left || 'your first'}`);
  });

  it('hosts on a television, where only the play link shows the play code', async (t) => {
    const room = await rig.room('niya', FAMILY_NIYA);
    const guests = await seatAll(rig.server, room.code, ['Ana', 'Ben']);
    await loseNiya(guests, guests[0]);
    const page = await rig.device(t, { viewport: TELEVISION });
    const encoded = [];
    page.on('request', (each) => each.url().endsWith('/qr') && encoded.push(each.postDataJSON()));
    const spelled = room.code.match(/.{4}/g).join('-');

    await page.goto(room.watchLink);
    await sees(page, 'Match point for Ben');
    const standings = page.locator('.standings li');
    await standings.first().getByRole('img', { name: 'in the lead' }).waitFor();
    assert.deepEqual(await standings.locator('bdi').allTextContents(), ['Ben', 'Ana']);
    await press(page, 'Full screen');
    await press(page, 'Leave full screen');
    assert.doesNotMatch(await page.content(), new RegExp(`${room.code}|${spelled}`));
    assert.deepEqual(encoded, []);

    await page.goto(room.link);
    await sees(page, spelled);
    await page.getByRole('img', { name: 'QR code' }).waitFor();
    assert.deepEqual(encoded, [{ text: room.link }]);
    await act.join(page, 'Mia');
    await page.getByText(spelled).waitFor({ state: 'hidden' });
  });

  it('takes a replaced link off a television, and does not learn the new one', async (t) => {
    const room = await rig.room();
    const ana = await guest(rig.server, room.code, 'Ana');
    const page = await rig.device(t, { viewport: TELEVISION });
    await page.goto(room.link);
    const picture = page.getByRole('img', { name: 'QR code' });
    await picture.waitFor();
    const { code } = await ana.ask({ type: 'relink' }, 'welcome');
    await picture.waitFor({ state: 'detached' });
    assert.ok(!(await page.content()).replaceAll('-', '').includes(code));
  });
});
