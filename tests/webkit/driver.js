// Drives WebKitGTK, the engine of Safari, by plain WebDriver calls. It needs a display: xvfb-run.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tempFolder } from '../support/server.js';
import { eventually } from '../support/wait.js';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Always end with `close()`. */
export async function launchWebKit() {
  const port = await freePort();
  const home = tempFolder();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    stdio: 'ignore',
    env: {
      ...process.env,
      ...{ XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home },
      ...{ LANGUAGE: 'en', no_proxy: '127.0.0.1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    },
  });
  process.on('exit', () => driver.kill());
  let base = `http://127.0.0.1:${port}`;

  async function call(path, body, method = 'POST') {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  await eventually(() => call('/status', undefined, 'GET').catch(() => false), 'WebKitWebDriver');
  const { sessionId } = await call('/session', { capabilities: {} });
  base += `/session/${sessionId}`;

  const run = (script, ...args) =>
    call('/execute/sync', { script: `return (${script})(...arguments)`, args });

  /** Runs in the page. */
  const visible = (selector, text) =>
    [...document.querySelectorAll(selector)].find(
      (element) => element.offsetWidth && element.textContent.includes(text),
    ) ?? null;

  /** Waits for a visible element, and gives its WebDriver path. */
  async function find(selector, text = '') {
    let found;
    await eventually(
      async () => (found = await run(visible, selector, text)),
      `${selector} ${text}`,
    );
    return `/element/${Object.values(found)[0]}`;
  }

  return {
    run,
    find,
    goto: (url) => call('/url', { url }),
    click: async (selector, text) => call(`${await find(selector, text)}/click`, {}),
    type: async (selector, text) => call(`${await find(selector)}/value`, { text }),
    async close() {
      await call('', undefined, 'DELETE').finally(() => driver.kill());
    },
  };
}
