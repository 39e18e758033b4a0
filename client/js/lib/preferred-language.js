import { deviceStore } from './storage.js';

/**
 * The language that was chosen here before, or else the browser's first among `codes`.
 * @param {string[]} codes
 */
export function preferredLanguage(codes) {
  const wanted = [deviceStore.get('language', ''), ...navigator.languages];
  const spoken = wanted.map((tag) => tag.split('-')[0].toLowerCase());
  return spoken.find((code) => codes.includes(code)) ?? 'en';
}
