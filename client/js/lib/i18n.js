/**
 * The page's words. `lang/` has those of every page, and each feature's folder has a `lang/` of its
 * own, with a file for each language. An entry is a text, its plural forms by `count`, or a list.
 */

import { assetUrl } from './assets.js';
import { preferredLanguage } from './preferred-language.js';
import { deviceStore } from './storage.js';

/** @import { Message } from '../types.js' */
/** @typedef {Record<string, string | string[] | Record<string, string>>} Strings */

/** @type {Record<string, string>} */
export const LANGUAGES = { en: 'English', es: 'Español', fr: 'Français', de: 'Deutsch' };

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067]/;

export let language = 'en';
/** The latest choice, which may still be loading. */
let chosen = '';
/** @type {Strings} */
let strings = {};
/** @type {Set<string>} The `lang/` folders in use. */
const folders = new Set();
/** @type {(() => void)[]} */
const listeners = [];

/**
 * @param {string} folder
 * @param {string} code
 * @returns {Promise<Strings>}
 */
const fetchStrings = async (folder, code) =>
  (await import(assetUrl(`${folder}/${code}.js`))).default;

/** @param {string} folder */
async function addStrings(folder) {
  folders.add(folder);
  const code = language;
  const added = await fetchStrings(folder, code);
  if (code === language) Object.assign(strings, added);
  else await addStrings(folder);
}

/** Picks the language, and loads the strings that every page needs. */
export function startLanguage() {
  language = document.documentElement.lang = preferredLanguage(Object.keys(LANGUAGES));
  return addStrings('lang');
}

/**
 * Loads a feature's strings, which from then on follow every change of language.
 * @param {string} feature Its folder under `js/`.
 */
export const loadStrings = (feature) => addStrings(`js/${feature}/lang`);

/** @param {string} code */
export async function chooseLanguage(code) {
  chosen = code;
  /** @type {Strings[]} */
  let all;
  do all = await Promise.all([...folders].map((folder) => fetchStrings(folder, code)));
  while (all.length < folders.size);
  if (code !== chosen) return;
  strings = Object.assign({}, ...all);
  language = document.documentElement.lang = code;
  deviceStore.set('language', code);
  for (const listener of listeners) listener();
}

/**
 * Calls `draw` now, and again whenever the language changes.
 * @param {() => void} draw
 */
export function inEachLanguage(draw) {
  listeners.push(draw);
  draw();
}

/**
 * The text for `key`, with each `{name}` filled in. `count` chooses among plural forms.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const entry = strings[key] ?? key;
  const text = typeof entry === 'string' ? entry : pluralForm(entry, Number(values.count));
  return text.replace(/\{(\w+)\}/g, (_, name) => isolate(String(values[name])));
}

/**
 * @param {object} entry
 * @param {number} count
 */
function pluralForm(entry, count) {
  const forms = /** @type {Record<string, string>} */ (entry);
  return forms[new Intl.PluralRules(language).select(count)] ?? forms.other;
}

/**
 * Keeps a right-to-left name from reordering the sentence around it.
 * @param {string} text
 */
const isolate = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** @param {string} key */
export const hasText = (key) => key in strings;

/**
 * What follows `prefix` in the keys one level below it, in the order written.
 * @param {string} prefix
 */
export const keysUnder = (prefix) =>
  Object.keys(strings)
    .filter((key) => key.slice(0, key.lastIndexOf('.')) === prefix)
    .map((key) => key.slice(prefix.length + 1));

/** @param {string} key */
export const lines = (key) => /** @type {string[]} */ (strings[key]);

/** @param {(string | number)[]} items */
export const listOf = (items) =>
  new Intl.ListFormat(language).format(items.map((item) => isolate(String(item))));

/**
 * Like `listOf`, but counts what is beyond the first two of a long list, to keep a line short.
 * @param {string[]} names
 */
export const fewOf = (names) =>
  listOf(
    names.length > 3 ? [...names.slice(0, 2), t('others', { count: names.length - 2 })] : names,
  );

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export const decimal = (value, options) =>
  value.toLocaleString(language, { maximumFractionDigits: 2, ...options });

/** @param {number | undefined} time In ms since 1970. */
export const dateText = (time) =>
  time ? new Date(time).toLocaleDateString(language, { dateStyle: 'long' }) : '';

/**
 * A code from a newer server falls back on its English message.
 * @param {Message} error
 * @returns {string}
 */
export const errorText = ({ code, message }) =>
  hasText(`error.${code}`) ? t(`error.${code}`) : (message ?? code);
