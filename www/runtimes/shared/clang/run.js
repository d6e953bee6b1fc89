// One run of a compiled solver: where it is, and why it stopped.

import { MAX_MEMORY, OUT_OF_MEMORY, STACK_BYTES } from "../errors.js";
import { LoopWatch } from "./loops.js";
import { NULL_PAGE_BYTES } from "./support.js";
import { Tracer } from "./tracer.js";

/** @import { Io } from "../runtime.js" */
/** @import { Binary } from "./compile.js" */
/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _start
 * @property {WebAssembly.Global} __stack_pointer
 * @property {WebAssembly.Global} __solver_line
 * @property {WebAssembly.Global} __solver_fuel
 */

const MAX_STRING_BYTES = 1000;
const decoder = new TextDecoder();

export class Run {
  #exports;
  /** @type {Map<number, string>} */
  #constantStrings = new Map();

  /**
   * @param {Binary} binary
   * @param {Exports} exports
   * @param {Io} io
   */
  constructor(binary, exports, io) {
    this.binary = binary;
    this.io = io;
    this.#exports = exports;
    exports.__stack_pointer.value = STACK_BYTES;
    exports.__solver_line.value = 0;
    this.loops = new LoopWatch(io, exports.__solver_fuel, !binary.isDraft);
    if (binary.debugInfo && io.recorder) this.tracer = new Tracer(binary.debugInfo, exports.memory, io.recorder);
  }

  /**
   * The line of the solver that is running.
   * @returns {number | undefined}
   */
  line() {
    return this.#exports.__solver_line.value || undefined;
  }

  /** @param {number} address */
  wordAt(address) {
    return new DataView(this.#exports.memory.buffer).getUint32(address, true);
  }

  /** @param {number} address */
  stringAt(address) {
    const bytes = new Uint8Array(this.#exports.memory.buffer).subarray(address, address + MAX_STRING_BYTES);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * As `stringAt`, but quick enough for a check that fails at each turn of a loop.
   * @param {number} address
   */
  constantStringAt(address) {
    const text = this.#constantStrings.get(address) ?? this.stringAt(address);
    this.#constantStrings.set(address, text);
    return text;
  }

  hasOverflowedStack() {
    return this.#exports.__stack_pointer.value < 2 * NULL_PAGE_BYTES;
  }

  crashByStackOverflow() {
    this.io.crash(`it overflowed its stack of ${STACK_BYTES / 2 ** 20} MB`, this.line());
  }

  /**
   * Ends the run for an error that has come out of the program.
   * @param {Error} error
   */
  endBy({ name, message }) {
    const { io } = this;
    const line = this.line();
    if (name === "InternalError" || /call stack/i.test(message)) {
      io.cannotRun({ kind: "deepRecursion", line });
    } else if (this.hasOverflowedStack()) {
      this.crashByStackOverflow();
    } else if (this.#exports.memory.buffer.byteLength - this.binary.arrayBytes > MAX_MEMORY / 2) {
      io.crash(OUT_OF_MEMORY, line);
    } else if (/unreachable/i.test(message)) {
      io.crash("it aborted, as after a failed assertion", line);
    } else if (/out of bounds/i.test(message)) {
      io.crash("it used memory that is not its own", line);
    } else {
      io.crash(message, line);
    }
  }
}
