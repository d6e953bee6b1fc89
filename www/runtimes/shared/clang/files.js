// A solver's streams and files, as WASI descriptors.

import { Fd, File, OpenFile, PreopenDirectory, wasi } from "@bjorn3/browser_wasi_shim";
import { UNWIND } from "../errors.js";

/** @import { Io } from "../runtime.js" */

const encoder = new TextEncoder();

/**
 * Stdin, stdout, stderr and the working folder.
 * @param {Io} io
 */
export function descriptorsFor(io) {
  const stdoutType = io.isTerminal ? wasi.FILETYPE_CHARACTER_DEVICE : wasi.FILETYPE_UNKNOWN;
  return [
    new Stdin(io),
    new Sink(io, (text) => io.write(text), stdoutType),
    new Sink(io, (text) => io.debug(text), wasi.FILETYPE_UNKNOWN),
    new Folder(io),
  ];
}

class Stdin extends Fd {
  #io;
  #unread = new Uint8Array();

  /** @param {Io} io */
  constructor(io) {
    super();
    this.#io = io;
  }

  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) };
  }

  /** @param {number} size */
  fd_read(size) {
    if (size > 0 && this.#unread.length === 0) this.#unread = encoder.encode(this.#io.read());
    if (this.#io.isOver) throw UNWIND;
    const data = this.#unread.subarray(0, size);
    this.#unread = this.#unread.subarray(size);
    return { ret: 0, data };
  }
}

/** Passes what is written to it on, as text. */
class Sink extends Fd {
  #io;
  #write;
  #type;
  #decoder = new TextDecoder();

  /**
   * @param {Io} io
   * @param {(text: string) => void} write
   * @param {number} type of file, by which the C library chooses when to flush
   */
  constructor(io, write, type) {
    super();
    this.#io = io;
    this.#write = write;
    this.#type = type;
  }

  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(this.#type, 0) };
  }

  /** @param {Uint8Array} data */
  fd_write(data) {
    if (data.length > 0) this.#write(this.#decoder.decode(data, { stream: true }));
    if (this.#io.isOver) throw UNWIND;
    return { ret: 0, nwritten: data.length };
  }
}

/** A folder in which every name opens: to write, as a new file; to read, as the input. */
class Folder extends PreopenDirectory {
  #io;

  /** @param {Io} io */
  constructor(io) {
    super("/", new Map());
    this.#io = io;
  }

  /** @type {PreopenDirectory["path_open"]} */
  path_open(_lookup, path, flags, _rights, _inherited, fdFlags) {
    const io = this.#io;
    if (flags & wasi.OFLAGS_CREAT) {
      const appends = (fdFlags & wasi.FDFLAGS_APPEND) !== 0;
      return { ret: 0, fd_obj: new Sink(io, io.create(path, appends), wasi.FILETYPE_UNKNOWN) };
    }
    if (io.file === undefined) return { ret: wasi.ERRNO_NOENT, fd_obj: null };
    return { ret: 0, fd_obj: new OpenFile(new File(encoder.encode(io.file), { readonly: true })) };
  }
}
