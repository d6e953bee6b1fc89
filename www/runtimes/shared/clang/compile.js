// Compiles C or C++ to a WASI module: Clang makes LLVM's text of it, `instrument` adds checks to that text, and
// LLVM compiles and links the result.

import { GapError, MAX_MEMORY, STACK_BYTES } from "../errors.js";
import { compileError, gapInWarnings, linkError, readDiagnostics, WARNING_FLAGS } from "./diagnostics.js";
import { IMPORTS, WRAPPED } from "./imports.js";
import { instrument } from "./instrument.js";
import { MISSING_FUNCTIONS } from "./linux.js";
import { Llvm } from "./llvm.js";
import { repair } from "./repairs.js";
import { wordsOf } from "./source.js";

/** @import { BuildOptions } from "../runtime.js" */
/** @import { Diagnostic } from "./diagnostics.js" */
/** @import { Files } from "./llvm.js" */
/** @import { DebugInfo } from "./debug-info.js" */
/**
 * @typedef {object} Binary
 * @property {Uint8Array<ArrayBuffer>} bytes of the module
 * @property {number} arrayBytes the memory that its large global arrays take
 * @property {boolean} usesExceptions whether the source has a `throw` or a `catch`
 * @property {boolean} isDraft
 * @property {DebugInfo} [debugInfo] if it records its lines
 */
/**
 * One way to compile a source.
 * @typedef {object} Attempt
 * @property {string} code
 * @property {() => Promise<{flags: string[], files: Files}>} prepare gives the language's own flags and headers
 * @property {(errors: Diagnostic[]) => Attempt | undefined} next another way, that may mend the errors
 * @property {(code: string) => Attempt} withCode
 */

const MAX_ATTEMPTS = 6;
/** The WASI library takes addresses to be signed. */
const MAX_ADDRESS = 2 ** 31;
const PAGE_BYTES = 2 ** 16;
/** What global arrays must leave for the stack and the heap. */
const MIN_FREE_BYTES = 2 ** 26;

const CLANG = ["clang", "-cc1", "-triple", "wasm32-unknown-wasip1", "-target-cpu", "generic", "-disable-free"];

/** Clang as it reads a source or a header. */
export const FRONT_END = [
  ...CLANG,
  ...WARNING_FLAGS,
  "-fgnuc-version=4.2.1",
  "-D_WASI_EMULATED_GETPID",
  "-D_WASI_EMULATED_MMAN",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
];

export const C_HEADER_FLAGS = ["/usr/include", "/usr/include/wasm32-wasip1"].flatMap((path) => ["-isystem", path]);

const TO_TEXT = [
  ...["-emit-llvm", "-o", "-", "-discard-value-names", "-disable-llvm-passes", "-disable-llvm-verifier"],
  // As with gcc when it does not optimise: a loop may be endless, a variable may be passed before it is set or used
  // after its block, and memory may be read as any type.
  ...["-fno-finite-loops", "-no-enable-noundef-analysis", "-disable-lifetime-markers", "-relaxed-aliasing"],
];

/** These can only find a `long` that has too few bits. */
const LONG_CHECKS = [
  "unsigned-integer-overflow",
  "implicit-signed-integer-truncation",
  "implicit-unsigned-integer-truncation",
];
const CHECKS = [
  "array-bounds",
  "float-cast-overflow",
  "integer-divide-by-zero",
  "shift-exponent",
  "signed-integer-overflow",
  ...LONG_CHECKS,
];
const CHECK_FLAGS = [`-fsanitize=${CHECKS}`, `-fsanitize-recover=${CHECKS}`, "-fsanitize-ignorelist=unchecked.txt"];
const UNCHECKED = `src:/usr/*
src:*include/*
[{${LONG_CHECKS}}]
type:*
type:long=sanitize
type:unsigned long=sanitize
`;

const LIBRARIES = [
  "c++",
  "c++abi",
  "c-printscan-long-double",
  "wasi-emulated-getpid",
  "wasi-emulated-mman",
  "wasi-emulated-process-clocks",
  "wasi-emulated-signal",
  "c",
  "clang_rt.builtins",
];

/**
 * @param {string} fileName
 * @param {Attempt} firstAttempt
 * @param {BuildOptions} options
 * @returns {Promise<Binary>}
 */
