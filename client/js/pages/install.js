/** The page that an iPhone adds to its Home Screen. */

import { loadFeature } from '../lib/on-demand.js';

/** @type {import('../types.js').Page} */
export async function start(app, basics) {
  const [install] = await Promise.all([loadFeature('days', import('../days/install.js')), basics]);
  await install.start(app);
}
