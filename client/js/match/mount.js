/** The match on the table: a line that says how it stands and, at its end, the finale. */

import { announce } from '../lib/announce.js';
import { celebrate } from '../lib/celebrate.js';
import { fill, h, setClasses, setText } from '../lib/dom.js';
import { shieldArea } from '../lib/double-tap.js';
import { t } from '../lib/i18n.js';
import { dismissEnding, followEnding, presentEnding } from './ending.js';
import { followOwnBest } from './own-best.js';
import { matchLine, progressTrack } from './standings.js';

/** @import { GameView, Message } from '../types.js' */
/** @import { Session } from '../room/session.js' */
/** @import { Ending } from './ending.js' */
/** @import { Line } from './standings.js' */

/**
 * @param {HTMLElement} place
 * @param {Session} session
 * @param {GameView} game
 * @returns {(message: Message) => void}
 */
export function mountMatch(place, session, game) {
  const line = createLine();
  const finale = createFinalePlace(session, game);
  fill(place, line.element, finale.element);
  return (message) => {
    line.draw(followOwnBest(session) ?? matchLine(session));
    const ending = followEnding(session, message);
    finale.draw(game.isLookingBack?.() ? undefined : ending);
  };
}

function createLine() {
  const track = h('span');
  const words = h('span', { 'aria-live': 'polite' });
  const element = h('p', 'match-line', track, words);
  return {
    element,
    /** @param {Line | undefined} line */
    draw(line) {
      setText(words, line?.text ?? '');
      fill(track, line?.progress && progressTrack(...line.progress));
      setClasses(element, { blank: !line, urgent: line?.urgent });
    },
  };
}

/**
 * The finale takes the cards' place. While nothing is being played it also reaches over the board,
 * as far as the game's own words, so that the alert and the way to play again stay where they are.
 * @param {Session} session
 * @param {GameView} game
 */
function createFinalePlace(session, game) {
  const element = h('div', { class: 'finale-place', hidden: true });
  /** @type {Ending | undefined} */
  let shown;
  /** @type {{update: () => void} | undefined} */
  let finale;

  function fit() {
    const far = element.closest('.far');
    if (!(far instanceof HTMLElement)) return;
    const words = shown?.live ? game.words?.getBoundingClientRect() : undefined;
    const reach = words?.height ? words.top - far.getBoundingClientRect().bottom : 0;
    far.style.setProperty('--reach', `${Math.max(0, reach)}px`);
  }
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(element);

  function close() {
    dismissEnding(session);
    session.redraw();
  }

  return {
    element,
    /** @param {Ending | undefined} ending */
    draw(ending) {
      const changed = ending?.story !== shown?.story || ending?.live !== shown?.live;
      const before = element.getBoundingClientRect();
      shown = ending;
      if (changed) {
        const made = ending?.createFinale(session, ending.story, { live: ending.live, close });
        finale = made;
        fill(element, made?.element);
        element.hidden = !ending;
        element.closest('.table')?.classList.toggle('crowning', Boolean(ending));
        fit();
        // A finger may be on its way to whatever was here a moment ago.
        shieldArea(ending ? element.getBoundingClientRect() : before);
      }
      finale?.update();
      if (ending && presentEnding(session)) {
        announce(t('match.champion', { name: ending.story.players[0].name }));
        celebrate();
      }
    },
  };
}
