import assert from 'node:assert/strict';
import { it } from 'node:test';
import * as act from './support/actions.js';
import { PLAIN_HOST, suite } from './support/suite.js';

const { press, sees } = act;

suite('links and the home page', (rig) => {
  it('opens a typed code whatever its case, spaces and dashes', async (t) => {
    const { code, link } = await rig.room('niya');
    const page = await rig.device(t);
    await page.goto(rig.server.url);
    await page.getByLabel('room code').fill('no such room');
    await press(page, 'Open');
    await sees(page, 'No room has that code');
    const typed = ` ${code.slice(0, 4)}-${code.slice(4, 8)} ${code.slice(8)} `.toLowerCase();
    await page.getByLabel('room code').fill(typed.replaceAll('0', 'o').replaceAll('1', 'l'));
    await page.keyboard.press('Enter');
    await page.waitForURL(link);
  });

  it('remembers the name, the rooms, the seat under any spelling, and the mute', async (t) => {
    const { link } = await rig.room();
    const page = await rig.player(t, link, 'Ana');
    await press(page, 'Menu');
    await page.getByLabel('Sound').uncheck();
    await page.goto(link.toLowerCase());
    await sees(page, 'Roll the dice');
    await act.openRoom(page, rig.server.url, 'Niya');
    assert.equal(await page.getByLabel('Your name').inputValue(), 'Ana');
    await press(page, 'Menu');
    assert.equal(await page.getByLabel('Sound').isChecked(), false);
    await page.getByRole('link', { name: 'Home page' }).click();
    await page.getByRole('link', { name: /Ana Roll-Em/ }).click();
    await page.waitForURL(link);
  });

  it('asks for the password to open a room, but never to join one', async (t) => {
    const server = await rig.ownServer(t, { args: ['--create-password', 'open sesame'] });
    const page = await rig.device(t);
    await page.goto(server.url);
    await press(page, 'Play Niya');
    await page.getByLabel('Password', { exact: true }).fill('barley');
    await press(page, 'Open a room');
    await sees(page, 'That is not the password');
    await page.getByLabel('Password', { exact: true }).fill('open sesame');
    await press(page, 'Open a room');
    await page.getByLabel('Your name').waitFor();
    await rig.player(t, page.url(), 'Ben');
  });

  it('on plain http, still copies the link and shows the values of the dice', async (t) => {
    const link = (await rig.room()).link.replace('127.0.0.1', PLAIN_HOST);
    const page = await rig.player(t, link, 'Ana');
    assert.equal(await page.evaluate(() => navigator.clipboard ?? crypto.subtle), undefined);
    await press(page, 'Invite');
    await page.getByRole('img', { name: 'QR code' }).waitFor();
    await page.evaluate(() => {
      document.oncopy = ({ target }) => {
        window.copied = target.value.slice(target.selectionStart, target.selectionEnd);
      };
    });
    await press(page, 'Copy link');
    await sees(page, 'Link copied');
    assert.equal(await page.evaluate(() => window.copied), link);
    await act.closeDialog(page);

    await act.playBoard(page);
    await press(page, 'Review');
    await press(page, 'Check the dice');
    await sees(page, 'only over https');
    assert.match((await page.locator('code').allTextContents()).join(), /^\w{64},\w{64}$/);
  });

  it('names a picture for previews and icons for installing, and serves them', async (t) => {
    const page = await rig.device(t);
    await page.goto((await rig.room()).link);
    const preview = await page.locator('[property="og:image"]').getAttribute('content');
    const manifest = await page.locator('[rel=manifest]').evaluate((link) => link.href);
    const { icons } = await (await page.request.get(manifest)).json();
    assert.deepEqual(
      icons.map(({ sizes }) => sizes),
      ['192x192', '512x512'],
    );
    for (const url of [preview, ...icons.map(({ src }) => new URL(src, manifest).href)]) {
      assert.match((await page.request.get(url)).headers()['content-type'], /^image\//, url);
    }
  });
});
