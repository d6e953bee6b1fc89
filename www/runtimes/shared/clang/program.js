// Runs a compiled solver, each time from a clean start.

import { WASI } from "@bjorn3/browser_wasi_shim";
import { STACK_BYTES, UNWIND } from "../errors.js";
import { descriptorsFor } from "./files.js";
import { importsFor } from "./imports.js";
import { Run } from "./run.js";

/** @import { Program } from "../runtime.js" */
/** @import { Binary } from "./compile.js" */
/** @import { Exports } from "./run.js" */

/** How much of the stack is wiped between runs. What lies deeper is no more defined than on any machine. */
const WIPED_STACK_BYTES = 2 ** 17;
const MAX_SNAPSHOT_BYTES = 2 ** 21;

/**
 * @param {Binary} binary
 * @returns {Promise<Program>}
 */
export async function load(binary) {
  const module = await WebAssembly.compile(binary.bytes);
  const system = new WASI([], [], [], { debug: false });
  /** @type {Run} */
  let run;
  const imports = { wasi_snapshot_preview1: system.wasiImport, env: importsFor(() => run) };
  /** @type {Instance | undefined} */
  let instance;
  return {
    async run(io) {
      if (!instance?.reset()) instance = new Instance(module, imports);
      run = new Run(binary, instance.exports, io);
      io.locate = () => run.line();
      system.args = io.argv;
      system.env = io.env.map(([name, value]) => `${name}=${value}`);
      system.fds = descriptorsFor(io);
      try {
        const code = system.start(instance);
        if (code) io.crash(`exit code ${code}`);
      } catch (error) {
        if (error instanceof Error) run.endBy(error);
        else if (error !== UNWIND) throw error;
      }
    },
  };
}

/** A new instance takes longer than most games do, so a small one is put back as it was. */
class Instance {
  #snapshot;

  /**
   * @param {WebAssembly.Module} module
   * @param {WebAssembly.Imports} imports
   */
  constructor(module, imports) {
    this.exports = /** @type {Exports} */ (new WebAssembly.Instance(module, imports).exports);
    const data = this.#data();
    this.#snapshot = data.length <= MAX_SNAPSHOT_BYTES ? data.slice() : undefined;
  }

  /** Fails if the memory is large, or has grown. */
  reset() {
    const data = this.#data();
    if (data.length !== this.#snapshot?.length) return false;
    data.set(this.#snapshot);
    // A write through a null pointer is found by what it leaves here.
    new BigUint64Array(this.exports.memory.buffer, 0, 1).fill(0n);
    return true;
  }

  #data() {
    return new Uint8Array(this.exports.memory.buffer, STACK_BYTES - WIPED_STACK_BYTES);
  }
}
