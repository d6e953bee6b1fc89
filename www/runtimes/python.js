// CPython, as Pyodide builds it. shared/harness.py does the rest.

import { BuildError, GapError, MAX_MEMORY, OUT_OF_MEMORY } from "./shared/errors.js";
// @ts-expect-error: the bundler imports it as text
import harnessSource from "./shared/harness.py";

/** @import { Io, Program } from "./shared/runtime.js" */

const SIGINT = 2;
/** How long the harness gets to count the loops once the time is up. */
const WATCH_MS = 50;

/** @type {ReturnType<typeof start> | undefined} */
let started;
/** @type {(() => boolean) | undefined} */
let shouldInterrupt;

/**
 * Only the interpreter can compile it.
 * @param {string} code
 */
export const build = async (code) => ({ code });

/**
 * @param {{code: string}} source
 * @returns {Promise<Program>}
 */
export async function load({ code }) {
  started ??= start();
  const { harness, memory } = await started;
  const { message, lines, gap, ...details } = JSON.parse(harness.load(code, false));
  if (gap) throw new GapError(gap);
  if (!lines) throw new BuildError(message, details);
  const [run, locate] = [harness.run, harness.locate];
  /** @type {Program} */
  const program = {
    async run(io) {
      io.locate = () => JSON.parse(locate(io.inspects));
      shouldInterrupt = interrupter(io, memory);
      try {
        run(streams(io, memory), io.isTerminal, io.file, io.argv.join(" "));
      } catch (error) {
        // The interpreter itself has died, as it does of a very deep recursion.
        program.isSpent = true;
        io.crash(String(error).split("\n")[0]);
      } finally {
        shouldInterrupt = undefined;
        program.isSpent ||= memory() > MAX_MEMORY;
      }
    },
  };
  return program;
}

async function start() {
  // Pyodide would call it to find out what kind of worker this is, and break the page's policy.
  Object.assign(self, { importScripts: undefined });
  const { loadPyodide } = await import("pyodide");
  // @ts-expect-error: it has no types
  const { default: createPyodideModule } = await import("pyodide/pyodide.asm.mjs");
  /** @type {any} */
  const pyodide = await loadPyodide({ indexURL: import.meta.url, createPyodideModule, jsglobals: {} });
  // Python reads this every few steps. Shared memory would need headers that a static host may not send.
  pyodide.setInterruptBuffer({
    get 0() {
      return shouldInterrupt?.() ? SIGINT : 0;
    },
    set 0(_) {},
  });
  pyodide.FS.writeFile("harness.py", harnessSource);
  return { harness: pyodide.pyimport("harness"), memory: () => pyodide._module.HEAP8.length };
}

/**
 * @param {Io} io
 * @param {() => number} memory
 */
function interrupter(io, memory) {
  let [next, looks] = [0, 0];
  return () => {
    const isDue = !io.isOver && (memory() > MAX_MEMORY || (++looks % 4 === 0 && io.isLate()));
    if (!isDue || performance.now() < next) return false;
    next = performance.now() + WATCH_MS;
    return true;
  };
}

/**
 * Each call from Python costs more than a jump does, so these also say whether the run goes on.
 * @param {Io} io
 * @param {() => number} memory
 */
function streams(io, memory) {
  /** @type {((text: string) => void)[]} */
  const sinks = [(text) => io.write(text), (text) => io.debug(text)];
  /** @type {Record<string, (...values: any[]) => unknown>} */
  const calls = {
    read: () => io.read(),
    write: (sink, text) => sinks[sink](text),
    create: (name, appends) => sinks.push(io.create(name, appends)) - 1,
    crash: (message, line) => io.crash(message, line),
    time_out: (line) => io.timeOut(line),
    check_memory: (line) => void (memory() > MAX_MEMORY && io.crash(OUT_OF_MEMORY, line)),
  };
  return (/** @type {string} */ name, /** @type {unknown[]} */ ...values) => {
    const result = calls[name](...values);
    return io.isOver ? false : result;
  };
}
