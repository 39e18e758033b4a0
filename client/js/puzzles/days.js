/** Days of the player's own calendar, written YYYY-MM-DD as the server names them. */

import { h } from '../lib/dom.js';
import { language, t } from '../lib/i18n.js';

const DAY_MS = 86_400_000;
const LEVELS = 7;

/** @param {number} time Read as UTC, where every day is equally long. */
const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

export function today() {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/**
 * @param {string} day
 * @param {number} days
 */
export const addDays = (day, days) => dayAt(Date.parse(day) + days * DAY_MS);

/** The order of day and month goes by the region, where the browser names one. */
const locale = () => navigator.languages.find((tag) => tag.startsWith(language)) ?? language;

/** @param {string} day */
export const dayName = (day) =>
  new Date(day).toLocaleDateString(locale(), {
    timeZone: 'UTC',
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: day.slice(0, 4) === today().slice(0, 4) ? undefined : 'numeric',
  });

/** @param {string} day Monday's puzzle is the easiest, and Sunday's the hardest. */
export function levelMeter(day) {
  const level = new Date(day).getUTCDay() || LEVELS;
  const label = t('puzzle.level', { level, levels: LEVELS });
  const bars = Array.from({ length: LEVELS }, (_, index) => h('i', index < level ? 'on' : {}));
  return h('span', { class: 'level', role: 'img', 'aria-label': label, title: label }, ...bars);
}
