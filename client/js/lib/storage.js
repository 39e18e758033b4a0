/** What this browser remembers. Where it refuses storage, values last as long as the page. */

export const PREFIX = 'rollem.';

/** @param {() => Storage} area */
function store(area) {
  /** @type {Map<string, unknown>} */
  const unsaved = new Map();
  return {
    /**
     * @template Value
     * @param {string} key
     * @param {Value} fallback Also stands in for a stored value of another type.
     * @returns {Value}
     */
    get(key, fallback) {
      try {
        const value = unsaved.get(key) ?? JSON.parse(area().getItem(PREFIX + key) ?? 'null');
        return value?.constructor === Object(fallback).constructor ? value : fallback;
      } catch {
        return fallback;
      }
    },

    /**
     * @param {string} key
     * @param {unknown} value
     */
    set(key, value) {
      try {
        area().setItem(PREFIX + key, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const deviceStore = store(() => localStorage);
export const tabStore = store(() => sessionStorage);
