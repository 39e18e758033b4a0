/** The list of players, with what this device may do to each seat. */

import { closeDialog, confirmStep, openDialog } from '../lib/dialog.js';
import { button, h, keepingFocus, keyedList } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { cleanName } from '../lib/names.js';
import { deviceStore } from '../lib/storage.js';
import { seatNotes } from '../room/seat-cards.js';
import { switchOf } from './choice.js';
import { claimSeat, openOffer } from './move-seat.js';

/** @import { Action, GameView, Seat } from '../types.js' */
/** @import { Session } from '../room/session.js' */
/** @typedef {{seat: Seat, actions: Action[]}} Row */

/**
 * @param {Session} session
 * @param {GameView} game
 */
export function openPlayers(session, game) {
  const list = h('ul', 'people');
  const drawRows = keyedList(list, JSON.stringify, createRow);
  const lock = switchOf(t('players.lock'), session.state.locked, async (locked) => {
    await session.request({ type: 'lock', locked });
    draw();
  });
  const nobody = h('p', {}, t('prompt.empty'));

  function draw() {
    const { seats, locked } = session.state;
    const rows = seats.map((seat) => {
      const actions = [...seatActions(session, seat), ...(game.seatActions?.(seat.seat) ?? [])];
      return { seat, actions };
    });
    keepingFocus(
      () => drawRows(rows),
      () => list.parentElement?.focus(),
    );
    nobody.hidden = seats.length > 0;
    lock.hidden = !session.seated;
    /** @type {HTMLInputElement} */ (lock.control).checked = locked;
  }

  const { game: gameName } = session.state;
  const unsubscribe = session.subscribe(({ type }) => {
    if (session.state.game !== gameName) closeDialog();
    else if (type === 'state') draw();
  });
  draw();
  openDialog(t('players'), nobody, list, lock).addEventListener('close', unsubscribe);
}

/** @param {Row} row */
function createRow({ seat, actions }) {
  const notes = [t('points', { count: seat.score }), ...seatNotes(seat).map(([, words]) => words)];
  const element = h(
    'li',
    {},
    h('h3', {}, h('bdi', {}, seat.name)),
    h('p', 'detail', notes.join(' · ')),
    h('div', 'row', ...actions.map(({ label, run }) => button(label, run, 'button small'))),
  );
  return { element };
}

/**
 * @param {Session} session
 * @param {Seat} details
 * @returns {Action[]}
 */
function seatActions(session, details) {
  const { seat, name, computer, online, away, skippable, stand_in } = details;
  /**
   * @param {string} type
   * @returns {Action}
   */
  const confirmed = (type) => ({
    label: t(`players.${type}`),
    run: () =>
      confirmStep(t(`players.${type}`), t(`players.${type}.confirm`, { name }), () =>
        session.request({ type, seat }),
      ),
  });
  if (session.holds(seat)) {
    return [
      { label: t('players.rename'), run: () => openRename(session, details) },
      { label: t('players.move'), run: () => openOffer(session, details) },
      confirmed('leave'),
    ];
  }
  /** @type {Action[]} */
  const actions = [];
  if (!online && !computer && !session.watchOnly) {
    actions.push({ label: t('players.claim'), run: () => claimSeat(session, seat) });
  }
  if (session.seated && (away || skippable) && !stand_in) {
    const run = () => session.request({ type: 'stand_in', seat });
    actions.push({ label: t('holdUp.standIn'), run });
  }
  if (session.seated && (skippable || stand_in)) {
    const run = () => session.request({ type: 'skip', seat });
    actions.push({ label: t('holdUp.skip', { name }), run });
  }
  if (session.seated) actions.push(confirmed('remove'));
  return actions;
}

/**
 * @param {Session} session
 * @param {Seat} seat
 */
function openRename(session, { seat, name }) {
  const input = h('input', {
    id: 'rename',
    type: 'text',
    dir: 'auto',
    value: name,
    autofocus: true,
  });
  const form = h(
    'form',
    {},
    h('label', { for: 'rename' }, t('players.newName')),
    h('div', 'field', input, h('button', 'button primary', t('save'))),
  );
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const wanted = cleanName(input.value);
    if (!(await session.request({ type: 'rename', seat, name: wanted }))) return;
    if (deviceStore.get('name', '') === name) deviceStore.set('name', wanted);
    closeDialog();
  });
  openDialog(t('players.rename'), form);
  input.select();
}
