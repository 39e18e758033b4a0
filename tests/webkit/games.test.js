import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { startServer } from '../support/server.js';
import { connect } from '../support/socket.js';
import { eventually } from '../support/wait.js';
import { launchWebKit } from './driver.js';

/** Runs in the page: makes the next move, or gives the alert once there is one. */
function playOn(moves) {
  const alert = document.querySelector('[role=alert]')?.textContent;
  if (!alert) [...document.querySelectorAll(moves)].pop()?.click();
  return alert;
}

describe('in WebKit', () => {
  let server, page;
  before(async () => {
    server = await startServer({ args: ['--rate-limit', 'off', '--sync', 'normal'] });
    page = await launchWebKit();
  });
  after(async () => {
    await page?.close();
    await server?.stop();
  });

  /** Sits down in a new room, and gives a spectator's socket. */
  async function openRoom(game) {
    await page.goto(server.url);
    await page.click('button', `Play ${game}`);
    await page.find('#name');
    await page.run(() => (document.getElementById('name').value = ''));
    await page.type('#name', 'Ana\uE007');
    await page.find('.seat.own', 'Ana');
    return connect(server, await page.run(() => location.pathname.split('/').pop()));
  }

  async function playToTheEnd(moves, watcher) {
    let alert;
    await eventually(async () => (alert = await page.run(playOn, moves)), 'an ending');
    await watcher.sees(({ over }) => over);
    await watcher.close();
    return alert;
  }

  it('plays Roll-Em, and keeps the seat over a reload', async () => {
    const watcher = await openRoom('Roll-Em');
    await page.click('button', 'Roll Dice');
    await watcher.next('rolled');
    await page.goto(await page.run(() => location.href));
    await page.find('.seat.own', 'Ana');
    const moves = '.own-board button[aria-disabled=false]:not([aria-pressed=true])';
    assert.match(await playToTheEnd(moves, watcher), /^(Close! Only \d+ pins? left|You Win!)$/);
  });

  it('plays Niya, and opens a dialog', async () => {
    const watcher = await openRoom('Niya');
    await page.click('button', 'Play both sides');
    assert.match(await playToTheEnd('.game .tile[aria-disabled=false]', watcher), /wins/);
    await page.click('button', 'Invite');
    await page.find('dialog[open] .qr-code');
  });
});
