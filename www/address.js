// The address bar, and Back and Forward.

import { itemsOf, write } from "./storage.js";

/** @import { Address } from "./pkg/dead_reckoning.js" */

/** Safari throws after 100 changes in 30 s. */
const MAX_CHANGES = 80;
const PERIOD_MS = 30_000;

/** @returns {Address} */
const currentAddress = () => ({ fragment: location.hash, step: history.state?.step });

/** WebKit forgets `history.state` when a delayed change meets a reload, so such a change notes both addresses. */
export function firstAddress() {
  return (!history.state && notedAddress()) || currentAddress();
}

/** @returns {Address | undefined} The noted address that is in the address bar, unless the note is damaged. */
function notedAddress() {
  try {
    /** @type {Address[]} */
    const noted = JSON.parse(new Map(itemsOf("sessionStorage")).get("addresses") ?? "[]");
    const step = noted.find(({ fragment }) => fragment === location.hash)?.step;
    return step === undefined ? undefined : { fragment: location.hash, step: step >>> 0 };
  } catch {
    return undefined;
  }
}

/** @param {import("./app.js").App} app */
export function wireAddress({ send, effects }) {
  /** @type {number[]} */
  let changeTimes = [];
  let timer = 0;
  let addsEntry = false;

  effects.setAddress = function change(effect) {
    clearTimeout(timer);
    addsEntry ||= effect.isNewEntry;
    changeTimes = changeTimes.filter((time) => performance.now() - time < PERIOD_MS);
    const sinceLast = performance.now() - (changeTimes.at(-1) ?? 0);
    // Past half of the budget, the rest is spread over the period.
    const wait = changeTimes.length < MAX_CHANGES / 2 ? 0 : (2 * PERIOD_MS) / MAX_CHANGES - sinceLast;
    if (wait > 0) {
      write("sessionStorage", "addresses", JSON.stringify([currentAddress(), effect.address]));
      timer = setTimeout(change, wait, effect);
      return;
    }
    changeTimes.push(performance.now());
    history[addsEntry ? "pushState" : "replaceState"]({ step: effect.address.step }, "", effect.address.fragment);
    addsEntry = false;
  };
  addEventListener("popstate", () => {
    clearTimeout(timer);
    addsEntry = false;
    send({ navigate: currentAddress() });
  });
}
