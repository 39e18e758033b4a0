import { button, h } from '../lib/dom.js';
import { t } from '../lib/i18n.js';

/** @import { Session } from './session.js' */

const LEVELS = ['easy', 'fair', 'best'];

/**
 * One tap seats a computer player.
 * @param {Session} session
 * @param {() => void} [onTap]
 */
export function computerButtons(session, onTap) {
  const buttons = LEVELS.map((level) =>
    button(t(`level.${level}`), () => {
      onTap?.();
      session.request({ type: 'add_computer', level });
    }),
  );
  const legend = h('legend', {}, t('computer.add'));
  return h('fieldset', 'computers', legend, h('div', 'row', ...buttons));
}
