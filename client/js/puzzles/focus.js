import { isEnabled } from '../lib/dom.js';

/**
 * A keyboard follows the puzzle: once its control is spent or hidden, it moves on to `next`.
 * @param {HTMLElement} puzzle
 * @param {HTMLElement | undefined} next
 */
export function followFocus(puzzle, next) {
  const focused = puzzle.querySelector(':focus-visible');
  if (focused && (!isEnabled(focused) || focused.closest('[hidden]'))) next?.focus();
}
