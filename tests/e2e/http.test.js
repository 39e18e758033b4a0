import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { checkSchema } from '../support/schema.js';
import { tempFolder } from '../support/server.js';
import { connect, openSocket } from '../support/socket.js';
import { serve, sharedServer } from './support/table.js';

const UNKNOWN_CODE = 'ABCDEFGHJKMN';

function assertBody(response, status, schema) {
  assert.equal(response.status, status, response.text);
  assert.match(response.headers['content-type'], /^application\/json/);
  checkSchema(`http.json#/$defs/${schema}`, response.json());
  return response.json();
}

function assertError(response, status, code) {
  assert.equal(assertBody(response, status, 'error').code, code);
}

/** Draws the rows as a picture with a margin, and has a real scanner read it. */
function scan(rows) {
  const margin = Array(4).fill('0'.repeat(rows.length));
  const lines = [...margin, ...rows, ...margin]
    .map((row) => `0000${row}0000`.replace(/./g, (dot) => `${dot} `.repeat(4)))
    .flatMap((line) => Array(4).fill(line));
  const picture = join(tempFolder(), 'code.pbm');
  writeFileSync(picture, `P1\n${lines.length} ${lines.length}\n${lines.join('\n')}\n`);
  const flags = ['--quiet', '--raw', '--nodbus'];
  return execFileSync('zbarimg', [...flags, picture], { encoding: 'utf8' }).trimEnd();
}

