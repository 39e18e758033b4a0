/** Room codes, their addresses, and the rooms that this device has visited. */

import { deviceStore } from './storage.js';

/** @typedef {{code: string, game: string, names: string[], watchOnly: boolean, at: number}} Visit */

const VISITS_KEPT = 6;

/**
 * The code in whatever someone typed or pasted, a whole link included.
 * @param {string} text
 */
export function readCode(text) {
  return (/.*\/r\/([^/?#]+)/.exec(text)?.[1] ?? text)
    .replace(/%20|[\s\p{Pd}]/gu, '')
    .toUpperCase()
    .replace(/[IL]/g, '1')
    .replace(/O/g, '0');
}

/** @param {string} code */
export const spellCode = (code) => code.replace(/(.{4})(?=.)/g, '$1-');

/**
 * Follows the page's own address, so that a proxy's prefix, port and scheme need no setting.
 * @param {string} code
 */
export const roomLink = (code) => new URL(`r/${code}`, document.baseURI).href;

export const recentRooms = () => deviceStore.get('recent', /** @type {Visit[]} */ ([]));

/** @param {string} code */
const otherRooms = (code) => recentRooms().filter((visit) => visit.code !== code);

/** @param {Visit} visit */
export function rememberRoom(visit) {
  deviceStore.set('recent', [visit, ...otherRooms(visit.code)].slice(0, VISITS_KEPT));
}

/** @param {string} code */
export function forgetRoom(code) {
  deviceStore.set('recent', otherRooms(code));
}
