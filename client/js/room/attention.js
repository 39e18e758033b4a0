/** The tab's title, the chime for your turn, and a screen that stays on. */

import { t } from '../lib/i18n.js';
import { playSound } from '../lib/sound.js';

/** @import { GameView } from '../types.js' */
/** @import { Session } from './session.js' */

/** A table left alone for this long lets the screen sleep. */
const AWAKE_MS = 5 * 60_000;

let hadTurn = false;

/**
 * @param {Session} session
 * @param {GameView} game
 */
export function showTurn(session, game) {
  const hasTurn = game.seatToMove() !== null;
  const name = t(`${session.state.game}.name`);
  document.title = hasTurn ? `${t('yourTurn')} · ${name}` : name;
  if (hasTurn && !hadTurn && document.hidden) playSound('turn');
  hadTurn = hasTurn;
}

/** @param {Session} session */
export function keepScreenAwake(session) {
  if (!navigator.wakeLock) return;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  let timer = 0;

  function release() {
    lock?.then((held) => held?.release());
    lock = undefined;
  }

  function hold() {
    if (document.hidden) return;
    // A browser may refuse, for instance on a low battery; the next move asks again.
    lock ??= navigator.wakeLock.request('screen').catch(() => (lock = undefined));
    clearTimeout(timer);
    timer = window.setTimeout(release, AWAKE_MS);
  }

  session.subscribe(hold);
  document.addEventListener('visibilitychange', () => (document.hidden ? release() : hold()));
}
