/** Names as people type and paste them. */

/** Contact lists and chat apps put these round a name that is copied. They draw nothing. */
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/** @param {string} typed */
export const cleanName = (typed) => typed.replace(DIRECTION_MARKS, '').trim();
