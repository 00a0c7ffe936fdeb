// What the browser keeps for the pages. One that blocks cookies keeps nothing, so a value then lasts as long as the page.

/** @param {"localStorage" | "sessionStorage"} name */
function storage(name) {
  /** @type {Map<string, string | null>} */
  const unstored = new Map();
  return {
    /** @param {string} key */
    get(key) {
      try {
        return unstored.has(key) ? unstored.get(key) : window[name].getItem(key);
      } catch {
        return null;
      }
    },
    /**
     * Returns whether the browser has stored it.
     * @param {string} key
     * @param {string | null} value null removes it
     */
    set(key, value) {
      try {
        if (value === null) window[name].removeItem(key);
        else window[name].setItem(key, value);
        unstored.delete(key);
      } catch {
        unstored.set(key, value);
      }
      return !unstored.has(key);
    },
  };
}

export const inBrowser = storage("localStorage");
export const inTab = storage("sessionStorage");
