// How far the reader has scrolled in a lesson. The browser cannot restore that itself, since the text is loaded late.

import { itemsOf, write } from "../storage.js";

/** @param {string} address */
const keyOf = (address) => `place${address}`;

/** @param {string} address that of a lesson, or of one of its parts */
export function keepPlace(address) {
  write("sessionStorage", keyOf(address), String(scrollY));
  if (!history.state?.isVisited) history.replaceState({ isVisited: true }, "");
}

/**
 * The place that was kept, if the reader has come back by a reload, Back or Forward. A link that is followed
 * makes a new entry in the history, and gets none.
 * @param {string} address
 */
export function placeToRestore(address) {
  const kept = new Map(itemsOf("sessionStorage")).get(keyOf(address));
  return history.state?.isVisited && kept ? Number(kept) : undefined;
}
