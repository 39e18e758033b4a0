/** The home page's rooms: those that the server knows by the cookie, and those stored here. */

import { GAMES } from '../games/registry.js';
import { callApi } from '../lib/api.js';
import { button, h } from '../lib/dom.js';
import { language, listOf, t } from '../lib/i18n.js';
import { icon } from '../lib/icons.js';
import { distinctName } from '../lib/names.js';
import { roomLink } from '../lib/rooms.js';
import { hiddenRooms, recentRooms, setHidden } from '../lib/visits.js';

/** @typedef {import('../lib/visits.js').Visit & {waiting?: boolean, lost?: boolean}} Room */

/** @returns {Promise<Room[]>} Empty without a cookie or an answer. */
export async function fetchOwnRooms() {
  /** @type {(Room & {active_at: number})[]} */
  const rooms = (await callApi('device/rooms')).rooms ?? [];
  return rooms.map((room) => ({ ...room, at: room.active_at, watchOnly: false }));
}

/**
 * The stored rooms that are not among `own`. One whose link has been replaced since is stored under
 * its old code, and can be known only by its people.
 * @param {Room[]} own
 */
function onlyStored(own) {
  const visits = recentRooms();
  const unvisited = own.filter(({ code }) => !visits.some((visit) => visit.code === code));
  return visits.filter(
    ({ code, names, seated }) =>
      !own.some((room) => room.code === code) &&
      !(seated && unvisited.some((room) => `${room.names}` === `${names}`)),
  );
}

/**
 * A card of the rooms that wait for this device and one of the rest, each null if it has none.
 * @param {Room[]} own
 */
export function roomLists(own) {
  const hidden = hiddenRooms();
  /** @type {Room[]} */
  const rooms = [...own, ...onlyStored(own)]
    .filter(({ code, game }) => game in GAMES && !hidden.includes(code))
    .sort((a, b) => Number(!a.names.length) - Number(!b.names.length) || b.at - a.at);
  return {
    waiting: card(
      'home.waiting',
      rooms.filter(({ waiting }) => waiting),
    ),
    recent: card(
      'home.recent',
      rooms.filter(({ waiting }) => !waiting),
    ),
  };
}

/**
 * @param {string} title Its key.
 * @param {Room[]} rooms
 */
const card = (title, rooms) =>
  rooms.length
    ? h('section', 'card', h('h2', {}, t(title)), h('ul', 'recent', ...rooms.map(row)))
    : null;

/** @param {Room} room */
function row({ code, game, names, watchOnly, at, waiting, lost }) {
  const people = names.map((name, seat) => ({ name, seat }));
  const title =
    listOf(people.map(({ seat }) => distinctName(people, seat) ?? '')) || t('home.emptyRoom');
  const day = new Date(at).toLocaleDateString(language, { day: 'numeric', month: 'short' });
  const details = [t(`${game}.name`), day, watchOnly && t('invite.watch'), lost && t('home.lost')];
  const link = h(
    'a',
    { href: roomLink(code) },
    h('strong', {}, names.length ? h('bdi', {}, title) : title),
    h('span', 'detail', details.filter(Boolean).join(' · ')),
    waiting && h('span', 'your-turn', t('home.yourTurn')),
  );
  const drop = button(icon('close'), () => show(false), {
    class: 'round',
    'aria-label': t('home.drop', { names: title }),
  });
  const undo = button(t('undo'), () => show(true), 'link');
  const dropped = h('p', { class: 'dropped detail', hidden: true }, undo, t('home.dropped'));
  const element = h('li', {}, link, drop, dropped);

  /**
   * The row keeps its place, so that a second tap cannot drop the next one.
   * @param {boolean} shown
   */
  function show(shown) {
    setHidden(code, !shown);
    element.classList.toggle('is-dropped', !shown);
    dropped.hidden = shown;
    (shown ? link : undo).focus();
  }
  return element;
}
