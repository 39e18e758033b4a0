/** The list of days, back from today, with how each went. */

import { openDialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { addDays, dayName, levelMeter, today } from './days.js';
import { progressOn } from './progress.js';
import { resultText, streakText } from './result.js';

const DAYS_AT_ONCE = 14;

/**
 * @param {string} game
 * @param {string} shown
 */
export function openEarlierDays(game, shown) {
  const list = h('div', 'puzzle-days');

  /** @param {string} day */
  function entry(day) {
    const progress = progressOn(game, day);
    const isToday = day === today();
    const href = isToday ? `puzzle/${game}` : `puzzle/${game}?day=${day}`;
    return h(
      'a',
      { class: 'entry', href, 'aria-current': String(day === shown) },
      h('span', {}, isToday ? t('puzzle.today') : dayName(day)),
      levelMeter(day),
      progress.solved && h('span', 'puzzle-detail', `✓ ${resultText(progress)}`),
    );
  }

  function addEntries() {
    const listed = list.children.length;
    const days = Array.from({ length: DAYS_AT_ONCE }, (_, n) => addDays(today(), -listed - n));
    const entries = days.map(entry);
    list.append(...entries);
    if (listed) entries[0].focus();
  }

  addEntries();
  const streak = streakText(game);
  openDialog(
    t('puzzle.earlier'),
    streak && h('p', 'puzzle-headline', streak),
    h('p', 'puzzle-detail', t('puzzle.week')),
    list,
    button(t('puzzle.more'), addEntries),
  );
}
