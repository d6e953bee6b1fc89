// The functions that a compiled solver imports besides WASI's. Most of them report a fault.

import { OUT_OF_MEMORY, UNWIND } from "../errors.js";
import { gapForName, MISSING_FUNCTIONS } from "./linux.js";
import { NULL_PAGE_BYTES } from "./support.js";

/** @import { Fault, Gap } from "../runtime.js" */
/** @import { Run } from "./run.js" */

const START_THREAD = "pthread_create";
/** The C++ library was built without exceptions, and calls `std::__libcpp_verbose_abort` where it would throw. */
const LIBRARY_THROW = "_ZNSt3__222__libcpp_verbose_abortEPKcz";
/** The libraries' own functions whose calls the linker sends here, as `__wrap_NAME`. */
export const WRAPPED = [START_THREAD, LIBRARY_THROW];

/** Commands of Windows, which fail on Linux and so do no harm. */
const WINDOWS_COMMAND = /^\s*(pause|cls|color|chcp|mode|title)\b/i;
const COMMAND_NOT_FOUND = 127 << 8;

/** In the data that a sanitizer passes, its types follow a file's name, a line and a column. */
const FIRST_TYPE_OFFSET = 12;
const SECOND_TYPE_OFFSET = 16;
const TYPE_NAME_OFFSET = 4;
/** A type that has 64 bits on Linux. */
const LONG = /'(const )?(unsigned )?long'/;

/** @type {Record<string, (run: Run, ...values: number[]) => number | void>} */
const HANDLERS = {
  __solver_turn: (run, line) => run.loops.turn(line),
  __solver_enter_loop: (run, line) => run.loops.enter(line),

  __solver_null_pointer(run, line) {
    if (run.hasOverflowedStack()) return run.crashByStackOverflow();
    run.io.fail({ kind: "nullPointer", line: line || run.line() });
  },

  __solver_library_check(run, message) {
    const text = run.stringAt(message);
    if (/empty/.test(text)) warn(run, "emptyContainer");
    else if (/out.of.(bounds|range)/.test(text)) warn(run, "outOfBounds");
  },

  __ubsan_handle_out_of_bounds: (run) => warn(run, "outOfBounds"),
  __ubsan_handle_add_overflow: signedOverflow,
  __ubsan_handle_sub_overflow: signedOverflow,
  __ubsan_handle_negate_overflow: signedOverflow,

  __ubsan_handle_mul_overflow(run, data, left, right) {
    // A negative number that was made unsigned wraps on Linux too, and a `size_t` that wraps is a hash.
    const isWideProduct = typeName(run, data, FIRST_TYPE_OFFSET) === "'unsigned long'" && left >= 0 && right >= 0;
    if (isWideProduct) cannotRun(run, { kind: "narrowLong" });
    else signedOverflow(run, data);
  },

  // On Linux this is a crash, and so is the least `int` divided by -1.
  __ubsan_handle_divrem_overflow(run, _data, _left, right) {
    run.io.fail({ kind: right === -1 ? "overflow" : "divisionByZero", line: run.line() });
  },

  __ubsan_handle_shift_out_of_bounds(run, data, _left, count) {
    const fitsOnLinux = LONG.test(typeName(run, data, FIRST_TYPE_OFFSET)) && count >= 0 && count < 64;
    if (fitsOnLinux) cannotRun(run, { kind: "narrowLong" });
    else warn(run, "badShift");
  },

  __ubsan_handle_float_cast_overflow(run, data) {
    if (LONG.test(typeName(run, data, SECOND_TYPE_OFFSET))) cannotRun(run, { kind: "narrowLong" });
    else warn(run, "overflow");
  },

  __ubsan_handle_implicit_conversion(run, data) {
    if (/'(const )?long'/.test(typeName(run, data, SECOND_TYPE_OFFSET))) cannotRun(run, { kind: "narrowLong" });
  },

  // Nothing outlives a throw, so its object can lie at the far end of the stack.
  __cxa_allocate_exception: () => NULL_PAGE_BYTES,
  __cxa_throw: (run, _object, type) => thrown(run, run.stringAt(run.wordAt(type + 4)).replace(/^St\d+/, "")),
  __cxa_rethrow: (run) => thrown(run, "exception"),
  [`__wrap_${LIBRARY_THROW}`](run, format) {
    thrown(run, /^(\w+) was thrown/.exec(run.stringAt(format))?.[1] ?? "exception");
  },

  [`__wrap_${START_THREAD}`]: (run) => cannotRun(run, { kind: "threads" }),

  system(run, command) {
    if (!WINDOWS_COMMAND.test(run.stringAt(command))) cannotRun(run, { kind: "threads" });
    return COMMAND_NOT_FOUND;
  },

  __solver_call: (run, index, globals) => run.tracer?.call(index, globals),
  __solver_return: (run) => run.tracer?.return(),
  __solver_step: (run, site) => run.tracer?.step(site),
  __solver_loop: (run, isTurn) => run.tracer?.loop(isTurn === 1),
  __solver_declare: (run, index, address) => run.tracer?.declare(index, address),
  __solver_allocate: (run, address, size, count) => run.tracer?.allocate(address, size * count),
};

export const IMPORTS = Object.keys(HANDLERS);

/**
 * @param {() => Run} currentRun
 * @returns {WebAssembly.ModuleImports}
 */
export function importsFor(currentRun) {
  const handlers = { ...HANDLERS };
  for (const name of MISSING_FUNCTIONS) {
    handlers[name] = (run) => cannotRun(run, /** @type {Gap} */ (gapForName(name)));
  }
  /** @type {WebAssembly.ModuleImports} */
  const imports = {};
  for (const [name, handler] of Object.entries(handlers)) {
    imports[name] = (/** @type {number[]} */ ...values) => {
      const run = currentRun();
      const result = handler(run, ...values);
      if (run.io.isOver) throw UNWIND;
      return result;
    };
  }
  return imports;
}

/**
 * @param {Run} run
 * @param {Fault["kind"]} kind
 */
function warn(run, kind) {
  run.io.warn({ kind, line: run.line() });
}

/**
 * @param {Run} run
 * @param {Gap} gap
 */
function cannotRun(run, gap) {
  run.io.cannotRun({ ...gap, line: run.line() });
}

/**
 * @param {Run} run
 * @param {number} data
 */
function signedOverflow(run, data) {
  const type = typeName(run, data, FIRST_TYPE_OFFSET);
  if (type.includes("unsigned")) return;
  if (LONG.test(type)) cannotRun(run, { kind: "narrowLong" });
  else warn(run, "overflow");
}

/**
 * Such as `'int'`, or `'Size' (aka 'long')`.
 * @param {Run} run
 * @param {number} data that a sanitizer has passed
 * @param {number} offset
 */
function typeName(run, data, offset) {
  return run.constantStringAt(run.wordAt(data + offset) + TYPE_NAME_OFFSET);
}

/**
 * A source with no `catch` would crash on Linux too, so there an exception of the library's is no gap.
 * @param {Run} run
 * @param {string} type
 */
function thrown(run, type) {
  if (run.binary.usesExceptions) cannotRun(run, { kind: "exceptions" });
  else if (type === "bad_alloc") run.io.crash(OUT_OF_MEMORY, run.line());
  else run.io.crash(`the library threw ${type === "exception" ? "an exception" : `std::${type}`}`, run.line());
}
