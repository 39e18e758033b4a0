/** The tiles and tokens. Each plant and symbol has its own outline as well as its own colour. */

import { h, svg } from '../../lib/dom.js';

/**
 * @param {string} shape
 * @param {number} count
 */
const aroundCenter = (shape, count) =>
  Array.from(
    { length: count },
    (_, index) => `<g transform="rotate(${(index * 360) / count} 30 30)">${shape}</g>`,
  ).join('');

/** @type {Record<string, string>} Each is drawn in a square of 60. A dark one has a rim in
 * the tile's colour, which shows where a browser has forced the tile dark. */
const PICTURES = {
  maple:
    '<path d="M30 42v16" stroke="#7a2a0c" stroke-width="3"/>' +
    '<path d="M30 2l6 12 5-2-2 15 8-9 2 5 9-1-4 11 4 3-15 10 2 5-15-4-15 4 2-5L2 36l4-3-4-11 9 1 2-5 8 9-2-15 5 2z" fill="#dd4f1a" stroke="#7a2a0c"/>' +
    '<path d="M30 46V17m0 25L13 30m17 12l17-12" stroke="#ffc48a"/>',
  cherry:
    aroundCenter(
      '<path d="M30 30C15 20 19 6 26 3l4 5 4-5c7 3 11 17-4 27z" fill="#f9a9c6" stroke="#a82c5c"/>',
      5,
    ) +
    aroundCenter('<path d="M30 30V19" stroke="#a82c5c"/>', 5) +
    '<circle cx="30" cy="30" r="5" fill="#ffe38a" stroke="#a82c5c"/>',
  pine:
    '<path d="M26 46h8v12h-8z" fill="#7b4a24" stroke="#43260f"/>' +
    '<path d="M30 2l13 17h-6l13 15h-7l12 15H5l12-15h-7l13-15h-6z" fill="#1c6b45" stroke="#fdf6e6" stroke-width="3" paint-order="stroke"/>' +
    '<path d="M25 21q5 3 10 0M20 36q10 5 20 0" stroke="#8fd0a0"/>',
  iris:
    '<path d="M30 34v24m0 0q-3-9-10-11m10 11q3-9 10-11" stroke="#2f7239" stroke-width="3"/>' +
    '<path d="M30 31C18 16 0 24 5 44c9 0 13-10 25-13 12 3 16 13 25 13 5-20-13-28-25-13z" fill="#6a3fc0" stroke="#341a70"/>' +
    '<path d="M30 31C16 21 21 9 30 2c9 7 14 19 0 29z" fill="#a183ea" stroke="#341a70"/>' +
    '<path d="M30 30c-9 7-6 14 0 18 6-4 9-11 0-18z" fill="#6a3fc0" stroke="#341a70"/>' +
    '<path d="M24 29q-7-2-11 3m23-3q7-2 11 3M30 35v5" stroke="#ffd84d" stroke-width="2.5"/>',
  sun:
    aroundCenter('<path d="M30 3v7" stroke="#d97a00" stroke-width="5"/>', 8) +
    '<circle cx="30" cy="30" r="15" fill="#ffc61f" stroke="#a85c00" stroke-width="2"/>',
  poem:
    '<g transform="rotate(12 30 30)"><rect x="15" y="4" width="30" height="52" rx="2" fill="#b3202c" stroke="#5e0f16" stroke-width="2"/>' +
    '<path d="M36 12q-5 4 0 8t0 8 0 8 0 8M25 18q-5 4 0 8t0 8" stroke="#fff6e0" stroke-width="3"/></g>',
  bird:
    '<path d="M30 46v10m8-11v11" stroke="#6b4210" stroke-width="2.5"/><path d="M50 14l9 5-9 4z" fill="#f2a516" stroke="#6b4210"/>' +
    '<path d="M2 18l16 8q10 2 12-8c2-13 22-13 22 2 2 18-8 27-20 27C16 47 8 36 2 18z" fill="#23272f" stroke="#fdf6e6" stroke-width="4" paint-order="stroke"/>' +
    '<path d="M19 33q12 11 22-3" stroke="#aab6c8" stroke-width="2.5"/><circle cx="43" cy="17" r="2.6" fill="#fff"/>',
  rain:
    '<path d="M15 33a10 10 0 0 1-1-20 15 15 0 0 1 28-1 10.5 10.5 0 1 1 3 21z" fill="#9cc8ee" stroke="#1b4f8a" stroke-width="2"/>' +
    '<path d="M18 41l-4 11m18-11l-5 15m19-15l-4 11" stroke="#1769c9" stroke-width="5"/>',
};

const TOKEN_MARKS = [
  '<circle cx="50" cy="50" r="25" stroke="#ffe2d2" stroke-width="9"/>',
  '<path d="M30 30l40 40m0-40L30 70" stroke="#ece6f2" stroke-width="10"/>',
];

/** @param {string[]} tile */
export function tileArt([plant, symbol]) {
  const markup =
    `<g transform="translate(3 36) scale(1.02)">${PICTURES[plant] ?? ''}</g>` +
    `<g transform="translate(50 4) scale(.78)">${PICTURES[symbol] ?? ''}</g>`;
  return svg(markup, 100, 'art');
}

/**
 * The body is a background, since a browser that forces a dark page lightens small dark shapes.
 * @param {number} side 0 for Red's round token, 1 for Black's square one.
 */
export const tokenArt = (side) =>
  h('span', side ? 'token black' : 'token', svg(TOKEN_MARKS[side], 100, 'mark'));
