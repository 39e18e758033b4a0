// Roll-Em under the `pairs` rule, on plain objects, shared by all three peers.

export const PLAYERS = 2;

const PINS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const randomDie = () => 1 + Math.floor(Math.random() * 6);

export function newBoard(seat, die) {
  const colors = PINS.map(() => 'brg'[die() % 3]).join('');
  return { seat, pins: [...PINS], colors, dice: null, rolls: 0, moves: [], status: 'roll' };
}

function legalPulls(pins, total) {
  const singles = pins.includes(total) ? [[total]] : [];
  const pairs = pins
    .filter((pin) => pin < total - pin && pins.includes(total - pin))
    .map((pin) => [pin, total - pin]);
  return [...singles, ...pairs];
}

/** False, and nothing changes, if the move is not allowed. The same goes for `pull`. */
export function roll(board, die) {
  if (board?.status !== 'roll') return false;
  board.dice = [die(), die()];
  board.rolls += 1;
  board.moves = legalPulls(board.pins, board.dice[0] + board.dice[1]);
  board.status = board.moves.length > 0 ? 'pull' : 'stuck';
  return true;
}

export function pull(board, pins) {
  if (board?.status !== 'pull' || !Array.isArray(pins)) return false;
  const matches = (move) => move.length === pins.length && move.every((pin) => pins.includes(pin));
  if (!board.moves.some(matches)) return false;
  board.pins = board.pins.filter((pin) => !pins.includes(pin));
  board.moves = [];
  board.status = board.pins.length > 0 ? 'roll' : 'cleared';
  return true;
}

export const isOver = (boards) =>
  boards.length > 0 && boards.every(({ status }) => status === 'stuck' || status === 'cleared');

/** The seats with the fewest pins left, unless all tied. */
export function winners(boards) {
  const fewest = Math.min(...boards.map((board) => board.pins.length));
  const best = boards.filter((board) => board.pins.length === fewest);
  return best.length === boards.length ? [] : best.map((board) => board.seat);
}
