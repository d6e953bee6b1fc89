/** A program may use as much memory as on CodinGame. */
export const MAX_MEMORY = 768 * 2 ** 20;
export const STACK_BYTES = 8 * 2 ** 20;
export const OUT_OF_MEMORY = `it ran out of memory, of which it may use ${MAX_MEMORY / 2 ** 20} MB`;

/** Thrown through a program whose run is over. */
export const UNWIND = Symbol("the run is over");

/** Why a program cannot start. */
export class BuildError extends Error {
  /**
   * @param {string} message
   * @param {{line?: number, log?: string, lacks?: string}} [details] `lacks` names what the program needs, if it
   * would run in a terminal
   */
  constructor(message, details = {}) {
    super(message);
    this.details = details;
  }
}
