// Reads what Clang says, and tells a fault in the code from a gap in the page.

import { BuildError, GapError } from "../errors.js";
import { gapForHeader, gapForName } from "./linux.js";
import { Places } from "./source.js";

/** @import { Gap } from "../runtime.js" */
/**
 * @typedef {object} Diagnostic
 * @property {boolean} isError
 * @property {string} message
 * @property {string} file in which it arose
 * @property {number} [line] of the solver. For an error in a header, this is the line that led there
 * @property {number} column
 * @property {string[]} notes
 * @property {{line: number, from: number, to: number, text: string}} [suggestion] Clang's own mend, between columns
 */

const MESSAGE = /^(?:(\S+?):(\d+):(\d+): )?(?:fatal )?(error|warning|note): (.*)/;
const SUGGESTION = /^fix-it:".*":\{(\d+):(\d+)-\d+:(\d+)\}:"(.*)"$/;
const INCLUDED_FROM = /^In file included from (\S+?):(\d+):$/;

/** The warnings that `gapInWarnings` and the repairs read. All others are off, those that count as errors too. */
export const WARNING_FLAGS = [
  "-Wno-everything",
  "-Wformat",
  "-Wconstant-conversion",
  "-Wliteral-conversion",
  "-Winteger-overflow",
  "-Wshift-count-overflow",
  "-fdiagnostics-parseable-fixits",
];

/**
 * @param {string} log
 * @param {string} fileName of the solver
 */
export function readDiagnostics(log, fileName) {
  /** @type {Diagnostic[]} */
  const diagnostics = [];
  /** @type {number | undefined} */
  let includingLine;
  for (const text of log.split("\n")) {
    const last = diagnostics.at(-1);
    const include = INCLUDED_FROM.exec(text);
    if (include?.[1] === fileName) includingLine = Number(include[2]);

    const suggestion = SUGGESTION.exec(text);
    if (suggestion && last) {
      const [line, from, to] = suggestion.slice(1, 4).map(Number);
      last.suggestion = { line, from, to, text: suggestion[4] };
    }

    const match = MESSAGE.exec(text);
    if (!match) continue;
    const [, file = "", lineInFile, column, level, message] = match;
    const line = file === fileName ? Number(lineInFile) : includingLine;
    includingLine = undefined;
    if (level !== "note") {
      diagnostics.push({ isError: level === "error", message, file, line, column: Number(column), notes: [] });
    } else if (last) {
      last.notes.push(message);
      last.line ??= line;
    }
  }
  return diagnostics;
}

/**
 * Why the code did not compile.
 * @param {Diagnostic[]} diagnostics
 * @param {string} log
 * @param {string} code
 */
export function compileError(diagnostics, log, code) {
  const errors = diagnostics.filter(({ isError }) => isError);
  const [first] = errors;
  const gap = first && gapInError(first, errors, code);
  if (gap) return new GapError({ ...gap, line: first.line });
  const readableLog = log.replace(/^fix-it:.*\n/gm, "");
  return new BuildError(first?.message ?? "The compiler failed", { line: first?.line, log: readableLog });
}

/**
 * @param {string} log of the linker
 * @param {string} code
 */
export function linkError(log, code) {
  const message = /error: (?:\S+\.o: )?(.*)/.exec(log)?.[1] ?? "The linker failed";
  const name = /^undefined symbol: (?:\w+::)*(\w+)/.exec(message)?.[1];
  if (!name) return new BuildError(message, { log });
  const use = new RegExp(`\\b${name}\\b`);
  const line = code.split("\n").findIndex((text) => use.test(text)) + 1 || undefined;
  const gap = gapForName(name);
  return gap ? new GapError({ ...gap, line }) : new BuildError(message, { line, log });
}

/**
 * Finds a constant that does not fit in a `long`. No check at run time would see it.
 * @param {Diagnostic[]} diagnostics
 * @param {string} code
 * @returns {Gap | undefined}
 */
export function gapInWarnings(diagnostics, code) {
  const places = new Places(code);
  for (const { message, line } of diagnostics) {
    if (line === undefined) continue;
    const losesBits = /(out of range value from .* to|conversion from '(unsigned )?long long'.* to|with type) /;
    const endsInLong = /(to|type) ('[^']*' \(aka )?'(const )?(unsigned )?long'/;
    const shiftsLong = message.startsWith("shift count") && /\dU?L\s*<<|\(long\)/i.test(places.textAt(line, 1));
    const isFormat = message.startsWith("format");
    if (shiftsLong || (!isFormat && losesBits.test(message) && endsInLong.test(message))) {
      return { kind: "narrowLong", line };
    }
  }
  return undefined;
}

/**
 * @param {Diagnostic} error
 * @param {Diagnostic[]} errors all of them
 * @param {string} code
 * @returns {Gap | undefined}
 */
function gapInError({ message, file }, errors, code) {
  const header = /^'(.+)' file not found/.exec(message)?.[1];
  if (header) return gapForHeader(header, code.includes(`"${header}"`));

  // WASI's own headers refuse, by an #error, what it cannot do.
  const refusingHeader = /^\/usr\/include\/wasm32-wasip1\/(.+)/.exec(file)?.[1];
  if (refusingHeader && /wasi|webassembly|setjmp/i.test(message)) return { kind: "header", name: refusingHeader };

  const name = /(?:undeclared identifier|(?:member|template|type) named|type name|incomplete type) '(?:struct )?(\w+)'/;
  const missing = name.exec(message)?.[1];
  if (missing) return gapForName(missing);

  if (message === "variable-sized object may not be initialized" && !file.endsWith(".c")) {
    return { kind: "syntax", name: "a variable-length array with initial values" };
  }
  if (/ in asm$|^invalid instruction/.test(message)) return { kind: "syntax", name: "inline assembly" };
  const lacksBrace = errors.some((other) => other.message === "expected '}'");
  if (message === "function definition is not allowed here" && file.endsWith(".c") && !lacksBrace) {
    return { kind: "syntax", name: "a function inside a function" };
  }
  return undefined;
}
