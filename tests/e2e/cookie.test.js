// When and how the device cookie is set. devices.test.js has what it is good for.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { serve, sharedServer } from './support/table.js';

/** The one cookie that an answer sets, if any, with its attributes in lower case. */
function cookieOf({ headers }) {
  const [line, ...more] = headers['set-cookie'] ?? [];
  assert.deepEqual(more, []);
  if (!line) return undefined;
  assert.match(headers['cache-control'], /private|no-store/);
  const [pair, ...attributes] = line.split('; ');
  return { pair, name: pair.split('=')[0], attributes: attributes.map((a) => a.toLowerCase()) };
}

const PLAIN = ['path=/', `max-age=${400 * 24 * 3600}`, 'httponly', 'samesite=lax'];

describe('the device cookie', async () => {
  const server = await sharedServer();
  const { code } = await server.createRoom();
  const visit = async (headers, path = '') => cookieOf(await server.request(path, { headers }));

  it('comes with the page, and is renewed by every visit', async () => {
    const page = await server.request(`r/${code}`);
    const { pair, attributes } = cookieOf(page);
    assert.deepEqual(attributes, PLAIN);
    assert.notEqual((await visit()).pair, pair);
    assert.ok(!page.text.includes(pair.split('=')[1]));

    const headers = { cookie: pair, 'if-none-match': page.headers.etag };
    const unchanged = await server.request(`r/${code}`, { headers });
    assert.deepEqual([unchanged.status, cookieOf(unchanged)], [304, cookieOf(page)]);
    for (const path of ['', 'puzzle/niya']) assert.equal((await visit(headers, path)).pair, pair);
  });

  it('comes with a new room, and with nothing else', async () => {
    const create = (json, headers) => server.request('api/rooms', { json, headers });
    const { pair } = cookieOf(await create({ game: 'niya' }));
    assert.equal(cookieOf(await create({ game: 'niya' }, { cookie: pair })).pair, pair);
    assert.equal(cookieOf(await create({ game: 'chess' })), undefined);
    for (const path of [
      'js/main.js',
      'art/icon.svg',
      'favicon.ico',
      'healthz',
      `api/rooms/${code}`,
    ]) {
      assert.equal(await visit({}, path), undefined, path);
    }
  });

  it('is found among hostile and huge ones, and a bad value is replaced', async () => {
    const { pair, name } = await visit();
    const junk = `a="; ${name}=; ${name}=${'g'.repeat(32)};;=; é; ${name}=${'0'.repeat(12_000)}`;
    assert.equal((await visit({ cookie: `${junk}; ${pair}; z=1` })).pair, pair);
    assert.equal(
      (await visit(['Host', new URL(server.url).host, 'Cookie', 'a=1', 'Cookie', pair])).pair,
      pair,
    );
    assert.match((await visit({ cookie: junk })).pair, /=[0-9a-f]{32}$/);
  });

  it('is not replaced by what another site loads, while its links are visits', async () => {
    const from = (dest) => ({ 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': dest });
    for (const dest of ['image', 'iframe', 'empty'])
      assert.equal(await visit(from(dest)), undefined);
    assert.equal(await visit({ origin: 'https://other.test' }), undefined);
    const { pair } = await visit(from('document'));
    assert.equal((await visit({ ...from('document'), cookie: pair })).pair, pair);
  });

  it('is Secure only where a trusted proxy says https, and keeps to the public path', async (t) => {
    const proxied = { host: 'rollem.test', 'x-forwarded-proto': 'https' };
    assert.deepEqual((await visit(proxied)).attributes, PLAIN);

    const trusting = ['--trusted-proxies', '127.0.0.1'];
    const other = await serve(t, { args: trusting });
    const cookieFor = async (headers) => cookieOf(await other.request('', { headers }));
    assert.deepEqual((await cookieFor(proxied)).attributes, [...PLAIN, 'secure']);
    assert.notEqual((await cookieFor({})).name, (await visit()).name);

    await other.restart({ args: [...trusting, '--public-url', 'https://rollem.test/games'] });
    for (const headers of [proxied, { host: 'rollem.test' }, { 'x-forwarded-proto': 'https' }]) {
      assert.deepEqual((await cookieFor(headers)).attributes, [
        'path=/games/',
        ...PLAIN.slice(1),
        'secure',
      ]);
    }
    assert.deepEqual((await cookieFor({})).attributes, PLAIN);
  });
});
