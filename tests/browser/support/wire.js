/**
 * Stands between a page and its server from the next load on. `sent` lists the page's requests,
 * `edit` may change what it is told, and `freeze()` makes the present socket die without a word.
 * `hold()` keeps the next request back, and gives a function that lets it go on, edited if need be.
 */
export async function tapWire(page, edit = (message) => message) {
  let current;
  let intercept;
  const wire = { sent: [], refuse: false, freeze: () => (current.frozen = true) };
  wire.hold = () => {
    const held = new Promise((resolve) => (intercept = resolve));
    return async (editRequest = (request) => request) => {
      const { text, far } = await held;
      far.send(JSON.stringify(editRequest(JSON.parse(text))));
    };
  };
  await page.routeWebSocket(/\/ws$/, (near) => {
    if (wire.refuse) return near.close();
    const link = (current = { frozen: false });
    const far = near.connectToServer();
    near.onMessage((text) => {
      wire.sent.push(JSON.parse(text));
      if (intercept && JSON.parse(text).type !== 'ping') {
        intercept({ text, far });
        intercept = undefined;
      } else if (!link.frozen) far.send(text);
    });
    far.onMessage((text) => link.frozen || near.send(JSON.stringify(edit(JSON.parse(text)))));
  });
  return wire;
}

/** Tells the page that its tab has been hidden or shown. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
