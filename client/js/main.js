import { startLanguage } from './lib/i18n.js';

const pages = {
  home: () => import('./pages/home.js'),
  room: () => import('./pages/room.js'),
  missing: () => import('./pages/missing.js'),
};

const name = /** @type {keyof typeof pages} */ (document.documentElement.dataset.page);
const [page] = await Promise.all([pages[name](), startLanguage()]);
await page.start(/** @type {HTMLElement} */ (document.getElementById('app')));
