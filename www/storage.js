// The window's storage and the browser's.

/** @typedef {"sessionStorage" | "localStorage"} StoreName */

const PREFIX = "dead-reckoning.";
/** Work is saved after a pause of this length, or after the longest wait if there is no pause. */
const PAUSE_MS = 300;
const LONGEST_WAIT_MS = 3000;

/**
 * @param {StoreName} store
 * @returns {[string, string][]}
 */
export function itemsOf(store) {
  try {
    const items = Object.entries(window[store]).filter(([key]) => key.startsWith(PREFIX));
    return items.map(([key, text]) => [key.slice(PREFIX.length), text]);
  } catch {
    // A browser may refuse storage altogether. Saving says so.
    return [];
  }
}

/**
 * Returns whether the browser took it.
 * @param {StoreName} store
 * @param {string} key
 * @param {string} text
 */
export function write(store, key, text) {
  try {
    window[store].setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * The old items go first, to make room. If the new ones are refused all the same, the old ones are put back.
 * @param {StoreName} store
 * @param {string[]} oldKeys
 * @param {[string, string][]} newItems
 */
function replace(store, oldKeys, newItems) {
  const oldItems = itemsOf(store).filter(([key]) => oldKeys.includes(key));
  for (const [key] of oldItems) window[store].removeItem(PREFIX + key);
  const isKept = newItems.every(([key, text]) => write(store, key, text));
  if (!isKept) {
    for (const [key, text] of oldItems) write(store, key, text);
  }
  return isKept;
}

/** @param {import("./app.js").App} app */
export function wireStorage({ send, effects }) {
  let timer = 0;
  let deadline = 0;
  const save = () => {
    deadline = 0;
    send({ save: { local: itemsOf("localStorage") } });
  };
  effects.saveSoon = () => {
    deadline ||= performance.now() + LONGEST_WAIT_MS;
    clearTimeout(timer);
    timer = setTimeout(save, Math.min(PAUSE_MS, deadline - performance.now()));
  };
  effects.store = ({ part, removes, writes }) => {
    const isKeptForWindow = replace("sessionStorage", removes, writes);
    const isKeptForBrowser = replace("localStorage", removes, writes);
    send({ stored: { part, isKept: isKeptForWindow && isKeptForBrowser } });
  };
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