describe('HTTP', async () => {
  const server = await sharedServer();
  const create = (options) => server.request('api/rooms', options);

  it('creates a room with two codes, and tells what each is for', async () => {
    const json = { game: 'niya', options: { full_board: 'draw' } };
    checkSchema('http.json#/$defs/createRoom', json);
    const { code, watch_code } = assertBody(await create({ json }), 201, 'createdRoom');
    const about = async (c) => assertBody(await server.request(`api/rooms/${c}`), 200, 'room');
    assert.deepEqual(await about(code), { game: 'niya', watch_only: false });
    assert.deepEqual(await about(watch_code), { game: 'niya', watch_only: true });
    const { options } = (await connect(server, code)).state;
    assert.deepEqual(options, { full_board: 'draw', hints: true });
  });

  it('ignores fields and options that it does not know', async () => {
    const json = { game: 'rollem', theme: 'oak', options: { dice: 3 } };
    const { code } = assertBody(await create({ json }), 201, 'createdRoom');
    assert.deepEqual((await connect(server, code)).state.options, { rule: 'pairs', hints: true });
  });

  it('refuses a bad request for a room, and names the cause', async () => {
    for (const body of ['', '{', '[]', '{"game":"niya","game":"niya"}', Buffer.from([0xff])]) {
      assertError(await create({ body }), 400, 'bad_json');
    }
    const faults = [
      [{}, 'bad_request'],
      [{ game: 7 }, 'bad_request'],
      [{ game: 'rollem', options: [] }, 'bad_request'],
      [{ game: 'chess' }, 'unknown_game'],
      [{ game: 'rollem', options: { rule: 'some' } }, 'bad_option'],
      [{ game: 'niya', options: { full_board: true } }, 'bad_option'],
      [{ game: 'niya', options: { hints: 0 } }, 'bad_option'],
    ];
    for (const [json, code] of faults) assertError(await create({ json }), 400, code);
  });

  it('takes a body of 4 KiB and no more', async () => {
    const body = (bytes) => '{"game":"niya"}'.padEnd(bytes);
    assertBody(await create({ body: body(4096) }), 201, 'createdRoom');
    assertError(await create({ body: body(4097) }), 413, 'too_large');
  });

  it('reads a code whatever its case, spaces, dashes and look-alike letters', async () => {
    let code;
    do ({ code } = await server.createRoom());
    while (!/[01]/.test(code));
    const spellings = [
      code.toLowerCase(),
      code.match(/.{4}/g).join('-'),
      code.match(/.{3}/g).join('%20'),
      code.replaceAll('0', 'O').replaceAll('1', 'I'),
      code.replaceAll('0', 'o').replaceAll('1', 'l'),
    ];
    for (const spelling of spellings) {
      assert.equal((await server.request(`r/${spelling}`)).status, 200, spelling);
      assert.equal((await connect(server, spelling)).welcome.watch_only, false);
    }
  });

  it('serves the page with nothing left to fill in, and seats nobody for loading it', async () => {
    const { code } = await server.createRoom('niya');
    const pages = { '': 200, '?from=chat': 200, [`r/${code}`]: 200, [`r/${UNKNOWN_CODE}`]: 404 };
    for (const [path, status] of Object.entries(pages)) {
      const page = await server.request(path);
      assert.equal(page.status, status, path);
      assert.match(page.headers['content-type'], /^text\/html; charset=utf-8/);
      assert.match(page.text, /^<!doctype html>/i);
      assert.doesNotMatch(page.text, /\{\{/);
    }
    const { state, welcome } = await connect(server, code);
    assert.deepEqual([state.seats, state.spectators], [[], 1]);
    assert.ok((await server.request('')).text.includes(welcome.version));
  });

  it('keeps what a request says out of the markup', async () => {
    const markup = '"><b>bold';
    const answers = [
      await server.request('', { headers: { host: markup } }),
      await server.request(`r/${encodeURIComponent(markup)}`),
    ];
    for (const { text } of answers) assert.ok(!text.includes('<b>bold'));
  });

  it('answers 404 for what is not there', async () => {
    for (const code of [UNKNOWN_CODE, 'short', `${UNKNOWN_CODE}0`, '%F0%9F%8E%B2']) {
      assertError(await server.request(`api/rooms/${code}`), 404, 'unknown_room');
      await assert.rejects(openSocket(server, code), /404/);
    }
    assertError(await server.request('api/nothing'), 404, 'not_found');
    for (const path of ['nothing', 'metrics', 'rollem.db', 'js/']) {
      assert.equal((await server.request(path)).status, 404, path);
    }
  });

  it('answers 426 where a proxy has dropped the upgrade headers', async () => {
    const { code } = await server.createRoom();
    assert.equal((await server.request(`r/${code}/ws`)).status, 426);
  });

  it('sends strict headers with every kind of page', async () => {
    for (const path of ['', `r/${UNKNOWN_CODE}`, `r/${(await server.createRoom()).code}`]) {
      const { headers } = await server.request(path);
      const policy = headers['content-security-policy'];
      assert.match(policy, /default-src '(self|none)'/, path);
      assert.match(policy, /frame-ancestors '(self|none)'/);
      assert.doesNotMatch(policy, /unsafe|\*|\b(https?|wss?):(?!\/)/);
      assert.equal(headers['referrer-policy'], 'no-referrer');
    }
    for (const path of ['', 'nothing', 'api/nothing', 'js/main.js']) {
      assert.equal((await server.request(path)).headers['x-content-type-options'], 'nosniff');
    }
  });

  it('compresses files for those who ask, and lets them revalidate', async () => {
    const plain = await server.request('js/main.js');
    assert.match(plain.headers['content-type'], /^text\/javascript/);
    assert.equal(plain.headers['content-encoding'], undefined);
    const headers = { 'accept-encoding': 'gzip, br' };
    const packed = await server.request('js/main.js', { headers });
    assert.deepEqual(gunzipSync(packed.body), plain.body);
    assert.match(packed.headers.vary, /accept-encoding/i);

    const revalidate = (etag) =>
      server.request('js/main.js', { headers: { ...headers, 'if-none-match': etag } });
    const same = await revalidate(packed.headers.etag);
    assert.deepEqual([same.status, same.text], [304, '']);
    assert.equal((await revalidate('"older"')).status, 200);
  });

  it('answers HEAD like GET', async () => {
    for (const path of ['', 'healthz', 'js/main.js']) {
      const head = await server.request(path, { method: 'HEAD' });
      const { body } = await server.request(path);
      assert.deepEqual([head.status, Number(head.headers['content-length'])], [200, body.length]);
    }
  });

  it('puts up with the large cookies of another site on the domain', async () => {
    const headers = { cookie: `other=${'x'.repeat(8000)}` };
    assert.equal((await server.request('', { headers })).status, 200);
    await connect(server, (await server.createRoom()).code, { headers });
  });

  it('hangs up on headers over 16 KiB, and carries on', async () => {
    const headers = { cookie: `other=${'x'.repeat(17_000)}` };
    await assert.rejects(server.request('', { headers }), { code: /ECONNRESET|EPIPE/ });
    assert.equal((await server.request('')).status, 200);
  });

  it('accepts its own Origin and no other', async () => {
    const { code } = await server.createRoom();
    const own = new URL(server.url).origin;
    const json = { game: 'niya' };
    await connect(server, code, { origin: own });
    assertBody(await create({ json, headers: { origin: own } }), 201, 'createdRoom');
    for (const origin of [
      'https://other.test',
      'null',
      'http://127.0.0.1:1',
      `${own}.other.test`,
    ]) {
      await assert.rejects(openSocket(server, code, { origin }), /403/, origin);
      assertError(await create({ json, headers: { origin } }), 403, 'bad_origin');
    }
  });

  it('draws a QR code that a scanner reads, of up to 512 bytes', async () => {
    const draw = (text) => server.request('api/qr', { json: { text } });
    for (const text of ['https://rollem.test/games/r/7QK2M9XW4TBD#move=aB-_9', 'x'.repeat(512)]) {
      checkSchema('http.json#/$defs/makeQr', { text });
      assert.equal(scan(assertBody(await draw(text), 200, 'qr').rows), text);
    }
    for (const text of [undefined, 7, '']) assertError(await draw(text), 400, 'bad_request');
    assertError(await draw('x'.repeat(513)), 413, 'too_large');
  });

  it('asks for the password to create a room, and never to join one', async (t) => {
    const guarded = await serve(t, { args: ['--create-password', 'open sesame'] });
    const attempt = (password) =>
      guarded.request('api/rooms', { json: { game: 'niya', password } });
    assertError(await attempt(undefined), 401, 'password_required');
    for (const wrong of ['open', 'open sesame!']) {
      assertError(await attempt(wrong), 403, 'wrong_password');
    }
    const { code } = assertBody(await attempt('open sesame'), 201, 'createdRoom');
    assert.equal(await (await connect(guarded, code)).sit('Ana'), 0);
    assert.doesNotMatch(guarded.log() + guarded.output(), /sesame/);
  });
});
