// Adds calls and checks to the solver's own functions, in LLVM's text.
//
// Every build keeps its current line in a global, so that any fault can name it, and counts the turns of its loops,
// so that an endless one is ended from within. The functions that are called are in support.js.

import { placeLargeArrays } from "./arrays.js";
import { DebugInfoBuilder } from "./debug-info.js";
import { Metadata } from "./metadata.js";
import { entryPoint, MAIN, recordingSupport, SUPPORT } from "./support.js";

/**
 * @typedef {object} Options
 * @property {string} fileName of the solver
 * @property {string} code
 * @property {boolean} records whether each line and each variable is reported
 * @property {boolean} checksPointers whether a null pointer is caught. Address 0 is memory like any other here
 */

const MAIN_NAMES = ["@main", "@__main_argc_argv"];
const STRING_OR_SYMBOL = /c"[^"]*"|@(?:"[^"]*"|[\w.$]+)/g;
const ATTACHMENTS = /(?:,? ![\w.]+ !\d+)+( \{)?$/;
const CALL = /^ {2}(?:%\d+ = )?(?:\w+ )?call /;
/** Calls that cannot fail, and that run none of the solver's code. */
const PLAIN_INTRINSIC = /@llvm\.(?!mem|trap)/;
const MAY_TRAP = /^ {2}(?:%\d+ = )?(?:[su]div|[su]rem|unreachable)\b/;
const ACCESS = /^ {2}(?:%\d+ = load|store) .*, ptr (%\d+|null|inttoptr \(.*?\)|getelementptr .*ptr null.*\)), align/;

/**
 * @param {string} text of a module, with debug information
 * @param {Options} options
 */
export function instrument(text, options) {
  const lines = text.split("\n");
  const metadata = new Metadata(lines);
  const arrays = placeLargeArrays(lines);
  const recording = options.records ? new DebugInfoBuilder(metadata, options) : undefined;
  /** @type {string[][]} */
  const parts = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const symbol = /^@\S+/.exec(line)?.[0] ?? "";
    if (symbol) recording?.addGlobal(symbol, debugId(line));

    if (line.startsWith("define ")) {
      const end = lines.indexOf("}", index);
      const body = lines.slice(index + 1, end);
      const isOwn = metadata.isInFile(debugId(line), options.fileName);
      const tracer = isOwn ? recording?.traceFunction(debugId(line)) : undefined;
      parts.push([line], isOwn ? instrumentBody(body, metadata, options, tracer) : body, ["}"]);
      index = end;
    } else if (!line.startsWith("!") && !arrays.addresses.has(symbol) && symbol !== "@__main_void") {
      parts.push([line]);
    }
  }
  if (recording) parts.push(recordingSupport(recording.globalSymbols, text).split("\n"));

  /** @param {string} symbol */
  function replaceSymbol(symbol) {
    const address = arrays.addresses.get(symbol);
    if (address !== undefined) return `inttoptr (i32 ${address} to ptr)`;
    return MAIN_NAMES.includes(symbol) ? MAIN : symbol;
  }
  const module = parts
    .flat()
    .filter((line) => !line.startsWith("    #dbg_"))
    .map((line) => line.replace(ATTACHMENTS, "$1").replace(STRING_OR_SYMBOL, replaceSymbol))
    .join("\n");
  return {
    module: module + SUPPORT + entryPoint(module),
    arrayBytes: arrays.bytes,
    debugInfo: recording?.info,
  };
}

/**
 * @param {string[]} body
 * @param {Metadata} metadata
 * @param {Options} options
 * @param {import("./debug-info.js").FunctionTracer} [tracer]
 */
function instrumentBody(body, metadata, { checksPointers }, tracer) {
  const loopLines = findLoops(body, metadata);
  const result = tracer ? [tracer.entry()] : [];
  const passedLabels = new Set();
  const locals = new Set(body.map((instruction) => /^ {2}(%\d+) = alloca /.exec(instruction)?.[1]));
  /** The line that the global is known to hold. */
  let storedLine = 0;
  for (const instruction of body) {
    const label = labelOf(instruction);
    if (label) {
      passedLabels.add(label);
      storedLine = 0;
    }
    if (tracer) result.push(...tracer.before(instruction, debugId(instruction)));

    const line = Number(metadata.node(debugId(instruction)).line ?? 0);
    const isCall = CALL.test(instruction) && !PLAIN_INTRINSIC.test(instruction);
    const pointer = ACCESS.exec(instruction)?.[1];
    const isAccess = pointer !== undefined && !locals.has(pointer);
    if ((isCall || isAccess || MAY_TRAP.test(instruction)) && line > 0 && line !== storedLine) {
      result.push(`  store volatile i32 ${line}, ptr addrspace(1) @__solver_line`);
      storedLine = line;
    }
    if (isAccess && checksPointers) result.push(`  call void @solver.check_pointer(ptr ${pointer})`);
    for (const target of targetsOf(instruction).filter((target) => loopLines.has(target))) {
      const isTurn = passedLabels.has(target);
      if (tracer) result.push(tracer.loop(isTurn));
      result.push(`  call void @solver.${isTurn ? "turn" : "enter_loop"}(i32 ${loopLines.get(target)})`);
    }

    result.push(instruction);

    if (isCall) storedLine = 0;
    if (isCall && checksPointers && !instruction.includes("@__ubsan_")) {
      result.push(`  call void @solver.check_address_zero(i32 ${line})`);
    }
    if (tracer) result.push(...tracer.after(instruction));
  }
  return result;
}

/**
 * The line of each block that a later block jumps back to, by its label. The loops that the compiler has written,
 * as to construct an array, are left out.
 * @param {string[]} body
 * @param {Metadata} metadata
 */
function findLoops(body, metadata) {
  /** @type {Map<string, number>} */
  const loopLines = new Map();
  const passedLabels = new Set();
  for (const instruction of body) {
    passedLabels.add(labelOf(instruction));
    for (const target of targetsOf(instruction).filter((target) => passedLabels.has(target))) {
      // A loop's metadata lists itself, and then where it starts. A `goto` has only its own place.
      const [, start] = metadata.list(/!llvm\.loop (!\d+)/.exec(instruction)?.[1]);
      const isGoto = instruction.startsWith("  br label");
      const line = metadata.node(start).line ?? (isGoto ? metadata.node(debugId(instruction)).line : undefined);
      if (line) loopLines.set(target, Number(line));
    }
  }
  return loopLines;
}

/** @param {string} line */
function debugId(line) {
  return /!dbg (!\d+)/.exec(line)?.[1];
}

/** @param {string} line */
function labelOf(line) {
  return /^(\d+):/.exec(line)?.[1];
}

/** @param {string} instruction */
function targetsOf(instruction) {
  return instruction.startsWith("  br ") ? [...instruction.matchAll(/label %(\d+)/g)].map((label) => label[1]) : [];
}
