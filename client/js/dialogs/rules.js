import { loadGame } from '../games/registry.js';
import { openDialog } from '../lib/dialog.js';
import { t } from '../lib/i18n.js';

/** @param {string} game */
export async function openRules(game) {
  const guide = await loadGame(game, 'guide');
  openDialog(t('named', { name: t(`${game}.name`), text: t('rules') }), ...guide.rules());
}
