// Both games again, written from their rules alone, to check the server's answers against.

import { createHash, createHmac } from 'node:crypto';

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const ALL_PINS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export function commitmentTo(seed) {
  return createHash('sha256').update(Buffer.from(seed, 'hex')).digest('hex');
}

export function diceFrom(seed, seat, roll) {
  const bytes = createHmac('sha256', Buffer.from(seed, 'hex')).update(`${seat}:${roll}`).digest();
  const fair = [...bytes].filter((byte) => byte < 252);
  return fair.slice(0, 2).map((byte) => (byte % 6) + 1);
}

export function legalPulls(pins, total, rule) {
  const subsets = (from, left) =>
    left === 0
      ? [[]]
      : from.flatMap((pin, i) =>
          pin > left ? [] : subsets(from.slice(i + 1), left - pin).map((rest) => [pin, ...rest]),
        );
  return subsets(pins, total).filter((pull) => rule === 'any' || pull.length <= 2);
}

export const without = (pins, pulled) => pins.filter((pin) => !pulled.includes(pin));

const values = new Map();

/** The fewest pins that can be expected to stay, and the best chance to clear, before a roll. */
export function boardValue(pins, rule) {
  if (pins.length === 0) return { left: 0, clear: 1 };
  const key = `${rule} ${pins}`;
  if (!values.has(key)) {
    const value = { left: 0, clear: 0 };
    for (let total = 2; total <= 12; total++) {
      const chance = (6 - Math.abs(total - 7)) / 36;
      const next = legalPulls(pins, total, rule).map((p) => boardValue(without(pins, p), rule));
      value.left += chance * Math.min(pins.length, ...next.map(({ left }) => left));
      value.clear += chance * Math.max(0, ...next.map(({ clear }) => clear));
    }
    values.set(key, value);
  }
  return values.get(key);
}

const CELLS = [...Array(16).keys()];
const run = (start, step) => [0, 1, 2, 3].map((i) => start + i * step);
const LINES = [0, 1, 2, 3]
  .flatMap((i) => [run(4 * i, 1), run(i, 4)])
  .concat([run(0, 5), run(3, 3)]);
const SQUARES = [0, 1, 2, 4, 5, 6, 8, 9, 10].map((i) => [i, i + 1, i + 4, i + 5]);

export function legalCells(tiles, moves) {
  if (moves.length === 0) return without(CELLS, [5, 6, 9, 10]);
  const [plant, symbol] = tiles[moves.at(-1)];
  return without(CELLS, moves).filter((i) => tiles[i][0] === plant || tiles[i][1] === symbol);
}

/** The endings that the last move has earned: one move can make both a line and a square. */
export function endings(tiles, moves, fullBoard = 'last_wins') {
  const own = moves.filter((_, ply) => ply % 2 !== moves.length % 2);
  const holds = (shape) => shape.every((cell) => own.includes(cell));
  const shapes = [LINES.some(holds) && 'line', SQUARES.some(holds) && 'square'].filter(Boolean);
  if (shapes.length > 0 || legalCells(tiles, moves).length > 0) return shapes;
  return [moves.length === 16 && fullBoard === 'draw' ? 'draw' : 'block'];
}

/** What the player who made the last move can force, by trying everything. */
export function outcome(tiles, moves, fullBoard) {
  const [ending] = endings(tiles, moves, fullBoard);
  if (ending) return ending === 'draw' ? 'draw' : 'win';
  let result = 'win';
  for (const cell of legalCells(tiles, moves)) {
    const reply = outcome(tiles, [...moves, cell], fullBoard);
    if (reply === 'win') return 'loss';
    if (reply === 'draw') result = 'draw';
  }
  return result;
}
