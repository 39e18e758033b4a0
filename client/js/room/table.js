/** Lays out everything around a game: the header, notices, players and tools. */

import { button, h, setClasses, setText } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { icon } from '../lib/icons.js';
import { onDemand } from '../lib/on-demand.js';
import { createJoinForm } from './join.js';
import { createNotices } from './notices.js';
import { createSeatCards } from './seat-cards.js';
import { createTools } from './tools.js';

/** @import { GameView, Message, Stage } from '../types.js' */
/** @import { Session } from './session.js' */

/**
 * @param {Session} session
 * @param {(stage: Stage, session: Session) => GameView} mount
 */
export function createTable(session, mount) {
  const stage = { board: h('div', 'game'), banner: h('div', 'banner') };
  const game = mount(stage, session);
  const header = createHeader(session, game);
  const join = createJoinForm(session, game);
  const notices = createNotices(session, game);
  const cards = createSeatCards(session, game);
  const tools = createTools(session, game, join);
  const top = h('div', 'table-top', stage.banner, notices.element, join.element);
  const main = h('main', 'table', top, cards.element, stage.board, tools.element);
  main.dataset.game = session.state.game;

  return {
    elements: [header.element, main],
    game,
    /** @param {Message} message */
    update(message) {
      setClasses(main, { watching: !session.seated, crowded: session.state.seats.length > 4 });
      main.dataset.seats = String(session.state.seats.length);
      for (const part of [game, header, join, notices, cards, tools]) part.update(message);
    },
  };
}

/**
 * @param {Session} session
 * @param {GameView} game
 */
function createHeader(session, game) {
  const round = h('span');
  const watching = h('span');
  const invite = async () => (await onDemand(import('../dialogs/invite.js'))).openInvite(session);
  const rules = async () =>
    (await onDemand(import('../dialogs/rules.js'))).openRules(session.state.game);
  const menu = async () => (await onDemand(import('../dialogs/menu.js'))).openMenu(session, game);
  const element = h(
    'header',
    'bar',
    h(
      'div',
      'bar-title',
      h('h1', {}, t(`${session.state.game}.name`)),
      h('p', {}, round, watching),
    ),
    button(t('invite'), invite),
    button(icon('help'), rules, { class: 'round', 'aria-label': t('rules') }),
    button(icon('menu'), menu, { class: 'round', 'aria-label': t('menu'), id: 'menu' }),
  );
  return {
    element,
    update() {
      const { spectators, seats, round: number } = session.state;
      setText(round, t('round', { round: number }));
      setText(watching, spectators && seats.length ? t('watching', { count: spectators }) : '');
    },
  };
}
