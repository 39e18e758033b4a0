/** Roll-Em on the table: which board this device shows, and what its buttons do. */

import { announce } from '../../lib/announce.js';
import { celebrate } from '../../lib/celebrate.js';
import { button, fill, h, setEnabled, setText } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { playSound } from '../../lib/sound.js';
import { tabStore } from '../../lib/storage.js';
import { createEnding } from './ending.js';
import { createOwnBlock } from './own-block.js';
import { PINS, createDice, stillBlock } from './pieces.js';
import { createSmallBoards } from './small-boards.js';
import { witness } from './witness.js';
import { hintText, isActive, isFinished, moveText } from './words.js';
import { playPrompt, stuckText, waitingPrompt } from './words.js';

/** @import { GameView, Message, Stage } from '../../types.js' */
/** @import { Session } from '../../room/session.js' */
/** @import { Board, HintMove } from './types.js' */

/** @type {Board} What a seated device sees while it has no board to play. */
const FRESH = {
  seat: -1,
  pins: PINS,
  colors: 'rbgbrgrbgr',
  dice: null,
  rolls: 0,
  moves: [],
  status: 'waiting',
};

/**
 * @param {Stage} stage
 * @param {Session} session
 * @returns {GameView}
 */
export function mount(stage, session) {
  /** @type {{position: string, moves: HintMove[]} | undefined} */
  let hint;
  let board = FRESH;

  const prompt = h('p', { class: 'prompt', role: 'status', tabindex: -1 });
  const aside = h('p', 'detail');
  const hintNote = h('p', { class: 'hint-note', role: 'status' });
  const ending = createEnding(session, stage.banner, tryAgain);
  const block = createOwnBlock(
    (pins) => session.request({ type: 'pull', seat: board.seat, pins }),
    () => session.redraw(),
  );
  const dice = createDice();
  const sendRoll = () => session.request({ type: 'roll', seat: board.seat });
  const roll = button(t('rollem.roll'), sendRoll, 'button primary roll');
  // A child reaches for the dice themselves.
  dice.element.addEventListener('click', () => roll.click());
  const tray = h('div', 'tray', dice.element, roll);
  const own = h('div', 'own-board', h('div', 'block-space', block.element), tray);
  const sample = stillBlock(PINS);
  const smallBoards = createSmallBoards();
  fill(stage.board, h('div', 'messages', prompt, aside, hintNote, ending.element), own, sample);

  const boards = () => /** @type {Board[]} */ (session.state.view.boards);
  const ownBoards = () => boards().filter(({ seat }) => session.holds(seat));
  const hasBoardsToPlay = () => ownBoards().some((b) => isActive(b) || b.status === 'waiting');
  const positionOf = (/** @type {Board} */ { seat, rolls, status }) =>
    `${session.state.commitment}:${seat}:${rolls}:${status}`;

  /** The server opens a device's next board at once; the finished one stays until Try Again. */
  function boardToShow() {
    const active = ownBoards().find(isActive);
    const finished = ownBoards().filter(isFinished).at(-1);
    if (!active) return session.hasAsked('again') ? FRESH : (finished ?? FRESH);
    if (!finished || active.rolls > 0) return active;
    return tabStore.get('passedOn', '') === positionOf(finished) ? active : finished;
  }

  async function tryAgain() {
    const passedOn = positionOf(board);
    if (hasBoardsToPlay() || (await session.request({ type: 'again' }))) {
      tabStore.set('passedOn', passedOn);
      session.redraw();
    }
  }

  /** @param {Message} event */
  function onMove(event) {
    const mine = session.holds(event.seat);
    // Seven other people's every roll would drown out one's own game.
    const quiet = !mine && boards().length > 2 && hasBoardsToPlay() && !isFinished(event.board);
    if (!quiet) announce(moveText(session, event));
    if (mine || !session.seated) playSound(event.type === 'rolled' ? 'roll' : 'pull');
    if (mine && event.type === 'rolled') dice.tumble();
    if (mine && isFinished(event.board)) ending.begin(event);
    if (!session.seated && event.board.status === 'cleared') celebrate();
  }

  function promptText() {
    if (isActive(board)) return playPrompt(session, board, block.selection());
    return ending.isPausing() ? stuckText(board) : waitingPrompt(session, boards());
  }

  function asideText() {
    if (board.status === 'stuck') return ending.isPausing() ? '' : stuckText(board);
    const { seats, round, started } = session.state;
    return session.seated && seats.length === 1 && round === 1 && !started ? t('rollem.alone') : '';
  }

  function nextControl() {
    if (!session.seated) return prompt;
    if (!ending.tryAgain.hidden) return ending.tryAgain;
    return block.firstPlayable() ?? roll;
  }

  /** @param {Message} message */
  function update(message) {
    const { seated, online, state } = session;
    witness(session);
    if (message.board) onMove(message);
    board = boardToShow();
    if (message.type === 'hint') hint = { position: positionOf(board), moves: message.moves };
    if (hint?.position !== positionOf(board)) hint = undefined;

    own.hidden = !seated;
    sample.hidden = state.seats.length > 0;
    block.draw(board, online, hint?.moves[0].pins ?? []);
    dice.draw(board.dice);
    setEnabled(roll, online && board.status === 'roll');
    const mayAsk = seated && !hasBoardsToPlay() && !session.hasAsked('again');
    ending.draw(isFinished(board) ? board : undefined, mayAsk && board === FRESH);
    setText(prompt, promptText());
    setText(aside, asideText());
    setText(hintNote, hint ? hintText(hint.moves) : '');
    smallBoards.draw(boards(), message);

    // A keyboard follows the game from the dice to the pins and back.
    const spent = own.querySelector(':focus-visible[aria-disabled="true"]');
    if (spent && online) nextControl().focus();
  }

  return {
    update,
    unmount: ending.stop,
    focus: () => nextControl().focus(),
    seatToMove: () => ownBoards().find(isActive)?.seat ?? null,
    seatToHint: () => (board.status === 'pull' ? board.seat : null),
    seatDetail: smallBoards.elementOf,
  };
}
