// Times how long a late run is watched.

/** A longer gap between two readings may be a pause of the whole worker, in which no loop turned. */
const MAX_GAP_MS = 4;

/** A long gap between readings counts as a short one, so a busy machine sees as much of a loop as an idle one. */
export class Countdown {
  #remainingMs;
  #readAt = performance.now();

  /** @param {number} ms */
  constructor(ms) {
    this.#remainingMs = ms;
  }

  isOver() {
    const now = performance.now();
    this.#remainingMs -= Math.min(now - this.#readAt, MAX_GAP_MS);
    this.#readAt = now;
    return this.#remainingMs <= 0;
  }
}
