// Records a run line by line, in the tables that src/app/solver/recording/lines.rs reads.
//
// Counting a line is cheap, and reading its variables is not. So a run that passes the limit is only counted from
// there on, and is then run again, with all but its last lines skipped. A run that hangs has no last line: it is
// recorded for a while once its time is up.

/** @import { Frame, Value } from "../runtimes/shared/runtime.js" */
/** @typedef {"input" | "debug" | {output: string}} Stream */
/**
 * @typedef {object} Clock
 * @property {() => boolean} isUp whether the run's time is up
 * @property {(ms: number) => void} extend gives back the time that recording took
 * @property {() => void} timeOut ends the run
 */

const LINES_PER_CLOCK_READING = 64;
/** How many lines of a run that hangs are recorded. */
const HANG_STEPS = 1000;
/** Debug output past this many characters is left out. */
const MAX_DEBUG_LENGTH = 200_000;

/** Rows of JSON, each stored once. */
class Table {
  /** @type {Map<string, number>} */
  #indices = new Map();

  /** @param {unknown} row */
  indexOf(row) {
    const json = JSON.stringify(row);
    let index = this.#indices.get(json);
    if (index === undefined) {
      index = this.#indices.size;
      this.#indices.set(json, index);
    }
    return index;
  }

  json() {
    return `[${[...this.#indices.keys()].join(",")}]`;
  }
}

/** The values and frames of the steps that are kept. */
class Steps {
  /** @type {number[]} The innermost frame of each. */
  list = [];
  values = new Table();
  frames = new Table();
  /** @type {Map<string, number>} */
  #scalars = new Map();
  /** @type {WeakMap<object, number>} */
  #objects = new WeakMap();

  /** @param {Frame[]} frames */
  add(frames) {
    /** @type {number | undefined} */
    let caller;
    for (const { function: type, line, variables, hiddenCallers } of frames) {
      const scope = this.#indexOf({ type, fields: variables });
      caller = this.frames.indexOf({ caller, line, scope, hiddenCallers });
    }
    if (caller !== undefined) this.list.push(caller);
  }

  /**
   * @param {Value} value
   * @returns {number}
   */
  #indexOf(value) {
    let index = typeof value === "string" ? this.#scalars.get(value) : this.#objects.get(value);
    if (index === undefined) {
      index = this.values.indexOf(this.#row(value));
      if (typeof value === "string") this.#scalars.set(value, index);
      else this.#objects.set(value, index);
    }
    return index;
  }

  /** @param {Value} value */
  #row(value) {
    // Rust reads no half of a surrogate pair, which cutting a string short may leave.
    if (typeof value === "string") return { scalar: value.toWellFormed() };
    if ("items" in value) return { list: [value.type, value.items.map((item) => this.#indexOf(item)), value.length] };
    if ("entries" in value) return { map: [value.type, this.#pairs(value.entries), value.length] };
    return { struct: [value.type, this.#pairs(value.fields)] };
  }

  /** @param {[Value, Value][]} pairs */
  #pairs(pairs) {
    return pairs.map(([key, value]) => [this.#indexOf(key), this.#indexOf(value)]);
  }
}

export class LineRecorder {
  #clock;
  #maxSteps;
  /** The lines that have begun. */
  #count = 0;
  /** The lines after `#skipped` are recorded, up to `#lastWanted`. */
  #skipped;
  #lastWanted;
  #isHanging = false;
  #steps = new Steps();
  /** @type {{count: number, stream: Stream, text: string}[]} */
  #transfers = [];
  #debugLength = 0;
  #recordingSince = 0;

  /**
   * @param {Clock} clock
   * @param {number} maxSteps
   * @param {number} skipped how many lines to leave out at the start
   */
  constructor(clock, maxSteps, skipped) {
    this.#clock = clock;
    this.#maxSteps = maxSteps;
    this.#skipped = skipped;
    this.#lastWanted = skipped + maxSteps;
  }

  beginLine() {
    this.#count++;
    if (this.#isHanging) {
      if (this.#count > this.#lastWanted) this.#clock.timeOut();
    } else if (this.#count % LINES_PER_CLOCK_READING === 0 && this.#clock.isUp()) {
      this.#beginHang();
    }
    const isWanted = this.#count > this.#skipped && this.#count <= this.#lastWanted;
    if (isWanted) this.#recordingSince = performance.now();
    return isWanted;
  }

  /** @param {Frame[]} frames */
  record(frames) {
    this.#steps.add(frames);
    this.#clock.extend(performance.now() - this.#recordingSince);
  }

  /**
   * Notes what the current line has read or written.
   * @param {Stream} stream
   * @param {string} text
   */
  transfer(stream, text) {
    if (stream === "debug") {
      this.#debugLength += text.length;
      if (this.#debugLength > MAX_DEBUG_LENGTH) return;
    }
    if (text) this.#transfers.push({ count: this.#count, stream, text: text.toWellFormed() });
  }

  /** How many lines another run must skip to record the end. Nothing if this one has recorded it. */
  linesToSkip() {
    const hasEnd = this.#isHanging || this.#count <= this.#lastWanted;
    return hasEnd ? undefined : this.#count - this.#maxSteps;
  }

  json() {
    const skipped = this.#skipped;
    const transfers = this.#transfers.map(({ count, stream, text }) => ({
      step: Math.max(0, count - skipped),
      stream,
      text,
    }));
    const { values, frames, list } = this.#steps;
    return `{"values":${values.json()},"frames":${frames.json()},"steps":[${list}],
      "transfers":${JSON.stringify(transfers)},"skipped":${skipped}}`;
  }

  #beginHang() {
    this.#isHanging = true;
    this.#skipped = this.#count - 1;
    this.#lastWanted = this.#skipped + Math.min(HANG_STEPS, this.#maxSteps);
    this.#steps = new Steps();
  }
}
