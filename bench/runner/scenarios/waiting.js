// What a player on a distant phone waits for, in Chromium.

import { scratchFolder } from '../processes.js';
import { startRelay } from '../relay.js';
import { atMost, interleave, Samples } from '../results.js';
import { startServer } from '../servers.js';

const DELAY_MS = 200;

/** For each game: what can be used once it is playable, a move, and what shows that move. */
const GAMES = {
  rollem: {
    ready: '.own-board button[aria-disabled=false]',
    move: '.own-board .pin[aria-disabled=false]',
    shown: '.own-board .pin.pulled',
  },
  niya: {
    ready: '.game .tile[aria-disabled=false]',
    move: '.game .tile[aria-disabled=false]',
    shown: '.game .garden .token',
  },
};

/** Milliseconds from the start of the navigation until `selector` is on the screen. */
async function timeVisit(page, link, selector) {
  await page.goto(link, { waitUntil: 'commit' });
  const shownAt = (wanted) => document.querySelector(wanted)?.offsetWidth && performance.now();
  return (await page.waitForFunction(shownAt, selector)).jsonValue();
}

/** Taps, and counts the frames up to the first that shows the move. */
async function countFrames(page, { move, shown }) {
  await page.locator(move).first().waitFor();
  const count = async ([tapped, wanted]) => {
    document.querySelector(tapped).click();
    for (let frames = 1; frames < 600; frames++) {
      await new Promise(requestAnimationFrame);
      if (document.querySelector(wanted)) return frames;
    }
    throw new Error('the move was never shown');
  };
  return page.evaluate(count, [move, shown]);
}

async function visitTwice(page, act, relay, game) {
  const { opensWith } = (await import(`../../../client/js/games/${game}/index.js`)).default;
  const request = { method: 'POST', headers: { 'content-type': 'application/json' } };
  const answer = await fetch(`${relay.url}api/rooms`, {
    ...request,
    body: JSON.stringify({ game, options: opensWith }),
  });
  const link = `${relay.url}r/${(await answer.json()).code}`;

  relay.bytes = 0;
  const first_ms = await timeVisit(page, link, '#name');
  await page.waitForLoadState('networkidle');
  const first_kb = relay.bytes / 1000;
  await act.join(page, 'Ana');
  if (game === 'niya') await act.addPlayer(page, 'Ben');
  await page.waitForLoadState('networkidle');
  await page.goto('about:blank');
  relay.cut();

  relay.bytes = 0;
  const second_ms = await timeVisit(page, link, GAMES[game].ready);
  const second_kb = relay.bytes / 1000;
  if (game === 'rollem') await act.firstRoll(page);
  const frames = await countFrames(page, GAMES[game]);
  const [first, second] = [first_ms, second_ms].map((ms) => Math.floor(ms / (2 * DELAY_MS)));
  return { first, first_ms, first_kb, second, second_ms, second_kb, frames };
}

async function measure(name, samples) {
  // Not at the top, since the other scenarios run without the npm packages.
  const { launchBrowser, newDevice } = await import('../../../tests/browser/support/browser.js');
  const act = await import('../../../tests/browser/support/actions.js');
  const browser = await launchBrowser();
  let server, relay;
  try {
    server = await startServer(name, { data: scratchFolder() });
    relay = await startRelay(server.port, DELAY_MS);
    for (const game of Object.keys(GAMES)) {
      const page = await newDevice(browser);
      samples.add(`${name}, ${game}`, await visitTwice(page, act, relay, game));
      await page.context().close();
    }
  } finally {
    await browser.close();
    relay?.close();
    await server?.child.stop('SIGKILL');
  }
}

export const waiting = {
  title: `What a player waits for, ${DELAY_MS} ms from the server`,
  servers: ['rollem'],
  needsBrowser: true,
  async run(names) {
    const samples = new Samples();
    await interleave(names, (name) => measure(name, samples));
    samples.print('Game', {
      'First visit, round trips': 'first',
      'First, ms': 'first_ms',
      'First, kB': 'first_kb',
      'Second visit, round trips': 'second',
      'Second, ms': 'second_ms',
      'Second, kB': 'second_kb',
      'Frames to a move': 'frames',
    });
    const worst = (field) =>
      Math.max(...Object.keys(GAMES).map((game) => samples.median(`rollem, ${game}`, field)));
    return [
      atMost('First visit, link to name box', worst('first'), 8, ' round trips'),
      atMost('First visit, bytes', worst('first_kb'), 80, ' kB'),
      atMost('Second visit, link to a playable table', worst('second'), 6, ' round trips'),
      atMost('Frames from a tap to the move shown', worst('frames'), 1, ''),
    ];
  },
};
