/**
 * The page from which an iPhone adds the games to its Home Screen. Its manifest names no address
 * to start at, so the app opens this very one, and with it the key to the browser's seats.
 */

import { callApi } from '../lib/api.js';
import { fill, h } from '../lib/dom.js';
import { inEachLanguage, lines, t } from '../lib/i18n.js';
import { readCode, roomLink } from '../lib/rooms.js';
import { deviceStore } from '../lib/storage.js';

/** @import { Child } from '../lib/dom.js' */

const isApp = () =>
  matchMedia('(display-mode: standalone)').matches ||
  /** @type {{standalone?: boolean}} */ (navigator).standalone === true;

/**
 * @param {HTMLElement} app
 * @param {() => Child[]} content
 */
function show(app, content) {
  inEachLanguage(() => {
    document.title = t('home.title');
    fill(app, h('main', 'card install', ...content()));
  });
}

/** @param {HTMLElement} app */
export async function start(app) {
  const place = new URLSearchParams(location.hash.slice(1));
  const [key, code] = [place.get('key'), place.get('room')];
  const room = code ? roomLink(readCode(code)) : './';
  const link = (/** @type {string} */ label) => h('a', { class: 'button', href: room }, t(label));

  if (!isApp()) {
    return show(app, () => [
      h('h1', {}, t('days.install.title')),
      h('p', {}, t('days.install.why')),
      h('ol', {}, ...lines('days.install.steps').map((step) => h('li', {}, step))),
      link('days.install.back'),
    ]);
  }
  // The app opens this address every time, and the key works once.
  if (!key || deviceStore.get('adopted', '') === key) return location.replace('./');
  const answer = await callApi('device/adopt', { key });
  if (answer.type === 'error' && answer.code !== 'bad_key') {
    return show(app, () => [h('h1', {}, t('home.title')), h('p', {}, t('error.unreachable'))]);
  }
  deviceStore.set('adopted', key);
  // Where iOS has copied Safari's cookie, the seats are here without the key.
  const hasSeats = answer.type !== 'error' || (await callApi('device/rooms')).rooms?.length;
  if (hasSeats) return location.replace(room);
  return show(app, () => [
    h('h1', {}, t('home.title')),
    h('p', {}, t('days.install.expired')),
    link('days.install.open'),
  ]);
}
