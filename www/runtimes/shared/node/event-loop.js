// Node's event loop, for one run. Timers fire in their order, but without the wait.

import { UNWIND } from "../errors.js";

/** @import { Io } from "../runtime.js" */
/** @typedef {(...values: any[]) => unknown} Callback */
/**
 * @typedef {object} InputSource
 * @property {() => boolean} isWanted whether the program waits for input
 * @property {() => boolean} isReady
 * @property {() => void} deliver
 */

/** How long to wait for a browser that does not tell of rejected promises. */
const REJECTION_WAIT_MS = 50;
const LAST_REJECTION = Symbol("all earlier rejections have been told of");

const { setTimeout, clearTimeout, queueMicrotask, MessageChannel } = globalThis;

/** @type {EventLoop | undefined} */
let running;
/** @type {(() => void) | undefined} */
let onLastRejection;

addEventListener("error", (event) => {
  if (!running) return;
  event.preventDefault();
  running.fail(event.error);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason === LAST_REJECTION) onLastRejection?.();
  else running?.fail(event.reason);
});

const channel = new MessageChannel();

/** Lets every waiting promise go on. A timer would take 4 ms. */
function nextTask() {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  });
}

/** The browser tells of unhandled rejections later, but in order. So this adds one, and waits for it. */
function earlierRejections() {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, REJECTION_WAIT_MS);
    onLastRejection = () => resolve(clearTimeout(timer));
    Promise.reject(LAST_REJECTION);
  });
}

class Timer {
  dueAt = 0;
  keepsAlive = true;

  /**
   * @param {() => void} call
   * @param {number} delay
   * @param {boolean} repeats
   */
  constructor(call, delay, repeats) {
    this.call = call;
    this.delay = delay;
    this.repeats = repeats;
  }

  ref() {
    this.keepsAlive = true;
    return this;
  }

  unref() {
    this.keepsAlive = false;
    return this;
  }
}

export class EventLoop {
  hasExited = false;
  /** @type {InputSource | undefined} */
  input;
  #io;
  #onError;
  /** @type {(() => void)[]} */
  #ticks = [];
  /** @type {Set<Timer>} */
  #timers = new Set();
  #now = 0;
  #wasLastInput = false;

  /**
   * @param {Io} io
   * @param {boolean} usesPromises if not, the loop never yields to the browser, which is much quicker
   * @param {(error: unknown) => void} onError
   */
  constructor(io, usesPromises, onError) {
    this.#io = io;
    this.usesPromises = usesPromises;
    this.#onError = onError;
  }

  get isOver() {
    return this.hasExited || this.#io.isOver;
  }

  /**
   * Runs `first`, and then all that it sets going.
   * @param {() => unknown} first
   */
  async run(first) {
    running = this;
    /** @type {(() => unknown) | undefined} */
    let task = first;
    while (task) {
      this.call(task);
      if (this.usesPromises && !this.isOver) await nextTask();
      task = this.isOver ? undefined : this.#nextTask();
    }
    if (this.usesPromises) await earlierRejections();
    // No input will come before an answer does, so this read ends the run.
    if (!this.isOver && this.input?.isWanted()) this.call(this.input.deliver);
    running = undefined;
  }

  /** @param {() => unknown} task */
  call(task) {
    try {
      task();
      this.#runTicks();
    } catch (error) {
      this.fail(error);
    }
  }

  /** @param {unknown} error */
  fail(error) {
    if (error !== UNWIND && !this.isOver) this.#onError(error);
  }

  /** @type {(callback: Callback, ...values: unknown[]) => void} */
  nextTick = (callback, ...values) => {
    // A tick that a promise asks for has no task after which to run.
    if (this.#ticks.length === 0 && this.usesPromises) queueMicrotask(() => this.call(() => {}));
    this.#ticks.push(() => callback(...values));
  };

  /** Node's functions for timers. */
  timers() {
    const clear = (/** @type {Timer} */ timer) => void this.#timers.delete(timer);
    /** @type {(repeats: boolean) => Callback} */
    const setter =
      (repeats) =>
      (callback, delay, ...values) =>
        this.#start(new Timer(() => callback(...values), Math.max(1, Number(delay) || 1), repeats));
    /** @type {Callback} */
    const setImmediate = (callback, ...values) => this.#start(new Timer(() => callback(...values), 0, false));
    return {
      setTimeout: setter(false),
      setInterval: setter(true),
      setImmediate,
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    };
  }

  #runTicks() {
    while (this.#ticks.length > 0 && !this.isOver) {
      this.#ticks.shift()?.();
      if (this.#io.isLate()) this.#io.timeOut();
    }
  }

  /** @param {Timer} timer */
  #start(timer) {
    timer.dueAt = this.#now + timer.delay;
    this.#timers.add(timer);
    return timer;
  }

  /** Input that is ready comes before any timer, and takes turns with what `setImmediate` has set. */
  #nextTask() {
    if (this.#io.isLate()) return () => this.#io.timeOut();
    /** @type {Timer | undefined} */
    let first;
    for (const timer of this.#timers) {
      if (timer.keepsAlive && (!first || timer.dueAt < first.dueAt)) first = timer;
    }
    const isImmediateDue = first?.delay === 0 && this.#wasLastInput;
    this.#wasLastInput = !isImmediateDue && Boolean(this.input?.isWanted() && this.input.isReady());
    if (this.#wasLastInput) return this.input?.deliver;
    if (!first) return undefined;
    this.#timers.delete(first);
    this.#now = first.dueAt;
    if (first.repeats) this.#start(first);
    return first.call;
  }
}
