/** Everything that is needed now and then. */

import { closeDialog, openDialog } from '../lib/dialog.js';
import { button, h } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { languagePicker } from '../lib/language-picker.js';
import { isMuted, setMuted } from '../lib/sound.js';
import { computerButtons } from '../room/computers.js';
import { openChange } from './change.js';
import { switchOf } from './choice.js';
import { openHistory } from './history.js';
import { openPlayers } from './players.js';

/** @import { GameView } from '../types.js' */
/** @import { Session } from '../room/session.js' */

/**
 * @param {Session} session
 * @param {GameView} game
 */
export function openMenu(session, game) {
  const { seated, hasFreeSeat } = session;
  const entries = [
    { label: t('players'), run: () => openPlayers(session, game) },
    { label: t('history'), run: () => openHistory(session, game) },
    ...(seated ? [{ label: t('change'), run: () => openChange(session) }] : []),
  ];
  const opponent = game.computerOpponent?.();
  const offersComputer = seated && (hasFreeSeat || opponent !== undefined);
  const forfeits = (game.forfeits?.() ?? []).map(({ label, run }) => button(label, run));
  const dialog = openDialog(
    t('menu'),
    h('div', 'menu', ...entries.map(({ label, run }) => button(label, run, 'entry'))),
    offersComputer && computerButtons(session, { opponent, onTap: closeDialog }),
    switchOf(t('sound'), !isMuted(), (on) => setMuted(!on)),
    languagePicker(() => {
      dialog.close();
      document.getElementById('menu')?.focus();
    }),
    h('a', { class: 'link', href: './' }, t('home')),
    forfeits.length > 0 && h('div', 'row forfeits', ...forfeits),
  );
}
