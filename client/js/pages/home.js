/** The home page: a box for each game, this device's recent rooms, and a place to type a code. */

import { GAMES, loadGame } from '../games/registry.js';
import { toast } from '../lib/announce.js';
import { callApi } from '../lib/api.js';
import { button, fill, h, loadStyle } from '../lib/dom.js';
import { errorText, hasText, inEachLanguage, language, listOf, t } from '../lib/i18n.js';
import { languagePicker } from '../lib/language-picker.js';
import { onDemand } from '../lib/on-demand.js';
import { recentRooms, roomLink } from '../lib/rooms.js';
import { codeForm } from './code-form.js';

/** @import { Visit } from '../lib/rooms.js' */

let opening = false;

/** @type {import('../types.js').Page} */
export async function start(app, basics) {
  const names = Object.keys(GAMES);
  const [guides] = await Promise.all([
    Promise.all(names.map((name) => loadGame(name, 'guide'))),
    onDemand(loadStyle('home')),
    basics,
  ]);

  function draw() {
    document.title = t('home.title');
    const heading = h('div', 'welcome', h('h1', {}, t('home.heading')), h('p', {}, t('home.lead')));
    const boxes = h('div', 'boxes', ...names.map((name, i) => gameBox(name, guides[i].cover())));
    fill(app, h('main', 'home', heading, boxes, recentList(), codeForm(), languagePicker()));
  }
  inEachLanguage(draw);
  addEventListener('pageshow', ({ persisted }) => {
    opening = false;
    if (persisted) draw();
  });
}

/**
 * @param {string} game
 * @param {HTMLElement} cover
 */
function gameBox(game, cover) {
  const showRules = async () => (await onDemand(import('../dialogs/rules.js'))).openRules(game);
  return h(
    'section',
    'card box',
    h('div', { class: 'cover', 'aria-hidden': 'true' }, cover),
    h('h2', {}, t(`${game}.name`)),
    h('p', {}, t(`${game}.blurb`)),
    button(t('home.play', { game: t(`${game}.name`) }), () => play(game), 'button primary'),
    h(
      'div',
      'row',
      h('a', { class: 'link', href: `puzzle/${game}` }, t('home.puzzle')),
      button(t('rules'), showRules, 'link'),
    ),
  );
}

/** @param {string} game */
async function play(game) {
  const failure = await openRoom(game);
  if (failure?.code === 'password_required') {
    const { askPassword } = await onDemand(import('../dialogs/password.js'));
    askPassword((password) => openRoom(game, password));
  } else if (failure) {
    toast(errorText(failure));
  }
}

/**
 * Goes to a new room, or gives the refusal.
 * @param {string} game
 * @param {string} [password]
 */
async function openRoom(game, password) {
  if (opening) return undefined;
  opening = true;
  const answer = await callApi('rooms', { game, password });
  opening = answer.type === 'ok';
  if (!opening) return answer;
  location.assign(roomLink(answer.code));
  return undefined;
}

function recentList() {
  const visits = recentRooms().filter((visit) => hasText(`${visit?.game}.name`));
  if (!visits.length) return null;
  const list = h('ul', 'recent', ...visits.map(recentRow));
  return h('section', 'card', h('h2', {}, t('home.recent')), list);
}

/** @param {Visit} visit */
function recentRow({ code, game, names, watchOnly, at }) {
  const day = new Date(at).toLocaleDateString(language, { day: 'numeric', month: 'short' });
  const link = h(
    'a',
    { href: roomLink(code) },
    h('strong', {}, names.length ? h('bdi', {}, listOf(names)) : t('home.emptyRoom')),
    h(
      'span',
      'detail',
      [t(`${game}.name`), day, ...(watchOnly ? [t('invite.watch')] : [])].join(' · '),
    ),
  );
  return h('li', {}, link);
}
