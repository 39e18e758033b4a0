/** Whatever needs an answer from this device, or explains why it waits. */

import { labelledOptions, optionLabel } from '../games/registry.js';
import { button, h, keyedList } from '../lib/dom.js';
import { t } from '../lib/i18n.js';

/** @import { Ask, GameView, Message } from '../types.js' */
/** @import { Session } from './session.js' */
/** @typedef {{text: string, choices: [label: string, request: Message][]}} Notice */

const REFUSALS = ['decline', 'deny'];

/**
 * @param {Session} session
 * @param {GameView} game
 */
export function createNotices(session, game) {
  const element = h('div', { class: 'notices', 'aria-live': 'polite' });
  const draw = keyedList(element, JSON.stringify, (/** @type {Notice} */ { text, choices }) => {
    const buttons = choices.map(([label, request], index) => {
      const suggested = index === 0 && !REFUSALS.includes(request.type);
      return button(label, () => session.request(request), suggested ? 'button primary' : 'button');
    });
    return { element: h('div', 'notice', h('p', {}, text), h('div', 'row', ...buttons)) };
  });
  const update = () =>
    draw([
      ...awayNotices(session),
      ...standInNotices(session),
      ...claimNotices(session),
      ...session.state.asks.flatMap((ask) =>
        askNotices(session, ask, describeAsk(session, ask) ?? game.describeAsk?.(ask)),
      ),
      ...holdUpNotices(session),
    ]);
  return { element, update };
}

/**
 * @param {Session} session
 * @returns {Notice[]}
 */
function awayNotices(session) {
  const away = session.state.seats.some(
    (seat) => session.holds(seat.seat) && (seat.away || seat.stand_in),
  );
  return away
    ? [{ text: t('away.notice'), choices: [[t('away.resume'), { type: 'resume' }]] }]
    : [];
}

/**
 * @param {Session} session
 * @returns {Notice[]}
 */
function standInNotices(session) {
  const { over, winners } = session.state;
  const unpaid = over ? winners.filter((seat) => session.seat(seat)?.stood_in) : [];
  if (!unpaid.length) return [];
  return [{ text: t('result.stoodIn', { names: session.namesOf(unpaid) }), choices: [] }];
}

/**
 * @param {Session} session
 * @returns {Notice[]}
 */
function claimNotices(session) {
  return (session.state.claims ?? []).flatMap(({ seat, granted_in }) => {
    const name = session.nameOf(seat);
    const deny = { type: 'deny', seat };
    /** @type {Notice[]} */
    const notices = [];
    if (seat === session.claimed) {
      const waiting = session.seated ? 'claim.seated' : 'claim.waiting';
      const text = t(granted_in === null ? waiting : 'claim.soon', { name });
      notices.push({ text, choices: [[t('cancel'), deny]] });
    } else if (session.seated) {
      notices.push({
        text: t('claim.asked', { name }),
        choices: [
          [t('accept'), { type: 'approve', seat }],
          [t('decline'), deny],
        ],
      });
    }
    return notices;
  });
}

/**
 * @param {Session} session
 * @param {Ask} ask
 * @param {string} [what] Without words for it, the game's own button answers the request.
 * @returns {Notice[]}
 */
function askNotices(session, ask, what) {
  if (!what) return [];
  const { seats, waiting, ...request } = ask;
  const decline = { type: 'decline', ask: ask.type };
  if (session.hasAsked(ask.type)) {
    /** @type {Notice['choices']} */
    const choices = [[t('cancel'), decline]];
    if (waiting.length) {
      return [{ text: t('ask.waiting', { what, names: session.namesOf(waiting) }), choices }];
    }
    // The other voters have gone, and only a vote completes a removal.
    return [{ text: t('ask.alone', { what }), choices: [[t('ask.proceed'), request], ...choices] }];
  }
  if (!waiting.some((seat) => session.holds(seat))) return [];
  const text = t('ask.from', { what, names: session.namesOf(seats), count: seats.length });
  return [
    {
      text,
      choices: [
        [t('accept'), request],
        [t('decline'), decline],
      ],
    },
  ];
}

/**
 * @param {Session} session
 * @param {Ask} ask
 */
function describeAsk(session, ask) {
  if (ask.type === 'remove') return t('ask.remove', { name: session.nameOf(ask.seat) });
  if (ask.type !== 'change') return undefined;
  const wanted = ask.game ?? session.state.game;
  const game = t(`${wanted}.name`);
  // Only what is news: an option as it stands now, or another game's default, goes without saying.
  const usual = (/** @type {string} */ name) =>
    session.state.options[name] ?? Object.fromEntries(labelledOptions(wanted))[name]?.[0];
  const options = Object.entries(ask.options ?? {})
    .filter(([name, value]) => value !== usual(name))
    .map(([name, value]) => optionLabel(wanted, name, value));
  return t('ask.change', { game: options.length ? `${game} (${options.join(', ')})` : game });
}

/**
 * @param {Session} session
 * @returns {Notice[]}
 */
function holdUpNotices(session) {
  if (!session.seated) return [];
  return session.state.seats
    .filter(({ seat, skippable }) => skippable && !session.holds(seat))
    .map(({ seat, name }) => ({
      text: t('holdUp.notice', { name }),
      choices: [
        [t('holdUp.skip', { name }), { type: 'skip', seat }],
        [t('holdUp.standIn'), { type: 'stand_in', seat }],
      ],
    }));
}
