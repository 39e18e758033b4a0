import { h, prefersStillness } from './dom.js';
import { playSound } from './sound.js';

const COLORS = ['#c0392b', '#2563b0', '#2b7d46', '#f2b632'];
const PIECES = 60;

/** A fanfare and confetti, one shower at a time, which never gets in the way of a tap. */
export function celebrate() {
  if (document.querySelector('.confetti')) return;
  playSound('win');
  if (prefersStillness()) return;
  for (let index = 0; index < PIECES; index++) {
    const piece = h('i', 'confetti');
    piece.style.left = `${Math.random() * 96}%`;
    piece.style.background = COLORS[index % COLORS.length];
    document.body.append(piece);
    const transform = `translateY(110vh) rotate3d(1, ${Math.random()}, 1, ${Math.random() * 4}turn)`;
    const timing = { duration: 1600 + Math.random() * 1400, delay: Math.random() * 600 };
    piece.animate({ transform }, { ...timing, easing: 'ease-in' }).onfinish = () => piece.remove();
  }
}
