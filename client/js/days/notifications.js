/** This browser's push subscription: asking for it, keeping the room supplied, and ending it. */

import { callApi } from '../lib/api.js';
import { language } from '../lib/i18n.js';
import { deviceStore } from '../lib/storage.js';
import { isDays, notifiedChoice, notifiedKey, wasNotified } from './room.js';

/** @import { Message } from '../types.js' */
/** @import { Session } from '../room/session.js' */

const REFUSALS = /** @type {const} */ ([
  'push_off',
  'endpoint_not_allowed',
  'too_many_subscriptions',
]);

/**
 * `off` and `failed` can be changed by a tap. The values after them say why nothing can be sent.
 * @typedef {'checking' | 'on' | 'off' | 'failed' | 'insecure' | 'install' | 'unsupported'
 *   | 'denied' | typeof REFUSALS[number]} Status
 */

/** @type {Status} */
export let status = 'checking';
/** The server's public key, once it is known. */
let serverKey = '';
/** What the room was last told under. Any change in it tells the room again. */
let circumstances = '';
/** Changes run one after another, so that the last one wins. */
let queue = Promise.resolve();

/** Safari on an iPhone or iPad has `standalone`, which is true in a Home Screen app. */
const isIosTab = () => /** @type {{standalone?: boolean}} */ (navigator).standalone === false;

/** @returns {Status | undefined} */
function browserObstacle() {
  if (!isSecureContext) return 'insecure';
  if (!('Notification' in window && 'PushManager' in window && 'serviceWorker' in navigator)) {
    return isIosTab() || /iPhone|iPad/.test(navigator.userAgent) ? iosObstacle() : 'unsupported';
  }
  return Notification.permission === 'denied' ? 'denied' : undefined;
}

/** An installed app that still lacks push is on an iOS before 16.4. */
const iosObstacle = () =>
  matchMedia('(display-mode: standalone)').matches ? 'unsupported' : 'install';

/** @param {Message} error */
const failure = (error) => REFUSALS.find((code) => code === error.code) ?? 'failed';

/** @returns {Promise<Status | undefined>} */
async function serverObstacle() {
  if (serverKey) return undefined;
  const answer = await callApi('push');
  serverKey = answer.key ?? '';
  return serverKey ? undefined : failure(answer);
}

async function subscribe() {
  const text = atob(serverKey.replace(/-/g, '+').replace(/_/g, '/'));
  const applicationServerKey = Uint8Array.from(text, (character) => character.charCodeAt(0));
  await navigator.serviceWorker.register(new URL('./sw.js', document.baseURI));
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  if (old) {
    // A server that was set up afresh has another key, and cannot use the old subscription.
    const oldKey = new Uint8Array(old.options.applicationServerKey ?? []);
    if (`${oldKey}` === `${applicationServerKey}`) return old;
    await old.unsubscribe();
  }
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/**
 * @param {Session} session
 * @returns {Promise<Status>}
 */
async function supply(session) {
  // Some browsers have the interface, but no service behind it.
  const subscription = await subscribe().catch(() => null);
  if (!subscription) return 'failed';
  const answer = await session.attempt({ type: 'notify', subscription, language });
  if (answer.type === 'error') return failure(answer);
  deviceStore.set(notifiedKey(session), 'on');
  return 'on';
}

/**
 * @param {Session} session
 * @param {'' | 'off'} choice With `off`, only a tap starts them again.
 */
async function withdraw(session, choice) {
  if (await session.request({ type: 'notify', subscription: null })) {
    deviceStore.set(notifiedKey(session), choice);
  }
}

/**
 * @param {Session} session
 * @returns {Promise<Status>}
 */
async function reconcile(session) {
  if (!isDays(session) && wasNotified(session)) await withdraw(session, '');
  const obstacle = (await serverObstacle()) ?? browserObstacle();
  if (obstacle) return obstacle;
  const declined = notifiedChoice(session) === 'off';
  const wanted = isDays(session) && !declined && Notification.permission === 'granted';
  return wanted ? supply(session) : 'off';
}

/**
 * @param {Session} session
 * @param {() => unknown} [first]
 */
function refresh(session, first) {
  queue = queue.then(async () => {
    await first?.();
    status = await reconcile(session);
    // The server holds a notification back while a socket is open, as a forgotten tab's would be.
    session.restWhenHidden(status === 'on');
    session.redraw();
  });
  return queue;
}

/**
 * Sends the subscription again at each start, since a browser may replace it without a word.
 * @param {Session} session
 */
export function keepSupplied(session) {
  const now = session.online ? `${isDays(session)} ${language} ${session.seats}` : '';
  if (now && now !== circumstances) refresh(session);
  circumstances = now;
}

/**
 * Call it straight from a tap: no browser asks for permission otherwise.
 * @param {Session} session
 */
export function turnOn(session) {
  const mayAsk = status !== 'push_off' && !browserObstacle();
  const asking = mayAsk && Notification.requestPermission();
  if (!wasNotified(session)) deviceStore.set(notifiedKey(session), '');
  status = 'checking';
  session.redraw();
  // A question that nobody answers must not hold up the queue.
  refresh(session);
  return Promise.resolve(asking).then(() => refresh(session));
}

/** @param {Session} session */
export const turnOff = (session) => refresh(session, () => withdraw(session, 'off'));

/**
 * The person is here, so the room's notification has done its work.
 * @param {string} url
 */
export async function clearShown(url) {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  const shown = (await registration?.getNotifications?.({ tag: url })) ?? [];
  for (const notification of shown) notification.close();
}
