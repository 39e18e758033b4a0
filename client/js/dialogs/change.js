/** Asks for another game, or other options, in the same room. */

import { GAMES, labelledOptions, loadGameStrings, optionLabel } from '../games/registry.js';
import { closeDialog, openDialog } from '../lib/dialog.js';
import { button, fill, h } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { choiceOf, switchOf } from './choice.js';

/** @import { Options } from '../types.js' */
/** @import { Session } from '../room/session.js' */

/** @param {Session} session */
export async function openChange(session) {
  await loadGameStrings();
  const { state } = session;
  if (state.started && !state.over) {
    openDialog(t('change'), h('p', {}, t('change.later')));
    return;
  }
  let { game } = state;
  let hints = state.options.hints !== false;
  /** @type {Options} */
  let options = {};
  const fields = h('div', 'stack');

  /** @param {string} chosen */
  function chooseGame(chosen) {
    game = chosen;
    options = {};
    const groups = labelledOptions(game).map(([name, values]) => {
      options[name] = state.options[name] ?? values[0];
      /** @type {[string, string][]} */
      const choices = values.map((value) => [value, optionLabel(game, name, value)]);
      return choiceOf(
        optionLabel(game, name),
        choices,
        String(options[name]),
        (value) => (options[name] = value),
      );
    });
    fill(fields, ...groups);
  }

  async function submit() {
    if (await session.request({ type: 'change', game, options: { ...options, hints } }))
      closeDialog();
  }

  /** @type {[string, string][]} */
  const games = Object.keys(GAMES).map((name) => [name, t(`${name}.name`)]);
  chooseGame(game);
  openDialog(
    t('change'),
    choiceOf(t('change.game'), games, game, chooseGame),
    fields,
    switchOf(t('option.hints'), hints, (on) => (hints = on)),
    button(t('change.submit'), submit, 'button primary'),
  );
}
