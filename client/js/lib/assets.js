/** The page's own files, beyond the scripts that the bundler joins. */

/** @param {string} path Under `client/`. */
export const assetUrl = (path) => new URL(path, document.baseURI).href;
