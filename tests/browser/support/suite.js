// One server and one browser for a file of tests.

import assert from 'node:assert/strict';
import { after, before, describe } from 'node:test';
import { startServer } from '../../support/server.js';
import { join } from './actions.js';
import { launchBrowser, newDevice } from './browser.js';

/** A name for loopback that the browser does not treat as secure, like an address at home. */
export const PLAIN_HOST = 'family.test';

class Rig {
  server;
  browser;

  /** A page that closes with the test, which fails if the page met an uncaught error. */
  async device(t, options) {
    const page = await newDevice(this.browser, options);
    t.after(async () => {
      await page.context().close();
      assert.deepEqual(page.problems, []);
    });
    return page;
  }

  /** A new room's `{code, link, watchLink}`. */
  async room(game, options, server = this.server) {
    const { code, watch_code } = await server.createRoom(game, options);
    return { code, link: `${server.url}r/${code}`, watchLink: `${server.url}r/${watch_code}` };
  }

  /** A new device that has taken a seat. */
  async player(t, link, name, options) {
    const page = await this.device(t, options);
    await join(page, name, link);
    return page;
  }

  /** A server for one test alone. */
  async ownServer(t, options) {
    const server = await startServer(options);
    t.after(() => server.stop());
    return server;
  }
}

/** Tests run two at a time, because most of a browser test is waiting. */
export function suite(name, define) {
  describe(name, { concurrency: 2 }, () => {
    const rig = new Rig();
    before(async () => {
      rig.server = await startServer({ args: ['--rate-limit', 'off', '--sync', 'normal'] });
      rig.browser = await launchBrowser([`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`]);
    });
    after(async () => {
      await rig.browser?.close();
      await rig.server?.stop();
    });
    define(rig);
  });
}
