/** A hint as a notice: the pins to pull and a plain reason, with the figures one tap further. */

import { t } from '../../lib/i18n.js';
import { onDemand } from '../../lib/on-demand.js';
import { pinHeads, pullText } from './pieces.js';

/** @import { Notice } from '../../types.js' */
/** @import { HintMove } from './types.js' */

/** Two pulls whose outlooks differ by fewer pins than this are as good as each other. */
const ABOUT_EQUAL = 0.05;

/**
 * @param {HintMove[]} moves
 * @param {string} colors
 * @returns {Notice}
 */
export function hintNotice(moves, colors) {
  const [best, next] = moves;
  const close = next && next.expected_left - best.expected_left < ABOUT_EQUAL;
  const key = close ? 'rollem.hint.close' : next ? 'rollem.hint.best' : 'rollem.hint.only';
  const explain = async () => (await onDemand(import('./figures.js'))).openHintFigures(moves);
  return {
    wanted: true,
    text: t(key, { pins: pullText(best.pins), other: next ? pullText(next.pins) : '' }),
    illustrate: () => pinHeads(best.pins, colors),
    choices: [{ label: t('rollem.figures'), run: explain }],
  };
}
