// Runs the real nginx and Caddy with the configurations in deploy/. Only what a host would change
// is changed: name, ports, certificate and path.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import net from 'node:net';
import { join } from 'node:path';
import { request } from '../../support/http.js';
import { root, tempFolder } from '../../support/server.js';
import { eventually } from '../../support/wait.js';
import { makeCertificate } from './certificate.js';

const unpacked = join(root, 'build-proxies/usr');
const PATH = `${process.env.PATH}:/usr/sbin:${unpacked}/sbin:${unpacked}/bin`;

function shipped(name, edits) {
  let text = readFileSync(join(root, 'deploy', name), 'utf8');
  for (const [old, replacement] of edits) {
    const edited = text.replaceAll(old, replacement);
    assert.notEqual(edited, text, `deploy/${name} no longer has ${old}`);
    text = edited;
  }
  return text;
}

/** Neither proxy can be asked which port it took, so this finds free ones first. */
async function freePorts(count) {
  const listeners = Array.from({ length: count }, () => net.createServer().listen(0, '127.0.0.1'));
  await Promise.all(listeners.map((listener) => once(listener, 'listening')));
  const ports = listeners.map((listener) => listener.address().port);
  await Promise.all(listeners.map((listener) => once(listener.close(), 'close')));
  return ports;
}

/** Runs a proxy until test `t` ends, and waits for it to answer. */
async function run(t, site, program, args, env) {
  const child = spawn(program, args, {
    env: { PATH, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  await once(child, 'spawn').catch(() => assert.fail(`no ${program}: run scripts/fetch-proxies`));
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const ended = once(child, 'close');
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  t.after(async () => {
    process.off('exit', kill);
    kill();
    await ended;
  });
  await eventually(() => {
    assert.equal(child.exitCode, null, `${program} stopped:\n${log}`);
    return request(`${site.url}healthz`, site.options).catch(() => false);
  }, `${program} to start`);
  return { ...site, log: () => log };
}

/** Gives the site, with `plainUrl` for its port 80. `edits` are further `[old, new]` pairs. */
export async function startNginx(t, upstream, { prefix = '/', edits = [] } = {}) {
  const { cert, key, ca } = makeCertificate();
  const [port, plainPort] = await freePorts(2);
  const site = shipped('nginx.conf', [
    [/ +listen \[::\].*\n/g, ''],
    ['listen 80', `listen 127.0.0.1:${plainPort}`],
    ['listen 443', `listen 127.0.0.1:${port}`],
    ['127.0.0.1:8080/', `127.0.0.1:${upstream.port}/`],
    [/\S+fullchain\.pem/g, cert],
    [/\S+privkey\.pem/g, key],
    ['games.example.com', 'localhost'],
    ...(prefix === '/' ? [] : [[/location \/(?= \{\s+proxy_pass)/g, `location ${prefix}`]]),
    ...edits,
  ]);
  const folder = tempFolder();
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { ${paths.map((name) => `${name}_temp_path ${name};`).join(' ')}\n${site} }`,
  );
  const url = `https://localhost:${port}${prefix}`;
  const plainUrl = `http://127.0.0.1:${plainPort}${prefix}`;
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  return run(t, { url, plainUrl, options: { ca, family: 4 } }, 'nginx', args);
}

/** With a certificate of ours and no admin port, Caddy contacts nothing but the server. */
export async function startCaddy(t, upstream, { prefix = '/' } = {}) {
  const { cert, key, ca } = makeCertificate();
  const [port] = await freePorts(1);
  const offline = ['admin off', 'auto_https off', 'ocsp_stapling off'];
  const below = `\tredir ${prefix.slice(0, -1)} ${prefix}\n\thandle_path ${prefix}* {`;
  const site = shipped('Caddyfile', [
    [/^\{$/gm, `{\n${offline.join('\n')}`],
    [/^\{\$DOMAIN.*\{$/gm, `$&\n\tbind 127.0.0.1\n\ttls ${cert} ${key}`],
    ['127.0.0.1:8080 ', `127.0.0.1:${upstream.port} `],
    ...(prefix === '/' ? [] : [['\thandle {', below]]),
  ]);
  const folder = tempFolder();
  const config = join(folder, 'Caddyfile');
  writeFileSync(config, site);
  const url = `https://localhost:${port}${prefix}`;
  const env = { HOME: folder, DOMAIN: `localhost:${port}` };
  return run(t, { url, options: { ca, family: 4 } }, 'caddy', ['run', '--config', config], env);
}
