// Someone is not playing their part. The grace time of 30 s is waited out for real.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { eventually } from '../support/wait.js';
import * as act from './support/actions.js';
import { guest } from './support/guests.js';
import { suite } from './support/suite.js';
import { tapWire } from './support/wire.js';

const { button, fromMenu, placeToken, press, sees } = act;

const GRACE = { timeout: 90_000 };

const confirm = (page, step) => press(page.getByRole('dialog', { name: step }), step);

suite('absence', (rig) => {
  it('has one notice for four who left, and keeps the dice in view', async (t) => {
    const { code, link } = await rig.room();
    const page = await rig.player(t, link, 'Ana');
    const place = await button(page, 'Roll Dice').boundingBox();
    for (const name of ['Ben', 'Cleo', 'Dan', 'Eve']) {
      await (await guest(rig.server, code, name)).close();
    }
    await page.getByText('Ben, Cleo, and 2 others seem to have stepped away.').waitFor(GRACE);
    assert.equal(await page.locator('.notice').count(), 1);
    assert.deepEqual(await button(page, 'Roll Dice').boundingBox(), place);

    await fromMenu(page, 'Players');
    await press(page, 'Go on without Ben');
    await confirm(page, 'Go on without Ben');
    await act.seatCard(page, 'Ben').getByRole('img', { name: 'sitting out' }).waitFor();
    await press(page, 'Let a computer stand in');
    const standIns = page.getByRole('img', { name: 'a computer stands in' });
    await eventually(async () => (await standIns.count()) === 3);
  });

  it('says what going on without someone does in Niya, and offers ways on and back', async (t) => {
    const { link } = await rig.room('niya');
    const page = await rig.player(t, link, 'Ana');
    const ben = await rig.player(t, link, 'Ben');
    await placeToken(page);
    await ben.goto('about:blank');
    await button(page, 'Go on without Ben').click(GRACE);
    await sees(page, 'This game ends now, and Ben loses it.');
    await confirm(page, 'Go on without Ben');
    const ending = await page.getByRole('alert').textContent();
    assert.equal(ending, 'Ana (Red) wins: the game went on without Ben.');
    assert.ok(await button(page, 'New Game').isDisabled());
    await press(page, 'Easy');
    await press(page, 'New Game');
    await sees(page, 'Round 2');

    await act.showsTokens(page, 1);
    await ben.goto(link);
    await sees(ben, 'You watch this game.');
    await fromMenu(page, 'Resign');
    await confirm(page, 'Resign');
    await sees(act.seatCard(page, 'Ben'), 'next');
    await press(page, 'New Game');
    await act.seatCard(ben, 'Ben').getByRole('img', { name: 'Black' }).waitFor();
  });

  it('warns whoever is about to count as idle, unless they are studying the moves', async (t) => {
    const { code, link } = await rig.room('niya');
    const page = await rig.device(t);
    let idle = false;
    const wire = await tapWire(page, (message) => {
      if (idle && message.type === 'state') message.seats[0].idle_soon = true;
      idle &&= message.type !== 'state';
      return message;
    });
    await act.join(page, 'Ana', link);
    const ben = await guest(rig.server, code, 'Ben');
    await placeToken(page);
    const reminders = () => wire.sent.filter(({ type }) => type === 'active').length;
    const growIdle = (name) => {
      idle = true;
      return ben.ask({ type: 'rename', seat: ben.seat, name });
    };

    await growIdle('Benny');
    await sees(page, 'Still there?');
    assert.equal(reminders(), 0);
    await press(page, 'I’m here');
    await page.getByText('Still there?').waitFor({ state: 'detached' });
    await press(page, 'Back');
    await growIdle('Benjamin');
    await eventually(() => reminders() === 2);
  });
});
