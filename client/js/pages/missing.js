/** The page for a link that leads to no room. */

import { fill, h, loadStyle } from '../lib/dom.js';
import { inEachLanguage, t } from '../lib/i18n.js';
import { languagePicker } from '../lib/language-picker.js';
import { onDemand } from '../lib/on-demand.js';
import { forgetRoom, readCode } from '../lib/rooms.js';
import { codeForm } from './code-form.js';

/** @type {import('../types.js').Page} */
export async function start(app, basics) {
  forgetRoom(readCode(location.pathname));
  await Promise.all([onDemand(loadStyle('home')), basics]);
  inEachLanguage(() => {
    document.title = t('missing.title');
    const heading = h(
      'div',
      'welcome',
      h('h1', {}, t('missing.title')),
      h('p', {}, t('missing.why')),
    );
    const home = h('a', { class: 'button primary', href: './' }, t('missing.home'));
    fill(app, h('main', 'home', heading, codeForm(), home, languagePicker()));
  });
}
