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

    /**
     * Copies each key that ends in `from` to one that ends in `to`, unless that has a value.
     * @param {string} from
     * @param {string} to
     */
    carryOver(from, to) {
      const renamed = (/** @type {string} */ key) => key.slice(0, -from.length) + to;
      for (const [key, value] of [...unsaved]) {
        if (key.endsWith(from) && !unsaved.has(renamed(key))) unsaved.set(renamed(key), value);
      }
      try {
        for (const [key, text] of Object.entries(area())) {
          if (!key.startsWith(PREFIX) || !key.endsWith(from)) continue;
          if (!area().getItem(renamed(key)))
            this.set(renamed(key).slice(PREFIX.length), JSON.parse(text));
        }
      } catch {
        // A browser that refuses storage has only the unsaved values.
      }
    },
  };
}

export const deviceStore = store(() => localStorage);
export const tabStore = store(() => sessionStorage);
