/**
 * A double tap acts once. Its first half often moves things or opens a dialog, so the second half
 * is dropped by where it lands, whatever has come to lie there.
 */

/** @type {DOMRect | undefined} */
let spent;

addEventListener(
  'click',
  (event) => {
    const { detail, clientX: x, clientY: y } = event;
    const there =
      spent && x >= spent.left && x <= spent.right && y >= spent.top && y <= spent.bottom;
    if (detail > 1 && there) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      spent = undefined;
    }
  },
  { capture: true },
);

/** @param {Element} element The button that is about to act. */
export function dropSecondTap(element) {
  spent = element.getBoundingClientRect();
}
