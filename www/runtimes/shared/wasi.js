// Runs a WASI module.

import { Fd, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { MAX_MEMORY, OUT_OF_MEMORY, STACK_BYTES, UNWIND } from "./errors.js";

/** @import { Binary } from "./clang.js" */
/** @import { Io, Program } from "./runtime.js" */

/** How much of the stack is wiped between runs. What lies deeper is no more defined than on any machine. */
const WIPED_STACK_BYTES = 2 ** 17;
const MAX_SNAPSHOT_BYTES = 2 ** 21;
const encoder = new TextEncoder();

/**
 * @param {Binary} binary
 * @returns {Promise<Program>}
 */
export async function load({ bytes }) {
  const [module, system] = [await WebAssembly.compile(bytes), new WASI([], [], [], { debug: false })];
  // The C++ library's own calls can fill the usual ten.
  Object.assign(Error, { stackTraceLimit: 30 });
  /** @type {Instance | undefined} */
  let instance;
  return {
    async run(io) {
      io.locate = () => ({ line: stackOf(new Error()), variables: [] });
      const output = [new Sink(io, (text) => io.write(text), io.isTerminal), new Sink(io, (text) => io.debug(text))];
      Object.assign(system, { args: io.argv, fds: [new Stdin(io), ...output, new Folder(io)] });
      try {
        instance = instance?.reset() ?? new Instance(module, system);
        const code = system.start(instance);
        if (code) io.crash(`exit code ${code}`);
      } catch (error) {
        const isFull = (instance?.exports.memory.buffer.byteLength ?? 0) > MAX_MEMORY / 2;
        if (error instanceof Error) io.crash(isFull ? OUT_OF_MEMORY : describe(error), stackOf(error));
      }
    },
  };
}

/** A new instance takes longer than most games do, so a small one is put back as it was. */
class Instance {
  /**
   * @param {WebAssembly.Module} module
   * @param {WASI} system
   */
  constructor(module, system) {
    /** @type {any} */
    const exports = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system.wasiImport }).exports;
    this.exports = exports;
    const data = new Uint8Array(exports.memory.buffer, STACK_BYTES - WIPED_STACK_BYTES);
    this.snapshot = data.length <= MAX_SNAPSHOT_BYTES ? data.slice() : undefined;
  }

  /** Gives nothing if its memory is large, or has grown. */
  reset() {
    const data = new Uint8Array(this.exports.memory.buffer, STACK_BYTES - WIPED_STACK_BYTES);
    if (data.length !== this.snapshot?.length) return undefined;
    data.set(this.snapshot);
    this.exports.__stack_pointer.value = STACK_BYTES;
    return this;
  }
}

/** @param {Error} error */
const stackOf = ({ stack = "" }) =>
  [...stack.matchAll(/wasm-function\[\d+\]:(0x\w+)/g)].map((frame) => Number(frame[1]));

/** @param {Error} error */
function describe({ message }) {
  if (/unreachable/i.test(message)) return "it aborted, as after a failed assertion or an exception";
  return /out of bounds/i.test(message) ? "it used memory that is not its own" : message;
}

class Stdin extends Fd {
  #unread = new Uint8Array();

  /** @param {Io} io */
  constructor(io) {
    super();
    this.io = io;
  }

  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) };
  }

  /** @param {number} size */
  fd_read(size) {
    if (size > 0 && this.#unread.length === 0) this.#unread = encoder.encode(this.io.read());
    if (this.io.isOver) throw UNWIND;
    const data = this.#unread.subarray(0, size);
    this.#unread = this.#unread.subarray(size);
    return { ret: 0, data };
  }
}

class Sink extends Fd {
  #decoder = new TextDecoder();

  /**
   * @param {Io} io
   * @param {(text: string) => void} write
   */
  constructor(io, write, isTerminal = false) {
    super();
    this.io = io;
    this.write = write;
    this.type = isTerminal ? wasi.FILETYPE_CHARACTER_DEVICE : wasi.FILETYPE_UNKNOWN;
  }

  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(this.type, 0) };
  }

  /** @param {Uint8Array} data */
  fd_write(data) {
    if (data.length > 0) this.write(this.#decoder.decode(data, { stream: true }));
    if (this.io.isOver) throw UNWIND;
    return { ret: 0, nwritten: data.length };
  }
}

/** A folder in which every name opens. */
class Folder extends PreopenDirectory {
  /** @param {Io} io */
  constructor(io) {
    super("/", new Map());
    this.io = io;
  }

  /** @type {PreopenDirectory["path_open"]} */
  path_open(_lookup, path, flags, _rights, _inherited, fdFlags) {
    const { io } = this;
    if (flags & wasi.OFLAGS_CREAT) {
      return { ret: 0, fd_obj: new Sink(io, io.create(path, (fdFlags & wasi.FDFLAGS_APPEND) > 0)) };
    }
    if (io.file === undefined) return { ret: wasi.ERRNO_NOENT, fd_obj: null };
    return { ret: 0, fd_obj: new OpenFile(new File(encoder.encode(io.file), { readonly: true })) };
  }
}
