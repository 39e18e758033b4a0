import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import { describe, it } from 'node:test';
import { eventually } from '../support/wait.js';
import { finishBoard } from './support/play.js';
import { openTable, serve, settle } from './support/table.js';

const QUOTE = { _id: '1', content: 'Roll <on> & “smile”.', author: 'A Mock', tags: [] };
const reply = (status, body) => (response) => {
  response.statusCode = status;
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
};

/** A server whose quote service is `respond`, once that has been asked. */
async function serveWithQuotes(t, respond) {
  let requests = 0;
  const mock = http.createServer((_, response) => respond(response, ++requests));
  await once(mock.listen(0, '127.0.0.1'), 'listening');
  mock.unref();
  const url = `http://127.0.0.1:${mock.address().port}/quotes/random`;
  const env = { ROLLEM_RATE_LIMIT: 'off', no_proxy: '*' };
  const server = await serve(t, { args: ['--quotes-url', url], env });
  await eventually(() => requests > 0, 'a request ahead of need');
  return { server, requests: () => requests };
}

/** Plays a board, and gives the quote that its player and a spectator both got at its end. */
async function playForQuote(server) {
  const { players, watcher } = await openTable(server, { devices: [['Ana']] });
  const last = await finishBoard(players[0]);
  await settle([watcher]);
  const quoted = watcher.received.filter(({ quote }) => quote);
  assert.deepEqual(quoted, last.quote ? [last] : []);
  return last.quote;
}

describe('quotes', () => {
  const expected = { text: QUOTE.content, author: QUOTE.author };

  for (const [shape, body] of Object.entries({ 'one object': QUOTE, 'an array': [QUOTE] })) {
    it(`ends a board with a quote that came as ${shape}`, async (t) => {
      const { server } = await serveWithQuotes(t, reply(200, body));
      assert.deepEqual(await eventually(() => playForQuote(server)), expected);
    });
  }

  const failures = {
    'an empty list': reply(200, []),
    'an empty body': reply(200, ''),
    'status 429': reply(429, { statusCode: 429, statusMessage: 'Too Many Requests' }),
    'status 500': reply(500, QUOTE),
    garbage: reply(200, '<html>\0{['),
    'an oversized reply': reply(200, Array(20_000).fill(QUOTE)),
    'a dropped connection': (response) => response.destroy(),
  };
  for (const [failure, respond] of Object.entries(failures)) {
    it(`plays on without a quote after ${failure}`, async (t) => {
      const { server } = await serveWithQuotes(t, respond);
      await eventually(() => /cannot fetch quotes/.test(server.log()));
      assert.equal(await playForQuote(server), undefined);
      assert.equal((await server.request('healthz')).status, 200);
    });
  }

  it('plays, and stops, while the service hangs', async (t) => {
    const { server, requests } = await serveWithQuotes(t, () => {});
    assert.equal(await playForQuote(server), undefined);
    await server.stop();
    assert.doesNotMatch(server.log(), /cannot fetch quotes/, 'it waited for the time-out');
    assert.equal(requests(), 1);
  });

  it('backs off after a failure, and uses the service again once it is back', async (t) => {
    const times = [];
    const { server } = await serveWithQuotes(t, (response, count) => {
      times.push(performance.now());
      reply(count === 1 ? 503 : 200, QUOTE)(response);
    });
    await eventually(() => times.length > 1);
    assert.ok(times[1] - times[0] > 1000);
    assert.deepEqual(await eventually(() => playForQuote(server)), expected);
  });
});
