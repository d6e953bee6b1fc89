// What the probes of instrument.js call, in one run.

import { Countdown } from "../countdown.js";
import { UNWIND } from "../errors.js";
import { evaluate } from "./compile.js";

/** @import { Io } from "../runtime.js" */

const TICKS_PER_CLOCK_READING = 16;
/** How long the loops are counted once the time is up. */
const WATCH_MS = 20;

export class Probe {
  /** Stands for `import.meta`. */
  meta = { url: "file:///solver/solver.js", dirname: "/solver", filename: "/solver/solver.js", main: true };
  /** Set once the program has asked to exit. */
  hasExited = false;
  #io;
  #url;
  #ticks = 0;
  /** @type {{turns: Map<number, number>, countdown: Countdown} | undefined} */
  #watch;
  /** @type {{value: unknown, line: number} | undefined} */
  #lastThrown;

  /**
   * @param {Io} io
   * @param {string} url of the script, in stack traces
   */
  constructor(io, url) {
    this.#io = io;
    this.#url = url;
  }

  /**
   * Called at each turn of a loop.
   * @param {number} line
   */
  tick(line) {
    if (this.#watch) this.#count(this.#watch, line);
    else if (++this.#ticks % TICKS_PER_CLOCK_READING === 0 && this.#io.isLate()) {
      this.#watch = { turns: new Map(), countdown: new Countdown(WATCH_MS) };
    }
    if (this.#io.isOver || this.hasExited) throw UNWIND;
  }

  /**
   * Of the loops that still turn, the endless one turns least often: the others are inside it.
   * @param {{turns: Map<number, number>, countdown: Countdown}} watch
   * @param {number} line
   */
  #count({ turns, countdown }, line) {
    turns.set(line, (turns.get(line) ?? 0) + 1);
    if (!countdown.isOver()) return;
    const [[slowestLine]] = [...turns].sort((one, other) => one[1] - other[1]);
    this.#io.timeOut(slowestLine);
  }

  /**
   * @param {number} line
   * @param {unknown} value
   */
  throwing(line, value) {
    this.#lastThrown = { value, line };
    return value;
  }

  /** @param {object} variables */
  evalIn(variables) {
    return (/** @type {unknown} */ source) => evaluate(source, variables);
  }

  /** @param {string} name */
  async import(name) {
    const module = Reflect.get(globalThis, "require")(name);
    return { ...module, default: module };
  }

  /**
   * The innermost line of the script at which `error` was made, or else thrown.
   * @param {unknown} error
   */
  lineOf(error) {
    const frame = error instanceof Error ? error.stack?.split(`${this.#url}:`)[1] : undefined;
    if (frame) return Number.parseInt(frame, 10);
    return this.#lastThrown?.value === error ? this.#lastThrown?.line : undefined;
  }
}
