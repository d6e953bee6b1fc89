// CPython, as Pyodide builds it, with its own file system and descriptors. The package in shared/python runs the program.

import { Countdown } from "./shared/countdown.js";
import { BuildError, GapError, MAX_MEMORY, OUT_OF_MEMORY } from "./shared/errors.js";
import { FileSystem } from "./shared/python/file-system.js";
import { installHarness } from "./shared/python/install.js";
import { StepReader } from "./shared/python/step-reader.js";

/** @import { Gap, Io, Program } from "./shared/runtime.js" */
/**
 * What the harness says of a program that did not come to its own end.
 * @typedef {{gap?: Gap, message?: string, line?: number}} Trouble
 */

const SIGINT = 2;
const POLLS_PER_CLOCK_READING = 4;
/** The time between two interrupts, in which the harness counts the turns of the loops. */
const WATCH_MS = 20;
const STACK_OVERFLOW = /call stack size|too much recursion/i;

/** @type {Promise<Interpreter> | undefined} */
let started;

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
  const interpreter = await started;
  interpreter.load(code);
  /** @type {Program} */
  const program = {
    async run(io) {
      program.isSpent = !interpreter.run(io);
    },
  };
  return program;
}

async function start() {
  // Pyodide would call it to find out what kind of worker this is, and break the page's policy.
  Object.assign(self, { importScripts: undefined });
  // It would also log the death of the interpreter as its own bug. The verdict tells of that.
  console.error = () => {};
  const { loadPyodide } = await import("pyodide");
  // @ts-expect-error: it has no types
  const { default: createPyodideModule } = await import("pyodide/pyodide.asm.mjs");
  return new Interpreter(await loadPyodide({ indexURL: import.meta.url, createPyodideModule, jsglobals: {} }));
}

class Interpreter {
  #pyodide;
  #files;
  #harness;
  /** @type {{io: Io, steps: StepReader, polls: number, nextInterrupt?: Countdown} | undefined} */
  #run;

  /** @param {any} pyodide */
  constructor(pyodide) {
    this.#pyodide = pyodide;
    const shouldInterrupt = () => this.#shouldInterrupt();
    // Python reads this every few steps. Shared memory would need headers that a static host may not send.
    pyodide.setInterruptBuffer({
      get 0() {
        return shouldInterrupt() ? SIGINT : 0;
      },
      set 0(_signal) {},
    });
    this.#files = new FileSystem(pyodide);
    this.#harness = installHarness(pyodide, {
      is_over: () => this.#isOver(),
      time_out: (/** @type {number | undefined} */ line) => this.#run?.io.timeOut(line),
      cannot_run: (/** @type {string} */ gap) => this.#run?.io.cannotRun(JSON.parse(gap)),
      begin_line: () => (this.#run?.io.isOver ? undefined : this.#run?.io.recorder?.beginLine()),
      record: (/** @type {string} */ step) => this.#run?.io.recorder?.record(this.#run.steps.read(step)),
    });
  }

  /** @param {string} code */
  load(code) {
    const trouble = this.#harness.load(code);
    if (!trouble) return;
    const { gap, message = "", line } = /** @type {Trouble} */ (JSON.parse(trouble));
    throw gap ? new GapError(gap) : new BuildError(message, { line });
  }

  /**
   * Says whether the interpreter can run again.
   * @param {Io} io
   */
  run(io) {
    io.locate = () => this.#currentLine();
    this.#run = { io, steps: new StepReader(), polls: 0 };
    try {
      this.#files.open(io);
      const env = io.env.length > 0 ? JSON.stringify(io.env) : "";
      const trouble = this.#harness.run(io.argv.slice(1).join(" "), env, io.isTerminal, Boolean(io.recorder));
      this.#files.close();
      if (trouble) report(JSON.parse(trouble), io);
      return !this.#isFull();
    } catch (error) {
      // The interpreter itself has died, as it does when a recursion through C fills the browser's stack.
      const [message] = String(error).split("\n");
      report(STACK_OVERFLOW.test(message) ? { gap: { kind: "deepRecursion" } } : { message }, io);
      return false;
    } finally {
      this.#run = undefined;
    }
  }

  /** This is asked in the middle of a read or a write, for which Python has let go of its lock. */
  #currentLine() {
    const { _PyGILState_Ensure: takeLock, _PyGILState_Release: releaseLock } = this.#pyodide._module;
    const run = this.#run;
    const lock = takeLock();
    // With no run, there is no interrupt.
    this.#run = undefined;
    try {
      return this.#harness.currentLine();
    } finally {
      this.#run = run;
      releaseLock(lock);
    }
  }

  #isFull() {
    return this.#pyodide._module.HEAP8.length > MAX_MEMORY;
  }

  #isOver() {
    const io = this.#run?.io;
    if (io && !io.isOver && this.#isFull()) io.crash(OUT_OF_MEMORY, this.#currentLine());
    return io?.isOver ?? true;
  }

  #shouldInterrupt() {
    const run = this.#run;
    if (!run) return false;
    const { io } = run;
    const isDue = io.isOver || (++run.polls % POLLS_PER_CLOCK_READING === 0 && (io.isLate() || this.#isFull()));
    if (!isDue) return false;
    if (run.nextInterrupt && !run.nextInterrupt.isOver()) return false;
    run.nextInterrupt = new Countdown(WATCH_MS);
    return true;
  }
}

/**
 * @param {Trouble} trouble
 * @param {Io} io
 */
function report({ gap, message = "", line }, io) {
  if (gap) io.cannotRun(gap);
  else io.crash(message, line);
}
