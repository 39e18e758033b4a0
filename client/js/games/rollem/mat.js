/** The felt in front of a player: their block, a line of words, the dice and Roll Dice. */

import { button, h } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { createDice } from './pieces.js';

/**
 * Every part has a place of its own, which it keeps whatever the others show.
 * @param {HTMLElement} block
 * @param {() => void} onRoll
 * @param {HTMLElement} [ending] Takes the prompt's line while it is not hidden.
 */
export function createMat(block, onRoll, ending) {
  const prompt = h('p', { class: 'prompt', role: 'status', tabindex: -1 });
  const dice = createDice();
  const roll = button(t('rollem.roll'), onRoll, 'button primary roll');
  // A child reaches for the dice themselves.
  dice.element.addEventListener('click', () => roll.click());
  const reason = h('p', 'reason');
  const blockSpace = h('div', 'block-space', block);
  const words = h('div', 'say', prompt, ending);
  const element = h(
    'div',
    'own-board',
    blockSpace,
    words,
    h('div', 'tray', dice.element, h('div', 'roll-space', reason, roll)),
  );
  let byKeyboard = false;
  element.addEventListener('keydown', () => (byKeyboard = true));
  element.addEventListener('pointerdown', () => {
    byKeyboard = false;
    // Typing a name leaves a focus ring here, which taps alone would never take away.
    roll.blur();
  });
  /** A keyboard is on a button that has done its job. */
  const hasSpentFocus = () =>
    byKeyboard && element.querySelector(':focus[aria-disabled="true"]') !== null;
  return { element, blockSpace, words, prompt, dice, roll, reason, hasSpentFocus };
}
