// Compiles C or C++ to a WASI module.

import { BuildError, GapError, MAX_MEMORY, STACK_BYTES } from "./errors.js";

/** @import { Tree } from "@yowasp/clang" */
/**
 * @typedef {object} Binary
 * @property {Uint8Array<ArrayBuffer>} bytes of the module
 * @property {string} name of the source file
 */

const CODE_SECTION = 10;
const FLAGS = [
  ...["-O1", "-gline-tables-only", "-fno-finite-loops", "-w", "-fno-color-diagnostics"],
  ...["-D_WASI_EMULATED_PROCESS_CLOCKS", "-lwasi-emulated-process-clocks"],
  // With the stack first, its overflow is a trap, and spoils no data.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MAX_MEMORY}`,
  "-Wl,--initial-heap=131072,--export=__stack_pointer",
];

/**
 * @param {string} name of the source file
 * @param {string} code
 * @param {string[]} command
 * @param {Tree} [headers]
 * @returns {Promise<Binary>}
 */
export async function compile(name, code, command, headers) {
  const { files, log } = await run([...command, name, ...FLAGS], { ...headers, [name]: code });
  const bytes = /** @type {Uint8Array<ArrayBuffer> | undefined} */ (files?.["a.out"]);
  if (!bytes) throw diagnose(log, name);
  return { name, bytes };
}

/**
 * @param {Binary} binary
 * @param {number[]} stack offsets in the module, the innermost call first
 */
export async function findLine({ name, bytes }, stack) {
  const addresses = stack.map((offset) => `0x${(offset - codeOffset(bytes)).toString(16)}`);
  const { log } = await run(["addr2line", "--obj=a.out", "--inlines", ...addresses], {
    "a.out": bytes,
  });
  return firstLine(log, name);
}

/**
 * Gives no files if the tool fails.
 * @param {string[]} command
 * @param {Tree} files
 */
async function run(command, files) {
  // Not before now, since it keeps the `fetch` that it finds.
  const llvm = await import("@yowasp/clang");
  await llvm.runLLVM(undefined, {}, { fetchProgress() {} });
  const tool = llvm.commands[/** @type {"clang"} */ (command[0])];
  let log = "";
  const decoder = new TextDecoder();
  /** @param {Uint8Array | null} bytes */
  const note = (bytes) => {
    if (bytes) log += decoder.decode(bytes, { stream: true });
  };
  try {
    return { files: await tool(command.slice(1), files, { stdout: note, stderr: note, decodeASCII: false }), log };
  } catch (error) {
    if (error instanceof llvm.Exit) return { log };
    throw error;
  }
}

/**
 * The first line of the file `name` that `log` mentions.
 * @param {string} log
 * @param {string} name
 */
function firstLine(log, name) {
  const lines = log.split(`${name}:`).slice(1);
  return lines.map((rest) => Number.parseInt(rest, 10)).find(Boolean);
}

/**
 * @param {string} log
 * @param {string} name
 */
function diagnose(log, name) {
  const message = /error: (.*)/.exec(log)?.[1].replace(/^\S+\.o: /, "") ?? "The compiler failed";
  // An error inside a header is followed by the line that led there.
  const line = firstLine(log.slice(log.lastIndexOf("\n", log.indexOf("error: ")) + 1), name);
  if (message.includes("with exceptions disabled")) return new GapError({ kind: "exceptions", line });
  return new BuildError(message, { line, log });
}

/**
 * Where the code section's content starts, from which DWARF counts its addresses.
 * @param {Uint8Array} bytes
 */
function codeOffset(bytes) {
  for (let at = 8; ; ) {
    const section = bytes[at++];
    let size = 0;
    for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
      byte = bytes[at++];
      size |= (byte & 127) << shift;
    }
    if (section === CODE_SECTION) return at;
    at += size;
  }
}
