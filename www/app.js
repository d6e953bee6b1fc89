// One running app: sends it events, shows its views and performs its effects.

import { exportEffects } from "./export.js";
import { WebApp } from "./pkg/dead_reckoning.js";
import { Workers } from "./workers.js";

/** @import { Event as AppEvent, Effect, View } from "./pkg/dead_reckoning.js" */
/** @typedef {(event: AppEvent) => void} Send */
/** @typedef {{[Type in Effect["type"]]?: (effect: Extract<Effect, {type: Type}>) => void}} Effects */

const dark = matchMedia("(prefers-color-scheme: dark)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class App {
  wasm = new WebApp(Math.random() * 2 ** 32);
  /** @type {((view: View) => void)[]} Each is called when the view changes. */
  renderers = [];
  /** @type {(() => void)[]} Each is called after every event. */
  painters = [];
  /** @type {AppEvent[]} */
  #queue = [];
  /** @type {Map<string, number>} */
  #timers = new Map();

  /** @type {Send} */
  send = (event) => {
    // Showing a view can fire events, as when it hides what has the focus. They wait their turn.
    if (this.#queue.push(event) > 1) return;
    try {
      for (const next of this.#queue) this.#handle(next);
    } finally {
      this.#queue = [];
    }
  };

  /** @type {Effects} One with no handler is left undone: so a figure has no storage and no address. */
  effects = {
    ...new Workers(this.send).effects,
    ...exportEffects(this.send),
    setTimer: ({ name, ms, event }) => {
      clearTimeout(this.#timers.get(name));
      this.#timers.set(name, setTimeout(this.send, ms, event));
    },
    clearTimer: ({ name }) => clearTimeout(this.#timers.get(name)),
  };

  /**
   * Call it once the renderers and the effects are in place.
   * @param {Extract<AppEvent, {start: unknown}>["start"]} start
   */
  start(start) {
    this.followPreferences();
    this.send({ start });
  }

  followPreferences() {
    const tell = () => this.send({ preferences: { isDark: dark.matches, reducesMotion: calm.matches } });
    for (const query of [dark, calm]) query.addEventListener("change", tell);
    tell();
  }

  /** @param {AppEvent} event */
  #handle(event) {
    const { view, effects } = this.wasm.update(event, performance.timeOrigin + performance.now());
    if (view) for (const render of this.renderers) render(view);
    for (const effect of effects) /** @type {Function | undefined} */ (this.effects[effect.type])?.(effect);
    for (const paint of this.painters) paint();
  }
}
