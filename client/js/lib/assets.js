/**
 * The address of one of the page's own files, under which it is cached for good. Once bundled, this
 * module lies directly in `js/`.
 * @param {string} path Under `client/`.
 */
export const assetUrl = (path) => new URL(`../${path}`, import.meta.url).href;
