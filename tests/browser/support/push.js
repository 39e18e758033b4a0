// A browser's side of Web Push without its maker's service: the permission is granted or refused
// by a stand-in, and `subscribe()` gives a subscription of the mock service.

export const IPHONE = {
  userAgent:
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1',
};

/** `answer` is what the person says when asked. */
export function standInForPush(page, subscription, answer = 'granted') {
  function install([subscription, answer]) {
    if (!window.Notification || !window.PushManager) return;
    const get = () => localStorage.permission ?? 'default';
    Object.defineProperty(Notification, 'permission', { get });
    Notification.requestPermission = async () => {
      // The test's own scripts count as activity, so only the event itself shows a tap.
      if (window.event?.type !== 'click') throw new Error('permission asked for without a tap');
      return (localStorage.permission = answer);
    };
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      localStorage.serverKey = `${applicationServerKey}`;
      return subscription;
    };
  }
  return page.context().addInitScript(install, [subscription, answer]);
}

/** Safari's tabs have no notifications, and its Home Screen apps say that they are. */
export function actAsIos(page, standalone) {
  return page.context().addInitScript((standalone) => {
    navigator.standalone = standalone;
    if (!standalone) delete window.Notification;
  }, standalone);
}
