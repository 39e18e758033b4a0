import { loadGame } from '../games/registry.js';
import { openDialog } from '../lib/dialog.js';
import { t } from '../lib/i18n.js';

/** @param {string} game */
export async function openRules(game) {
  const guide = await loadGame(game, 'guide');
  openDialog(`${t(`${game}.name`)}: ${t('rules')}`, ...guide.rules());
}
