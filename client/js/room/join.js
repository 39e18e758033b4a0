/** The name form: open on arrival, and again for the next person on this device. */

import { button, h, setText } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { cleanName } from '../lib/names.js';
import { onDemand } from '../lib/on-demand.js';
import { deviceStore, tabStore } from '../lib/storage.js';

/** @import { GameView, Message } from '../types.js' */
/** @import { Session } from './session.js' */

/**
 * @param {Session} session
 * @param {GameView} game
 */
export function createJoinForm(session, game) {
  // A television must not get the form back with each change of game or reload.
  const watchingKey = `watching.${session.code}`;
  let wanted = !session.seated && !tabStore.get(watchingKey, false);
  let wasSeated = session.seated;
  const input = h('input', {
    id: 'name',
    type: 'text',
    dir: 'auto',
    autocomplete: 'nickname',
    enterkeyhint: 'go',
    value: deviceStore.get('name', ''),
  });
  const dismiss = button('', () => show(false), 'link');
  const claim = button(
    t('join.claim'),
    async () => (await onDemand(import('../dialogs/move-seat.js'))).openClaim(session),
    'link',
  );
  const form = h(
    'form',
    'join-form',
    h('label', { for: 'name' }, t('join.name')),
    h('div', 'field', input, h('button', 'button primary', t('join.submit'))),
  );
  const noSeat = h('p');
  const element = h('div', 'card join', form, noSeat, h('div', 'row', claim, dismiss));

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const first = !session.seated;
    const name = cleanName(input.value);
    if (!(await session.request({ type: 'sit', name }))) return;
    if (first) deviceStore.set('name', name);
    show(false);
    game.focus();
  });

  /** @param {boolean} shown */
  function show(shown) {
    wanted = shown;
    tabStore.set(watchingKey, !shown && !session.seated);
    session.redraw();
  }

  return {
    element,
    open() {
      input.value = session.seated ? '' : deviceStore.get('name', '');
      show(true);
      input.focus();
    },
    /** @param {Message} message */
    update(message) {
      const { seated, hasFreeSeat, state } = session;
      if (message.type !== 'error' && seated !== wasSeated) wanted = !seated;
      wasSeated = seated;
      element.hidden = !wanted || session.watchOnly;
      form.hidden = !hasFreeSeat;
      noSeat.hidden = hasFreeSeat;
      setText(noSeat, hasFreeSeat ? '' : t(state.locked ? 'join.locked' : 'join.full'));
      setText(dismiss, t(seated ? 'cancel' : 'join.watch'));
      claim.hidden = !state.seats.some(({ online, computer }) => !online && !computer);
    },
  };
}
