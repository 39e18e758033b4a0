import assert from 'node:assert/strict';
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { binary, root, runServer, tempFolder } from '../support/server.js';
import { makeCertificate } from './support/certificate.js';
import { serve, through } from './support/serve.js';

/** File permissions stop root only once it has given up its capabilities. */
const unprivileged =
  process.getuid() === 0 ? through('setpriv --bounding-set=-all --inh-caps=-all') : binary;

/** The server must stop with one line, which holds `cause` and then `cure`. */
async function assertRefused(options, cause, cure) {
  const { status, stdout, stderr } = await runServer({ binary: unprivileged, ...options });
  assert.ok([1, 2].includes(status), `it ended with ${status}: ${stderr}`);
  assert.equal(stdout, '');
  assert.match(stderr, /^rollem: .+\n$/);
  assert.ok(stderr.includes(cause), `no "${cause}" in: ${stderr}`);
  assert.match(stderr.slice(stderr.indexOf(cause) + cause.length), cure);
}

describe('a bad flag', () => {
  const mistakes = [
    [['--prot', '80'], '--prot', /--help/],
    [['serve'], 'serve', /--help/],
    [['--port'], '--port', /0 to 65535/],
    [['--port', '70000'], '70000', /0 to 65535/],
    [['--port', '80\n80'], '--port', /0 to 65535/],
    [['--bind', 'eth0'], 'eth0', /IP address/],
    [['--trusted-proxies', '10.0.0.0/33'], '10.0.0.0/33', /such as/],
    [['--public-url', 'games.example.com'], 'games.example.com', /https:\/\//],
    [['--tls-cert', 'cert.pem'], '--tls-cert', /--tls-key/],
    [['backup'], 'backup', /FILE/],
  ];
  for (const [args, cause, cure] of mistakes) {
    test(JSON.stringify(args.join(' ')), () => assertRefused({ args }, cause, cure));
  }
});

test('a bad variable', () =>
  assertRefused({ env: { ROLLEM_SYNC: 'fast' } }, 'ROLLEM_SYNC', /full or normal/));

test('a misspelt variable is named in the log, without its value', async (t) => {
  const server = await serve(t, { env: { ROLLEM_CREATE_PASWORD: 'sesame' } });
  await server.stop();
  assert.match(server.log(), /warn .*ROLLEM_CREATE_PASWORD.*--help/);
  assert.doesNotMatch(server.log(), /sesame|ROLLEM_PORT/);
});

test('a port or a data folder that another server has', async (t) => {
  const other = await serve(t);
  const port = `${other.port}`;
  await assertRefused({ args: ['--port', port] }, port, /--port/);
  await assertRefused({ args: ['--metrics-port', port] }, port, /--metrics-port/);
  await assertRefused({ data: other.data }, other.data, /stop|--data/);
});

test('an address that this machine does not have', () =>
  assertRefused({ args: ['--bind', '192.0.2.77'] }, '192.0.2.77', /--bind/));

test('a data folder that cannot be written, or made', async () => {
  const folder = join(tempFolder(), 'read-only');
  mkdirSync(folder, { mode: 0o555 });
  const file = join(tempFolder(), 'file');
  writeFileSync(file, '');
  for (const data of [folder, join(folder, 'below'), file]) {
    await assertRefused({ data }, data, /--data|chown|writ/);
  }
});

test('a key that is unreadable, missing, not a key, or of another certificate', async () => {
  const { cert, key } = makeCertificate();
  chmodSync(key, 0o000);
  for (const bad of [key, `${key}.missing`, cert, makeCertificate().key]) {
    await assertRefused({ args: ['--tls-cert', cert, '--tls-key', bad] }, bad, /--tls-key/);
  }
});

test('systemd does not restart the server for ever over a bad setting', async () => {
  const { status } = await runServer({ env: { ROLLEM_SYNC: 'fast' } });
  const unit = readFileSync(join(root, 'deploy/rollem.service'), 'utf8');
  assert.match(unit, new RegExp(`^RestartPreventExitStatus=${status}$`, 'm'));
});
