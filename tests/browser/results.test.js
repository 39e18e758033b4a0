// The table and the record say what happened.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { eventually } from '../support/wait.js';
import * as act from './support/actions.js';
import { boardOf, guest, playAsGuest, playUntil, takeOver } from './support/guests.js';
import { suite } from './support/suite.js';
import { tapWire } from './support/wire.js';

const { TILE, button, fromMenu, placeToken, press, sees, usable } = act;

const crowns = (page) => page.getByRole('img', { name: 'won the round' });

suite('results', (rig) => {
  it('celebrates a winner who has pins left, beside the alert', async (t) => {
    const room = await rig.room();
    const ana = await guest(rig.server, room.code, 'Ana');
    const page = await rig.device(t, { reducedMotion: 'no-preference' });
    const ben = await guest(rig.server, room.code, 'Ben');
    for (await playAsGuest(ana); boardOf(ana).status !== 'stuck'; await playAsGuest(ana)) {
      await playAsGuest(ben);
      for (const each of [ben, ana]) await each.ask({ type: 'again' });
      await ben.sync();
    }
    await ben.ask({ type: 'roll', seat: ben.seat }, 'rolled');
    await takeOver(page, ana, room);
    await sees(page, 'Waiting for Ben');
    const confetti = page.waitForFunction(() => document.querySelector('.confetti'));
    await ben.ask({ type: 'leave', seat: ben.seat });
    await confetti;
    await sees(page, 'Ana wins the round!');
    assert.match(await page.getByRole('alert').textContent(), /^Close! Only/);
    assert.equal(await crowns(page).count(), 1);
  });

  it('names a special rule on the table, in the rules and in past rounds', async (t) => {
    const page = await rig.player(t, (await rig.room('rollem', { rule: 'any' })).link, 'Ana');
    await sees(page, 'Rule: any number of pins');
    await press(page, 'How to play');
    await sees(page, 'then pull any number of pins');
    await act.closeDialog(page);
    await act.playBoard(page);
    await fromMenu(page, 'Past rounds');
    await sees(page, 'Roll-Em (any number of pins)');
  });

  it('shows a result that was missed, and reviews that round after a reload', async (t) => {
    const room = await rig.room();
    const [ana, ben] = [
      await guest(rig.server, room.code, 'Ana'),
      await guest(rig.server, room.code, 'Ben'),
    ];
    for (const each of [ana, ben]) await playAsGuest(each);
    const { winners } = await ana.sync();
    for (const each of [ana, ben]) await each.ask({ type: 'again' });
    const page = await rig.device(t);
    await takeOver(page, ben, room);
    const result = winners.length ? `${['Ana', 'Ben'][winners[0]]} wins` : 'Nobody scores';
    await sees(page, `Round 1: ${result}`);
    await act.firstRoll(page);
    await page.reload();
    await press(page, 'Review');
    await page.getByRole('dialog', { name: 'Review: Round 1' }).waitFor();
    assert.equal(await page.getByText(result).count(), 0);
  });

  it('records a block that was cleared alone', async (t) => {
    const room = await rig.room();
    const ana = await guest(rig.server, room.code, 'Ana');
    await playUntil(ana, ({ status }) => status === 'cleared');
    const page = await rig.device(t);
    await takeOver(page, ana, room);
    await fromMenu(page, 'Past rounds');
    await sees(page.getByRole('dialog'), 'Ana: Cleared the block!');
    assert.equal(await page.getByText('No winner').count(), 0);
  });

  it('gives a stand-in’s win no crown, on the table or in past rounds', async (t) => {
    const { code, link } = await rig.room();
    const page = await rig.device(t);
    const stoodIn = (round) => ({
      ...round,
      winners: [1],
      seats: round.seats.map((seat) => ({ ...seat, stood_in: seat.seat === 1 })),
    });
    await tapWire(page, (message) => {
      if (message.rounds) return { ...message, rounds: message.rounds.map(stoodIn) };
      return message.over ? stoodIn(message) : message;
    });
    await act.join(page, 'Ana', link);
    await playAsGuest(await guest(rig.server, code, 'Ben'));
    await act.playBoard(page);
    await sees(page, 'A computer stood in for Ben, so that scores no point.');
    assert.equal(await crowns(page).count(), 0);
    await fromMenu(page, 'Past rounds');
    await sees(page.getByRole('dialog'), 'A computer stood in for Ben');
  });

  it('gives a what-if no crown and says why, also after a reload', async (t) => {
    const page = await rig.player(t, (await rig.room('niya')).link, 'Ana');
    await press(page, 'Play both sides');
    await placeToken(page);
    await press(page, 'Hint');
    await sees(page, /^Play \w+ with/);
    await fromMenu(page, 'Resign');
    await press(page.getByRole('dialog', { name: 'Resign' }), 'Resign');
    await crowns(page).waitFor();
    assert.equal(await page.getByText(/^Play \w+ with/).count(), 0);
    assert.equal(await page.getByRole('button', { name: 'best move' }).count(), 0);

    await press(page, 'Back');
    await usable(page, TILE).last().click();
    await sees(page, 'Player 2 (Black) to move');
    await act.playNiya(page);
    await sees(page, 'A what-if: only the first ending counts.');
    await page.reload();
    await sees(page, 'A what-if: only the first ending counts.');
    assert.equal(await crowns(page).count(), 0);
  });

  it('opens Niya’s review on the deciding move, with its verdict in view', async (t) => {
    const room = await rig.room('niya');
    const ana = await guest(rig.server, room.code, 'Ana');
    await ana.sit('Ben');
    for (let { view } = ana.state; view.turn !== null; { view } = ana.state) {
      await ana.ask({ type: 'place', seat: view.turn, cell: view.legal[0] }, 'placed');
    }
    const { moves } = (await ana.ask({ type: 'review' }, 'review')).analysis;
    const deciding =
      moves.findLastIndex(({ before, after }) => before !== after) + 1 || moves.length;
    const page = await rig.device(t);
    await takeOver(page, ana, room);
    await press(page, 'Review');
    const dialog = page.getByRole('dialog');
    const verdict = dialog.locator('[aria-live]').filter({ hasText: `Move ${deciding}:` });
    for (const viewport of [
      { width: 320, height: 640 },
      { width: 640, height: 320 },
    ]) {
      await page.setViewportSize(viewport);
      for (const part of [dialog.locator('.garden'), verdict, button(dialog, 'Back')]) {
        const { y, height } = await part.boundingBox();
        assert.ok(y >= 0 && y + height < viewport.height - 8, `${part} ends at ${y + height}`);
      }
    }
    await page.keyboard.press('ArrowLeft');
    const earlier = `Move ${Math.max(1, deciding - 1)}:`;
    await eventually(async () => (await dialog.innerText()).includes(earlier));
  });
});
