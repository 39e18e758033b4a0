// What a person does with a puzzle.

import { press, sees, usable } from './actions.js';

export const statusOf = (page) => page.locator('.puzzle-status').getAttribute('data-status');

/** Taps a pin or a tile, and waits for the server's answer to be drawn. */
export async function tapMove(page, control) {
  const answered = page.waitForResponse(/api\/puzzles/);
  await control.click();
  await answered;
  const drawn = '.puzzle .playable[aria-disabled=false], .puzzle-status:not([data-status=playing])';
  await page.locator(drawn).first().waitFor();
}

/** Roll-Em, as most people play it. No day's puzzle gives in to that. */
export async function pullHighestPins(page) {
  while ((await statusOf(page)) === 'playing') await tapMove(page, usable(page, /^Pin/).last());
}

export async function followHints(page, scope = page) {
  while ((await statusOf(page)) !== 'solved') {
    await press(scope, 'Hint');
    const hinted = page.locator('.puzzle .hinted').last();
    await hinted.waitFor();
    await tapMove(page, hinted);
  }
}

/** A part of the tour of every screen. */
export async function puzzles({ server, page, visit }) {
  await page.goto(`${server.url}puzzle/rollem?day=2024-01-01`);
  await sees(page, 'Clear the block');
  await pullHighestPins(page);
  await visit('puzzle-rollem');
  await press(page, 'Earlier days');
  await visit('puzzle-days');
  await page.goto(`${server.url}puzzle/niya?day=2024-01-01`);
  await press(page, 'Hint');
  await sees(page, /^Try .* with /);
  await tapMove(page, page.locator('.playable:not(.hinted)').first());
  await sees(page, /gets|no tile/);
  await visit('puzzle-niya');
  await press(page, 'Try again');
  await followHints(page);
  await visit('puzzle-solved');
  await press(page, 'Share');
  await visit('puzzle-share');
}
