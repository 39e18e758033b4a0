// Run by scripts/check-upgrade. The released version's own pages are open while its binary is replaced.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import {
  firstRoll,
  join,
  openRoom,
  ownBlock,
  playBoard,
  playNiya,
  showsTokens,
  standingPins,
  TILE,
  usable,
} from '../browser/support/actions.js';
import { suite } from '../browser/support/suite.js';
import { binary } from '../support/server.js';
import { connect } from '../support/socket.js';

const versionOf = (page) => page.evaluate(() => document.documentElement.dataset.version);
const codeIn = (link) => link.split('/').at(-1);

/** As the released page has it: with no sign of a move that is still on its way. */
async function placeFirstToken(page) {
  await usable(page, TILE).first().click();
  await showsTokens(page, 1);
}

/** Waits until a spectator sees both players online, in the seats that they first took. */
async function bothAreSeated(watcher) {
  const { seats } = await watcher.sees((state) => state.seats.every(({ online }) => online));
  assert.deepEqual(
    seats.map(({ seat, name }) => [seat, name]),
    [
      [0, 'Ana'],
      [1, 'Ben'],
    ],
  );
}

suite('an upgrade in the middle of live rounds', (rig) => {
  for (const ending of ['stop', 'kill']) {
    it(`after ${ending}(), the pages come back, play on, and are known by their cookies`, async (t) => {
      const server = await rig.ownServer(t, { binary: process.env.RELEASED_BINARY });
      const tables = [];
      for (const game of ['Roll-Em', 'Niya']) {
        const pages = [await rig.device(t), await rig.device(t)];
        const link = await openRoom(pages[0], server.url, game);
        await join(pages[0], 'Ana');
        await join(pages[1], 'Ben', link);
        tables.push({ pages, link });
      }
      const [dice, tiles] = tables;
      const pages = tables.flatMap((table) => table.pages);
      const rolls = [await firstRoll(dice.pages[0]), await firstRoll(dice.pages[1])];
      await placeFirstToken(tiles.pages[0]);
      for (const table of tables) table.before = (await connect(server, codeIn(table.link))).state;
      const released = await versionOf(pages[0]);

      await server[ending]();
      await server.restart({ binary });

      for (const table of tables) table.watcher = await connect(server, codeIn(table.link));
      const { version } = dice.watcher.welcome;
      assert.notEqual(version, released);
      for (const page of pages)
        await page.locator(`html[data-version="${version}"] .game`).waitFor();
      for (const { watcher, before } of tables) {
        await bothAreSeated(watcher);
        const { commitment, view } = watcher.state;
        assert.deepEqual(
          [commitment, view.boards, view.moves],
          [before.commitment, before.view.boards, before.view.moves],
        );
      }
      for (const [seat, page] of dice.pages.entries()) {
        await usable(page, /^Pin \d+$/)
          .first()
          .waitFor();
        assert.equal(await ownBlock(page).locator('.pip').count(), rolls[seat]);
        assert.equal((await standingPins(ownBlock(page))).length, 10);
      }

      await Promise.all(dice.pages.map(playBoard));
      await showsTokens(tiles.pages[1], 1);
      await playNiya(tiles.pages[1], tiles.pages[0]);
      for (const { watcher } of tables)
        await watcher.sees(({ over, round }) => over && round === 1);

      for (const { pages, link, watcher } of tables) {
        for (const page of pages) {
          await page.goto(`${server.url}healthz`);
          await page.evaluate(() => [localStorage, sessionStorage].forEach((one) => one.clear()));
        }
        await watcher.sees(({ seats }) => seats.every(({ online }) => !online));
        for (const page of pages) await page.goto(link);
        await bothAreSeated(watcher);
      }
    });
  }
});
