// What only a browser can show of the device cookie and of mangled links.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { PLAIN_HOST, suite } from './support/suite.js';

const plain = (url) => url.replace('127.0.0.1', PLAIN_HOST);

/** The seats that a socket opened by the page gets for the browser's cookie, or 'refused'. */
function seatsFor(page, link, name) {
  const open = ([url, name]) =>
    new Promise((resolve) => {
      const socket = new WebSocket(url);
      socket.onerror = () => resolve('refused');
      socket.onopen = () => {
        socket.send(JSON.stringify({ type: 'hello', cookie: true, id: name ? 0 : 1 }));
        if (name) socket.send(JSON.stringify({ type: 'sit', name, id: 1 }));
      };
      socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message.id === 1) resolve(message.seats);
      };
    });
  return page.evaluate(open, [`${link.replace('http', 'ws')}/ws`, name]);
}

suite('the device cookie and mangled links', (rig) => {
  it('two servers on one host each know the device, and neither speaks for it', async (t) => {
    const servers = [rig.server, await rig.ownServer(t)];
    const page = await rig.device(t);
    const links = [];
    for (const server of servers) {
      links.push(plain((await rig.room('rollem', undefined, server)).link));
      await page.goto(plain(server.url));
      assert.deepEqual(await seatsFor(page, links.at(-1), 'Ana'), [0]);
    }
    assert.equal(await page.evaluate(() => document.cookie), '');
    assert.equal(new Set((await page.context().cookies()).map(({ value }) => value)).size, 2);

    await page.goto(plain(`${servers[1].url}healthz`));
    assert.equal(await seatsFor(page, links[0]), 'refused');
    await page.goto(plain(servers[0].url));
    assert.deepEqual(await seatsFor(page, links[0]), [0]);
  });

  it('a link opens its room whatever follows the code', async (t) => {
    const { link } = await rig.room();
    const page = await rig.device(t);
    for (const ending of [').', '&a=b', '?x=50%off']) {
      await page.goto(link + ending);
      await page.getByLabel('Your name').waitFor();
    }
  });

  it('an address that stays refused is asked for only once more', async (t) => {
    const page = await rig.device(t);
    let loads = 0;
    page.on('request', (request) => (loads += request.isNavigationRequest()));
    await page.goto(`${rig.server.url}r/50%off`);
    for (let refresh = 0; refresh < 2; refresh++) await page.waitForEvent('framenavigated');
    assert.equal(loads, 2);
  });
});
