// What the device cookie is good for, and to whom. cookie.test.js has how it is set.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { checkSchema } from '../support/schema.js';
import { openSocket } from '../support/socket.js';
import { serve, sharedServer } from './support/table.js';

const pairOf = ({ headers }) => headers['set-cookie']?.[0].split(';')[0];
const newCookie = async (server) => pairOf(await server.request(''));

async function greet(server, code, headers) {
  const client = await openSocket(server, code, { headers });
  await client.ask({ type: 'hello', cookie: true });
  return client;
}

/** A browser that has a seat in a new room. */
async function seated(server, name, headers = {}) {
  const cookie = pairOf(await server.request('', { headers }));
  const { code } = await server.createRoom();
  await (await greet(server, code, { ...headers, cookie })).sit(name);
  return { cookie, code };
}

async function roomsOf(server, cookie) {
  const answer = await server.request('api/device/rooms', { headers: cookie && { cookie } });
  assert.equal(answer.headers['cache-control'], 'no-store');
  checkSchema('http.json#/$defs/deviceRooms', answer.json());
  return answer.json().rooms.map(({ code, own }) => [code, ...own]);
}

describe('a device', async () => {
  const server = await sharedServer();
  const post = (action, cookie, json = {}, headers = {}) =>
    server.request(`api/device/${action}`, {
      json,
      headers: { ...(cookie && { cookie }), ...headers },
    });
  const keyOf = async (cookie) => (await post('handover', cookie)).json().key;
  const outcome = (answer) => [answer.status, answer.json().code, pairOf(answer)];

  it('finds its seat and its rooms by the cookie alone, of which only a hash is stored', async (t) => {
    const own = await serve(t);
    const { cookie, code } = await seated(own, 'Ana');
    await own.kill();
    const value = cookie.split('=')[1];
    for (const file of readdirSync(own.data).filter((name) => name.startsWith('rollem.db'))) {
      const bytes = readFileSync(join(own.data, file));
      assert.ok(!bytes.includes(value) && !bytes.includes(value, 0, 'hex'), file);
    }
    await own.restart();
    assert.deepEqual((await greet(own, code, { cookie })).seats, [0]);
    assert.deepEqual(await roomsOf(own, cookie), [[code, 'Ana']]);
    assert.deepEqual(await roomsOf(own, await newCookie(own)), []);
    assert.deepEqual(await roomsOf(own, undefined), []);
    assert.ok(!own.log().includes(value));
  });

  it('ranks first in a room that it opened, even with no cookie until then', async () => {
    const created = await server.request('api/rooms', { json: { game: 'rollem' } });
    const { code } = created.json();
    await (await greet(server, code, { cookie: await newCookie(server) })).sit('Guest');
    const opener = await greet(server, code, { cookie: pairOf(created) });
    await opener.sit('Ana');
    assert.deepEqual(opener.state.ranks, [1, 0]);
  });

  it('is led to the new link, and the old one says that it was replaced', async () => {
    const { cookie, code } = await seated(server, 'Ana');
    const welcome = await (
      await greet(server, code, { cookie })
    ).ask({ type: 'relink' }, 'welcome');
    assert.deepEqual(await roomsOf(server, cookie), [[welcome.code, 'Ana']]);
    const old = (await server.request(`api/rooms/${code}`)).json();
    checkSchema('http.json#/$defs/room', old);
    assert.equal(old.replaced, true);

    const stranger = await openSocket(server, code);
    stranger.send({ type: 'hello' });
    assert.equal(await stranger.closed(), 1008);
    assert.deepEqual(
      stranger.received.map((error) => error.code),
      ['unknown_room'],
    );
  });

  it('hands its cookie to another browser, once', async () => {
    const { cookie, code } = await seated(server, 'Ana');
    const replaced = await keyOf(cookie);
    const offer = (await post('handover', cookie)).json();
    checkSchema('http.json#/$defs/handover', offer);
    const app = await newCookie(server);
    const adopt = async (key) => outcome(await post('adopt', app, { key }));
    for (const key of [replaced, '', cookie.split('=')[1]]) {
      assert.deepEqual(await adopt(key), [400, 'bad_key', undefined]);
    }
    assert.deepEqual(await adopt(7), [400, 'bad_request', undefined]);
    assert.deepEqual(await adopt(offer.key), [200, undefined, cookie]);
    assert.deepEqual(await adopt(offer.key), [400, 'bad_key', undefined]);
    assert.deepEqual(await roomsOf(server, cookie), [[code, 'Ana']]);
    assert.deepEqual(outcome(await post('handover')), [400, 'bad_request', undefined]);
  });

  it("does not give up its seats for a stranger's key, and takes its own", async () => {
    const { cookie } = await seated(server, 'Ana');
    const planted = await post('adopt', cookie, { key: await keyOf(await newCookie(server)) });
    assert.deepEqual(outcome(planted), [400, 'bad_key', undefined]);
    assert.match(planted.json().message, /seats of its own/);
    const own = await post('adopt', cookie, { key: await keyOf(cookie) });
    assert.deepEqual(outcome(own), [200, undefined, cookie]);
  });

  it('lends no power to another site', async () => {
    const { cookie, code } = await seated(server, 'Ana');
    const key = await keyOf(await newCookie(server));
    const origins = ['https://other.test', 'null', 'http://127.0.0.1:1'].map((origin) => ({
      origin,
    }));
    const unnamed = ['cross-site', 'same-site'].map((site) => ({ 'sec-fetch-site': site }));
    for (const headers of [...origins, ...unnamed]) {
      const answers = [
        await server.request('api/device/rooms', { headers: { cookie, ...headers } }),
        await post('handover', cookie, {}, headers),
        await post('adopt', undefined, { key }, headers),
      ];
      for (const answer of answers)
        assert.deepEqual(outcome(answer), [403, 'bad_origin', undefined]);
    }
    for (const headers of origins)
      await assert.rejects(greet(server, code, { cookie, ...headers }), /403/);
    for (const headers of unnamed) {
      assert.deepEqual((await greet(server, code, { cookie, ...headers })).seats, []);
    }
    assert.equal((await post('adopt', undefined, { key })).status, 200);
  });

  it('lends none to the plain twin of an https site', async (t) => {
    const proxied = await serve(t, { args: ['--trusted-proxies', '127.0.0.1'] });
    const headers = { host: 'rollem.test', 'x-forwarded-proto': 'https' };
    const { cookie, code } = await seated(proxied, 'Ana', headers);
    const seatsFrom = async (origin) =>
      (await greet(proxied, code, { ...headers, cookie, origin })).seats;
    assert.deepEqual(await seatsFrom('https://rollem.test'), [0]);
    assert.deepEqual(await seatsFrom('http://rollem.test'), []);
  });
});
