import { h } from './dom.js';
import { t } from './i18n.js';

/**
 * @param {string[]} headings Their keys.
 * @param {HTMLElement} body
 */
export function tableOf(headings, body) {
  const cells = headings.map((key) => h('th', { scope: 'col' }, t(key)));
  return h('table', {}, h('thead', {}, h('tr', {}, ...cells)), body);
}
