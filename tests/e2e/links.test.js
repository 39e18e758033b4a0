// Links as chat apps and people pass them on.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { openSocket } from '../support/socket.js';
import { sharedServer } from './support/table.js';

/** Where a proxy might serve it. Every address that the server gives must stay below this. */
const SITE = 'https://rollem.test/games/';

describe('links', async () => {
  const server = await sharedServer();
  const { code } = await server.createRoom();

  /** Follows redirects as a browser would through that proxy. */
  async function open(link) {
    let url = new URL(SITE + link).href;
    for (let hops = 0; hops < 3; hops++) {
      assert.ok(url.startsWith(SITE), `${link} led to ${url}`);
      const answer = await server.request(url.slice(SITE.length));
      if (answer.status !== 301) return { url, ...answer };
      url = new URL(answer.headers.location, url).href;
    }
    assert.fail(`${link} keeps redirecting`);
  }

  it('lead to the room, whatever was added or lost', async () => {
    const groups = code.toLowerCase().match(/.{4}/g);
    const endings = [...'.,)]>!*_"…。\u200e/', '...', ').', '/.)', '//', '&utm=1', '.See'];
    const links = [
      ...[...endings, ' see you'.repeat(50)].map((ending) => `r/${code}${ending}`),
      ...[code, `${code}.`, `${code}/`, `R/${code}`, `r/(${code})`],
      ...[`r/${groups.join(', ')}.`, `r/${groups.join('–')}`, groups.join('-')],
    ];
    for (const link of links) {
      const { url, status } = await open(link);
      assert.deepEqual([link, url, status], [link, `${SITE}r/${code}`, 200]);
    }
  });

  it('with a stray % in the query send the browser back without it', async () => {
    const link = `r/${code}?x=50%off`;
    const [, target] = (await server.request(link)).headers.refresh.split('url=');
    const { pathname, search } = new URL(target, server.url + link);
    assert.deepEqual([pathname, search], [`/r/${code}`, '']);
    assert.equal((await server.request('', { path: `${pathname}?` })).status, 200);
  });

  it('name the room in one way to previews', async () => {
    const { text } = await server.request(`r/${code.toLowerCase().match(/.{4}/g).join('%20')}`);
    assert.equal(/og:url" content="([^"]*)"/.exec(text)[1], `${server.url}r/${code}`);
  });

  it('that lead nowhere get the helpful page, which finds its files', async () => {
    for (const link of ['nothing', 'a/b/c/', 'r', 'r/', 'r/nope/', 'puzzle/chess', `${code}0`]) {
      const { url, status, text } = await open(link);
      assert.equal(status, 404, link);
      assert.match(text, /data-page="missing"/);
      assert.equal(new URL(/<base href="([^"]*)"/.exec(text)[1], url).href, SITE);
    }
  });

  it('behind a proxy that changes Host are refused in words that the page can read', async () => {
    const origin = 'https://rollem.test';
    await assert.rejects(openSocket(server, code, { origin }), /403/);
    const ask = (headers) => server.request('api/origin', { json: {}, headers });
    const refusal = (await ask({ origin })).json();
    assert.equal(refusal.code, 'bad_origin');
    assert.match(refusal.message, /forward the Host header/);
    assert.equal((await ask({ origin, host: 'rollem.test' })).status, 200);
  });
});
