/** @import { Gap } from "./runtime.js" */

/** A program may use as much memory as on CodinGame. */
export const MAX_MEMORY = 768 * 2 ** 20;
export const STACK_BYTES = 8 * 2 ** 20;
export const OUT_OF_MEMORY = `it ran out of memory, of which it may use ${MAX_MEMORY / 2 ** 20} MB`;

/** Thrown through a program whose run is over. */
export const UNWIND = Symbol("the run is over");

/** A program cannot start, by a fault in its code. */
export class BuildError extends Error {
  /**
   * @param {string} message
   * @param {{line?: number, log?: string}} [details] `log` is all that the compiler said
   */
  constructor(message, details = {}) {
    super(message);
    this.details = details;
  }
}

/** A program cannot start, since it needs something that only a terminal has. */
export class GapError extends Error {
  /** @param {Gap} gap */
  constructor(gap) {
    super(gap.kind);
    this.gap = gap;
  }
}