export async function compile(fileName, firstAttempt, { records = false, isDraft = false }) {
  const { code, text } = await translate(fileName, firstAttempt, { records, isDraft });
  const { module, arrayBytes, debugInfo } = instrument(text, { fileName, code, records, checksPointers: !isDraft });
  if (arrayBytes > MAX_ADDRESS - MIN_FREE_BYTES) {
    throw new GapError({ kind: "syntax", name: "room for 2 GB of global arrays" });
  }
  const object = await generateCode(module, optimisation({ records, isDraft }));
  const bytes = await link(object, arrayBytes, code);
  const words = wordsOf(code);
  const usesExceptions = words.has("throw") || words.has("catch");
  return { bytes, arrayBytes, usesExceptions, isDraft, debugInfo };
}

/**
 * A draft or a recording is run only briefly, so there the compiler's time counts for more than the program's.
 * @param {BuildOptions} options
 */
function optimisation({ records, isDraft }) {
  return records || isDraft ? "-O0" : "-O1";
}

/**
 * Gives LLVM's text, and the code that it was made from.
 * @param {string} fileName
 * @param {Attempt} firstAttempt
 * @param {Required<BuildOptions>} options
 */
async function translate(fileName, firstAttempt, { records, isDraft }) {
  const llvm = await Llvm.load();
  const command = [
    ...FRONT_END,
    ...TO_TEXT,
    optimisation({ records, isDraft }),
    `-debug-info-kind=${records ? "standalone" : "line-tables-only"}`,
    ...(isDraft ? [] : [...CHECK_FLAGS, "-ferror-limit", "20"]),
  ];
  /** @type {{error: Error, line: number} | undefined} The failure that came furthest into the source. */
  let failure;
  /** @type {Attempt | undefined} */
  let attempt = firstAttempt;
  for (let count = 0; attempt && count < MAX_ATTEMPTS; count++) {
    const { code } = /** @type {Attempt} */ (attempt);
    const { flags, files } = await attempt.prepare();
    const sources = { ...files, [fileName]: code, "unchecked.txt": UNCHECKED };
    const { succeeded, output, log } = await llvm.run([...command, ...flags, fileName], sources);
    const diagnostics = readDiagnostics(log, fileName);
    const repaired = repair(code, diagnostics);
    if (succeeded && repaired === code) {
      const gap = isDraft ? undefined : gapInWarnings(diagnostics, code);
      if (gap) throw new GapError(gap);
      return { code, text: new TextDecoder().decode(output) };
    }

    const errors = diagnostics.filter(({ isError }) => isError);
    const line = errors[0]?.line ?? 0;
    if (!failure || line >= failure.line) failure = { error: compileError(diagnostics, log, code), line };
    attempt = repaired === code ? attempt.next(errors) : attempt.withCode(repaired);
  }
  throw failure?.error;
}

/**
 * @param {string} text
 * @param {string} level of optimisation
 */
async function generateCode(text, level) {
  const llvm = await Llvm.load();
  const command = [...CLANG, level, "-disable-llvm-verifier", "-emit-obj", "-o", "-", "solver.ll"];
  const { succeeded, output, log } = await llvm.run(command, { "solver.ll": text });
  if (succeeded) return output;
  if (log.includes("inline asm")) throw new GapError({ kind: "syntax", name: "inline assembly" });
  throw new Error(log);
}

/**
 * @param {Uint8Array} object
 * @param {number} arrayBytes to keep free between the stack and the other globals
 * @param {string} code
 */
async function link(object, arrayBytes, code) {
  const llvm = await Llvm.load();
  const maxMemory = Math.min(MAX_ADDRESS, MAX_MEMORY + Math.ceil(arrayBytes / PAGE_BYTES) * PAGE_BYTES);
  const command = [
    ...["wasm-ld", "-o", "-", "--strip-debug", "/usr/lib/wasm32-wasip1/crt1-command.o", "solver.o"],
    ...["-L/usr/lib/wasm32-wasip1", "-L/usr/lib/wasm32-unknown-wasip1", ...LIBRARIES.map((name) => `-l${name}`)],
    // With the stack first, its overflow is a trap, and spoils no data.
    ...["--stack-first", "-z", `stack-size=${STACK_BYTES}`, `--global-base=${STACK_BYTES + arrayBytes}`],
    ...[`--initial-heap=${2 * PAGE_BYTES}`, `--max-memory=${maxMemory}`],
    ...["__stack_pointer", "__solver_line", "__solver_fuel"].map((name) => `--export=${name}`),
    ...WRAPPED.map((name) => `--wrap=${name}`),
    "--allow-undefined-file=imports.txt",
  ];
  const files = { "solver.o": object, "imports.txt": [...IMPORTS, ...MISSING_FUNCTIONS].join("\n") };
  const { succeeded, output, log } = await llvm.run(command, files);
  if (!succeeded) throw linkError(log, code);
  return output;
}
