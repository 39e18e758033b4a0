// What scripts/screenshots runs.

import { execFileSync } from 'node:child_process';
import { join as joinPath } from 'node:path';
import { root, startServer } from '../../support/server.js';
import { addPlayer, firstRoll, join, placeToken, sees, usable } from './actions.js';
import { PHONE, launchBrowser, newDevice } from './browser.js';
import { guest, playAsGuest } from './guests.js';
import { TOUR } from './tour.js';

const SIZES = {
  phone: PHONE,
  sideways: { width: 640, height: 320 },
  tablet: { width: 768, height: 1024 },
  desktop: { width: 1280, height: 720 },
};

async function everyScreen(server, browser, folder, ...parts) {
  for (const part of parts.length ? parts : Object.keys(TOUR)) {
    const page = await newDevice(browser);
    const visit = async (name) => {
      for (const [size, viewport] of Object.entries(SIZES)) {
        await page.setViewportSize(viewport);
        for (const colorScheme of ['light', 'dark']) {
          await page.emulateMedia({ colorScheme });
          await page.screenshot({ path: joinPath(folder, `${name}.${size}.${colorScheme}.png`) });
        }
      }
    };
    await TOUR[part]({ server, page, visit });
  }
}

/** A palette keeps a picture small; without pngquant it stays as it is. */
async function savePng(page, file) {
  const path = joinPath(root, file);
  await page.screenshot({ path });
  try {
    execFileSync('pngquant', ['--force', '--strip', '--output', path, path]);
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
    console.warn(`${file} would be smaller with pngquant installed`);
  }
}

async function readmePictures(server, browser) {
  const phone = { viewport: { width: 375, height: 720 }, deviceScaleFactor: 1.5 };
  const page = await newDevice(browser, phone);
  const { code, watch_code } = await server.createRoom('rollem');
  await join(page, 'Ana', `${server.url}r/${code}`);
  const guests = [];
  for (const name of ['Grandpa', 'Mia']) guests.push(await guest(server, code, name));
  for (const [index, each] of guests.entries()) await playAsGuest(each, index + 2);
  const television = await newDevice(browser, { viewport: { width: 1100, height: 400 } });
  await television.goto(`${server.url}r/${watch_code}`);
  await firstRoll(page);
  await sees(page, '1 watching');
  await page.mouse.move(0, 0);
  await savePng(page, 'docs/images/rollem.png');
  await usable(page, /^Pin/).first().click();
  await sees(page, 'Roll the dice');
  await savePng(television, 'docs/images/watching.png');

  await join(page, 'Ana', `${server.url}r/${(await server.createRoom('niya')).code}`);
  await addPlayer(page, 'Grandpa');
  for (let move = 0; move < 4; move++) await placeToken(page);
  await savePng(page, 'docs/images/niya.png');
}

/** Served as a photograph, because a phone would compute this noise anew on every repaint. */
const WOOD = `<body style="margin: 0"><svg width="600" height="240" style="background: #e4b575">
  <filter id="grain" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency=".005 .1" numOctaves="4" seed="8" stitchTiles="stitch"/>
    <feColorMatrix values="0 0 0 0 .4 0 0 0 0 .2 0 0 0 0 .05 1.1 0 0 0 -.42"/>
  </filter><rect width="600" height="240" filter="url(#grain)"/></svg>`;

async function art(server, browser) {
  const page = await newDevice(browser, { bypassCSP: true, viewport: { width: 600, height: 240 } });
  await page.setContent(WOOD);
  await page.screenshot({ path: joinPath(root, 'client/art/wood.jpg'), quality: 75 });
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.goto(`${server.url}art/icon.svg`);
    // Phones cut their own corners.
    await page.evaluate(() => document.querySelector('rect').removeAttribute('rx'));
    await savePng(page, `client/art/icon-${size}.png`);
  }
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.goto(server.url);
  await sees(page, 'Pull up a chair');
  await page.addStyleTag({
    content: `.home { max-width: none; padding: 30px 40px; gap: 30px } .boxes { gap: 30px }
      .home > :nth-child(n + 3), .box > :nth-child(n + 3), .welcome p { display: none }
      .home .welcome h1 { font-size: 80px } .box h2 { font-size: 48px; margin-bottom: 12px }`,
  });
  await page.waitForLoadState('networkidle');
  await page.screenshot({ path: joinPath(root, 'client/art/preview.jpg'), quality: 70 });
}

const JOBS = { readme: readmePictures, art, all: everyScreen };
const [job = 'readme', ...args] = process.argv.slice(2);
if (!Object.hasOwn(JOBS, job) || (job === 'all' && !args.length)) {
  console.error('usage: scripts/screenshots [art | all DIR]');
  process.exit(2);
}

const server = await startServer({ args: ['--rate-limit', 'off'] });
const browser = await launchBrowser();
try {
  await JOBS[job](server, browser, ...args);
} finally {
  await browser.close();
  await server.stop();
}
