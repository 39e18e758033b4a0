/** Giving a lost seat back, never unasked to a phone that its owner may have replaced. */

import { closeDialog, confirmStep, openDialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { t } from '../lib/i18n.js';

/** @import { Action, Loss } from '../types.js' */
/** @import { Session } from '../room/session.js' */

/**
 * @param {Session} session
 * @param {Loss} loss As `rights` lists it.
 * @returns {Action}
 */
export function restoreAction(session, { seat, name, cause, own, latest }) {
  const label = t(own ? 'lost.takeBack' : 'lost.giveBack');
  const restore = () => session.request({ type: 'restore', seat });
  const restoreLatest = () => session.request({ type: 'restore', seat, latest: true });
  const holderLoses = session.seat(seat) ? t('lost.holderLoses') : '';
  const toOldPhone = !own && cause === 'claimed';

  function chooseDevice() {
    /** @type {(run: () => unknown) => () => void} */
    const closing = (run) => () => {
      closeDialog();
      run();
    };
    openDialog(
      label,
      h('p', {}, `${t('lost.whichDevice', { name })} ${holderLoses}`),
      button(t('lost.lastDevice'), closing(restoreLatest), 'button primary'),
      button(t('lost.earlierDevice'), closing(restore)),
      h('p', 'detail', t('lost.oldPhone', { name })),
    );
  }

  function confirm() {
    const oldPhone = toOldPhone ? t('lost.oldPhone', { name }) : '';
    confirmStep(label, `${t('lost.confirm', { name })} ${oldPhone} ${holderLoses}`, restore);
  }

  if (latest && !own) return { label, run: chooseDevice };
  return { label, run: toOldPhone || holderLoses ? confirm : restore };
}
