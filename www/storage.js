// The window's storage and the browser's.

const PREFIX = "dead-reckoning.";
const PAUSE_MS = 300;
const LONGEST_WAIT_MS = 3000;

/**
 * @param {"sessionStorage" | "localStorage"} store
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
 * @param {"sessionStorage" | "localStorage"} store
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

/** @param {import("./app.js").App} app */
export function wireStorage({ send, effects }) {
  let [timer, deadline] = [0, 0];
  const save = () => {
    deadline = 0;
    send({ save: { local: itemsOf("localStorage") } });
  };
  effects.saveSoon = () => {
    deadline ||= performance.now() + LONGEST_WAIT_MS;
    clearTimeout(timer);
    timer = setTimeout(save, Math.min(PAUSE_MS, deadline - performance.now()));
  };
  effects.store = ({ key, text }) => {
    const isKept = [write("sessionStorage", key, text), write("localStorage", key, text)].every(Boolean);
    send({ stored: { key, isKept } });
  };
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
