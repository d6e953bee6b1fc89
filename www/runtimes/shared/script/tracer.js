// Follows the calls of a script that steps.js has added to, and hands each line's frames to the recorder.

import { UNWIND } from "../errors.js";
import { MAX_FRAMES } from "../values.js";
import { describeValue } from "./describe.js";

/** @import { Frame, Io, Recorder } from "../runtime.js" */
/** @typedef {() => Record<string, unknown>} Reader */
/**
 * @typedef {object} Call
 * @property {string} name
 * @property {number} depth how many callers it has
 * @property {Call} [caller]
 * @property {Call} [home] the call in which its function was made, whose variables it sees
 * @property {number} [line]
 * @property {Reader} read
 * @property {boolean} [isEnteringLoop] whether its last step began a loop, which has made no turn yet
 * @property {boolean} [hasReturned]
 */

export class Tracer {
  /** @type {Call} */
  top = { name: "", depth: 0, read: () => ({}) };
  #current = this.top;
  /** @type {Call | undefined} Where the last step was. */
  #stepped;
  /** @type {unknown} */
  #lastError;
  #io;
  #recorder;
  #host;

  /**
   * @param {Io} io
   * @param {Recorder} recorder
   * @param {{addedGlobals: () => Record<string, unknown>, isPlumbing: (value: unknown) => boolean}} host
   */
  constructor(io, recorder, host) {
    this.#io = io;
    this.#recorder = recorder;
    this.#host = host;
  }

  /**
   * @param {string} name
   * @param {Call} home
   */
  enter(name, home) {
    // An async function may outlive its caller.
    while (this.#current.hasReturned) this.#current = this.#current.caller ?? this.top;
    const caller = this.#current;
    this.#current = { name, depth: caller.depth + 1, caller, home, read: () => ({}) };
    return this.#current;
  }

  /** @param {Call} call */
  leave(call) {
    call.hasReturned = true;
    this.#current = call.caller ?? this.top;
  }

  /**
   * Before a statement. Those that follow each other on one line are one step.
   * @type {(call: Call, line: number, read: Reader) => void}
   */
  line(call, line, read) {
    if (this.#stepped === call && call.line === line) call.read = read;
    else this.turn(call, line, read);
    call.isEnteringLoop = false;
  }

  /** @type {Tracer["line"]} */
  loop(call, line, read) {
    this.line(call, line, read);
    call.isEnteringLoop = true;
  }

  /** @type {Tracer["line"]} */
  nextItem(call, line, read) {
    if (!call.isEnteringLoop) this.turn(call, line, read);
    call.isEnteringLoop = false;
  }

  /** @type {Tracer["line"]} */
  turn(call, line, read) {
    call.line = line;
    call.read = read;
    this.#current = call;
    this.#step(call);
    if (this.#io.isOver) throw UNWIND;
  }

  /**
   * Adds a step where an error comes from, unless the last step was there.
   * @param {Call} call
   * @param {unknown} error
   */
  fail(call, error) {
    if (error === UNWIND || error === this.#lastError) return;
    this.#lastError = error;
    if (this.#stepped !== call) this.#step(call);
  }

  /** Shows what the last line did. */
  finish() {
    if (this.#stepped) this.#step(this.#stepped);
  }

  /** @param {Call} call */
  #step(call) {
    if (this.#io.isOver || call.line === undefined) return;
    this.#stepped = call;
    if (this.#recorder.beginLine()) this.#recorder.record(this.#frames(call));
  }

  /** @param {Call} innermost */
  #frames(innermost) {
    /** @type {Call[]} */
    const calls = [];
    let call = innermost;
    for (; call.caller && calls.length < MAX_FRAMES - 1; call = call.caller) {
      if (call === innermost || !call.hasReturned) calls.unshift(call);
    }
    const hiddenCallers = call.depth;
    // A callback's bounds are often kept in a function that has long returned.
    /** @type {Call[]} */
    const homes = [];
    for (let home = innermost.home; home?.home; home = home.home) {
      if (!calls.includes(home)) homes.unshift(home);
    }
    const frames = [this.top, ...homes, ...calls].map((shown) => this.#frame(shown));
    if (hiddenCallers > 0) frames[1 + homes.length].hiddenCallers = hiddenCallers;
    return frames;
  }

  /**
   * @param {Call} call
   * @returns {Frame}
   */
  #frame(call) {
    const values = call === this.top ? { ...this.#host.addedGlobals(), ...readSafely(call) } : readSafely(call);
    /** @type {Frame["variables"]} */
    const variables = [];
    for (const [name, value] of Object.entries(values)) {
      if (!this.#host.isPlumbing(value)) variables.push([name, describeValue(value)]);
    }
    return { function: call.name, line: call.line, variables };
  }
}

/**
 * A jump past a declaration, as in a `switch`, can leave a variable that may not be read.
 * @param {Call} call
 */
function readSafely(call) {
  try {
    return call.read();
  } catch {
    return {};
  }
}
