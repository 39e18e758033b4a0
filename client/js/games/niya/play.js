/** Niya on the table: the position that this screen looks at, and what a tap there means. */

import { announce, toast } from '../../lib/announce.js';
import { celebrate } from '../../lib/celebrate.js';
import { button, fill, h, setClasses, setEnabled, setText } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { playSound } from '../../lib/sound.js';
import { computerButtons } from '../../room/computers.js';
import { createBoard } from './board.js';
import { moveLabel } from './position.js';
import { createSideBadges, handActions, resignActions } from './sides.js';
import { createStatus } from './status.js';
import { createTimeline } from './timeline.js';
import { askText, hintText, winningSide } from './words.js';

/** @import { GameView, Message, Stage } from '../../types.js' */
/** @import { Session } from '../../room/session.js' */
/** @import { HintMove, Judged, View } from './types.js' */

/**
 * @param {Stage} stage
 * @param {Session} session
 * @returns {GameView}
 */
export function mount(stage, session) {
  /** @type {number | null} The earlier position on this screen; null follows the game. */
  let looking = null;
  /** @type {HintMove | undefined} */
  let hint;
  /** @type {boolean[]} */
  let turning = [];
  let line = '';

  const view = () => /** @type {View} */ (session.state.view);
  const ply = () => looking ?? view().moves.length;
  const plays = () => view().players.some((seat) => session.holds(seat));
  const seatToMove = () => (session.holds(view().turn) ? view().turn : null);

  const board = createBoard(place);
  const status = createStatus();
  const hintNote = h('p', { class: 'hint-note', role: 'status' });
  const timeline = createTimeline(lookAt);
  const newGame = button(t('niya.restart'), () => session.request({ type: 'again' }));
  const playOn = button(t('niya.playOn'), () => rewind());
  const sitOpposite = () => session.request({ type: 'sit', name: t('niya.secondPlayer') });
  const bothSides = button(t('niya.bothSides'), sitOpposite, 'button primary');
  const opponents = h('div', 'opponents', bothSides, computerButtons(session));
  const badges = createSideBadges(session);
  const actions = h('div', 'row', playOn, newGame);
  const controls = h(
    'div',
    'controls',
    status.element,
    hintNote,
    opponents,
    h('div', 'steering', timeline.element, actions),
  );
  fill(stage.board, h('div', 'garden-space', board.element), controls);

  /** @param {number} wanted */
  function lookAt(wanted) {
    looking = wanted < view().moves.length ? Math.max(0, wanted) : null;
    session.redraw();
  }

  /** @param {number} [cell] */
  function rewind(cell) {
    return session.request({ type: 'rewind', ply: ply(), cell });
  }

  /** @param {number} cell */
  function place(cell) {
    if (looking === null) session.request({ type: 'place', seat: view().turn, cell });
    else rewind(cell);
  }

  /**
   * A move that only lengthens the game leaves the screen where it is looking. Anything else, a
   * new game or a takeback, brings it back to the present.
   * @param {Message} message
   */
  function follow(message) {
    const { moves } = view();
    const now = `${session.state.round}:${moves.map((cell) => `${cell},`).join('')}`;
    const rewound = message.cause?.type === 'rewind' && !session.ask('rewind');
    if (!now.startsWith(line) || rewound) looking = null;
    if (now !== line) [hint, turning] = [undefined, []];
    if (rewound && line && now !== line) tellRewind(!line.startsWith(now));
    line = now;
    if (message.type === 'hint') hint = message.moves[0];
    if (message.type === 'review' && message.round === session.state.round) {
      const judged = /** @type {Judged[]} */ (message.analysis.moves);
      const same = `${judged.map(({ cell }) => cell)}` === `${moves}`;
      turning = same ? judged.map(({ before, after }) => before !== after) : [];
    }
  }

  /** @param {boolean} replaced A token went down in the same step. */
  function tellRewind(replaced) {
    // The players agreed to it; for anyone else, tokens would vanish without a word.
    (plays() ? announce : toast)(t('niya.rewound'));
    if (replaced) tellMove();
  }

  function tellMove() {
    const text = moveLabel(view(), view().moves.length - 1);
    if (looking === null) announce(text);
    else toast(t('niya.meanwhile', { move: text }));
    const winner = view().players[winningSide(session, view())];
    if (winner !== undefined && (session.holds(winner) || !plays())) celebrate();
    else playSound(view().ending ? 'stuck' : 'place');
  }

  /** @param {Message} message */
  function update(message) {
    follow(message);
    if (message.type === 'placed') tellMove();
    const live = looking === null;
    const { ending, players, moves } = view();
    const lacksPlayer = session.state.seats.length < 2;
    const mayTap = live ? seatToMove() !== null : plays() && !lacksPlayer;
    const shownHint = live ? hint : undefined;

    board.draw(view(), ply(), {
      usable: session.online && mayTap,
      hinted: shownHint ? [shownHint.cell] : [],
    });
    status.draw(session, view(), ply());
    setText(hintNote, shownHint ? hintText(view(), shownHint) : '');
    timeline.draw(view(), ply(), turning);
    opponents.hidden = !(lacksPlayer && session.seated && session.hasFreeSeat);
    timeline.element.hidden = players.includes(null) && !moves.length;
    playOn.hidden = live || !mayTap || session.hasAsked('rewind');
    newGame.hidden = !session.seated || !opponents.hidden;
    actions.hidden = playOn.hidden && newGame.hidden;
    setEnabled(newGame, !lacksPlayer && !session.hasAsked('again'));
    setClasses(newGame, { primary: ending !== null });
  }

  return {
    update,
    lookAt,
    seatToMove,
    unmount: timeline.stop,
    focus: () => (board.firstPlayable() ?? status.element).focus(),
    seatToHint: () => (looking === null ? seatToMove() : null),
    seatDetail: badges,
    describeAsk: (ask) => askText(view(), ask),
    seatActions: (seat) => handActions(session, seat),
    menuActions: () => resignActions(session),
  };
}
