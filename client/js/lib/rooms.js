/** Room codes and their addresses. */

/** Twelve characters, however they are spaced. */
const WHOLE_CODE = /^(\W*[0-9a-z]){12}(?![0-9a-z])/i;
/** Three groups of four, at the start of any word. */
const GROUPED_CODE = /\b(?=((?:[0-9a-tv-z]{4}\W*){2}[0-9a-tv-z]{4})\b)/gi;

/**
 * Tells a code from the words of four letters around it.
 * @param {string} text
 */
function likeness(text) {
  const count = (/** @type {RegExp} */ pattern) => text.match(pattern)?.length ?? 0;
  return 2 * count(/\d/g) + count(/[A-Z]/g) - count(/[ilo]/gi);
}

/**
 * The code in whatever someone typed or pasted: alone, in a link or in a sentence.
 * @param {string} pasted
 * @returns {string} Empty if there is none.
 */
export function readCode(pasted) {
  const text = pasted.normalize('NFKC').replace(/%[0-9a-f]{2}|_/gi, ' ');
  const [linked] = WHOLE_CODE.exec(text.split('/r/').pop() ?? '') ?? [];
  const grouped = [...text.matchAll(GROUPED_CODE)].map(([, code]) => code);
  const [likeliest] = grouped.sort((a, b) => likeness(b) - likeness(a));
  const code = (text.includes('/r/') ? (linked ?? likeliest) : (likeliest ?? linked)) ?? '';
  return code.replace(/\W/g, '').toUpperCase().replace(/[IL]/g, '1').replace(/O/g, '0');
}

/** @param {string} code */
export const spellCode = (code) => code.replace(/(.{4})(?=.)/g, '$1-');

/**
 * Follows the page's own address, so that a proxy's prefix, port and scheme need no setting.
 * @param {string} code
 */
export const roomLink = (code) => new URL(`r/${code}`, document.baseURI).href;
