// What was written against a release keeps working. formats.test.js has the other promise, that
// what a release stored opens whole.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import * as client from '../fixtures/protocol-1/client.js';
import { runServer, tempFolder } from '../support/server.js';
import { serve, sharedServer } from './support/table.js';

describe('a client of version 1.0.0', async () => {
  const { url } = await sharedServer();
  it('finds its routes', () => client.useRoutes(url));
  it('plays Roll-Em', () => client.playRollEm(url));
  it('plays Niya', () => client.playNiya(url));
});

describe('a set-up of version 1.0.0', () => {
  const settings = Object.entries({
    bind: '127.0.0.1',
    sync: 'normal',
    'keep-days': '30',
    'quotes-url': 'off',
    'public-url': 'https://games.example.com/',
    'trusted-proxies': '127.0.0.1',
    'create-password': 'sesame',
    'rate-limit': 'off',
    'max-connections': '100',
    'max-rooms': '100',
    'max-spectators': '10',
    'metrics-port': '0',
    'metrics-bind': '127.0.0.1',
    'log-level': 'warn',
    'show-qr': 'off',
  });
  const variable = (name) => `ROLLEM_${name.toUpperCase().replaceAll('-', '_')}`;
  const spellings = {
    flags: { args: settings.flatMap(([name, value]) => [`--${name}`, value]) },
    variables: { env: Object.fromEntries(settings.map(([name, v]) => [variable(name), v])) },
  };

  for (const [spelling, options] of Object.entries(spellings)) {
    it(`keeps its ${spelling} and commands`, async (t) => {
      const server = await serve(t, options);
      const refusal = await server.request('api/rooms', { json: { game: 'niya' } });
      assert.equal(refusal.json().code, 'password_required');
      assert.doesNotMatch(server.log(), /unknown/);

      const run = (...args) => runServer({ args, data: server.data });
      const file = join(tempFolder(), 'copy.db');
      assert.equal((await run('health', `--port=${server.port}`)).status, 0);
      assert.equal((await run('backup', file)).stdout, `Saved a backup in ${file}\n`);
      assert.match((await run('--version')).stdout, /^rollem \d+\.\d+\.\d+\+\w+\n$/);
    });
  }
});
