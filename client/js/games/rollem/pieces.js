/** The wooden block and the dice. They only draw. */

import { h, prefersStillness, setClasses } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';

export const PINS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const TUMBLE_MS = 550;

/** Which of a die's nine places carry a pip, for each face. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

/** @param {number[]} dice */
export const totalOf = (dice) => dice[0] + dice[1];

/** @param {number[]} pins */
export const pullText = (pins) => pins.join(' + ');

/** @param {(pin: number) => HTMLElement} [createPin] Makes each pin's outer element. */
export function createBlock(createPin = () => h('span', 'pin')) {
  const pins = PINS.map((number) => {
    const pin = createPin(number);
    pin.append(h('span', 'peg', h('span', 'peg-head', String(number))));
    return pin;
  });
  return {
    element: h('div', 'block', h('div', 'block-top wood', ...pins)),
    pins,
    /**
     * @param {number[]} standing
     * @param {string} colors
     */
    draw(standing, colors) {
      pins.forEach((pin, index) => {
        pin.dataset.color = colors[index];
        setClasses(pin, { pulled: !standing.includes(index + 1) });
      });
    },
  };
}

export function createDice() {
  const dice = [0, 1].map(() => h('span', 'die', ...Array.from({ length: 9 }, () => h('i'))));
  const element = h('span', { class: 'dice', role: 'img' }, ...dice);
  return {
    element,
    /** @param {number[] | null} faces Null leaves them blank. */
    draw(faces) {
      const label = faces ? t('rollem.dice', { a: faces[0], b: faces[1] }) : t('rollem.blankDice');
      element.setAttribute('aria-label', label);
      dice.forEach((die, index) => {
        const pips = PIPS[faces?.[index] ?? 0];
        [...die.children].forEach((pip, place) =>
          setClasses(pip, { pip: pips.includes(`${place}`) }),
        );
      });
    },
    tumble() {
      if (prefersStillness()) return;
      dice.forEach((die, index) => {
        const turn = index ? 1 : -1;
        const transform = [
          `translate(-70%, -60%) rotate(${turn * 400}deg) scale(1.25)`,
          `translate(-15%, 8%) rotate(${turn * 130}deg)`,
          `translate(5%, -16%) rotate(${turn * 30}deg) scale(1.06)`,
          'none',
        ];
        die.animate({ transform }, { duration: TUMBLE_MS - index * 90, easing: 'ease-out' });
      });
    },
  };
}

/**
 * A picture of a block, for a guide.
 * @param {number[]} standing
 * @param {number[]} [marked]
 */
export function stillBlock(standing, marked = []) {
  const block = createBlock();
  block.draw(standing, 'rbgbrgrbgr');
  for (const pin of marked) block.pins[pin - 1].classList.add('playable');
  block.element.setAttribute('aria-hidden', 'true');
  return block.element;
}

/** @param {number[]} faces */
export function stillDice(faces) {
  const dice = createDice();
  dice.draw(faces);
  return dice.element;
}
