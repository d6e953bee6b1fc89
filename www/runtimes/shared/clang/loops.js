// Ends a run that is late, and names the loop that it is caught in.

import { Countdown } from "../countdown.js";

/** @import { Io } from "../runtime.js" */

const TURNS_PER_CLOCK_READING = 1000;
/** How long the loops of a late run are watched. */
const WATCH_MS = 50;

/** An endless loop goes round but is never entered again, which tells it from the loops inside it. */
export class LoopWatch {
  #io;
  #fuel;
  #watchMs;
  /** @type {Countdown | undefined} Begun when the run is found to be late. */
  #countdown;
  /** @type {Set<number>} The lines of the loops that have gone round since then. */
  #turned = new Set();
  /** @type {Set<number>} */
  #entered = new Set();

  /**
   * @param {Io} io
   * @param {WebAssembly.Global} fuel how many turns the program makes before it calls `turn`
   * @param {boolean} findsLine whether the right line is worth the wait
   */
  constructor(io, fuel, findsLine) {
    this.#io = io;
    this.#fuel = fuel;
    this.#watchMs = findsLine ? WATCH_MS : 0;
    fuel.value = TURNS_PER_CLOCK_READING;
  }

  /** @param {number} line */
  turn(line) {
    if (!this.#io.isLate()) {
      this.#countdown = undefined;
      this.#fuel.value = TURNS_PER_CLOCK_READING;
      return;
    }
    if (!this.#countdown) {
      this.#countdown = new Countdown(this.#watchMs);
      this.#turned.clear();
      this.#entered.clear();
    }
    this.#turned.add(line);
    if (this.#countdown.isOver()) {
      // A loop that has just ended was not entered again either, but it went round before the one around it.
      const endless = [...this.#turned].findLast((turned) => !this.#entered.has(turned));
      this.#io.timeOut(endless ?? line);
    }
  }

  /** @param {number} line */
  enter(line) {
    this.#entered.add(line);
  }
}
