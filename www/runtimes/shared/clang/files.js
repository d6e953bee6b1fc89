// A solver's streams and files, as WASI descriptors.

import { Fd, File, OpenFile, PreopenDirectory, wasi } from "@bjorn3/browser_wasi_shim";
import { UNWIND } from "../errors.js";
import { decoding, looksLikeInput, StandardInput } from "../files.js";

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
  #input;

  /** @param {Io} io */
  constructor(io) {
    super();
    this.#io = io;
    this.#input = new StandardInput(io);
  }

  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) };
  }

  /** @param {number} size */
  fd_read(size) {
    const data = size > 0 ? this.#input.takeForBuffer(size) : new Uint8Array();
    if (this.#io.isOver) throw UNWIND;
    return { ret: 0, data };
  }
}

/** Passes what is written to it on, as text. */
class Sink extends Fd {
  #io;
  #write;
  #type;

  /**
   * @param {Io} io
   * @param {(text: string) => void} write
   * @param {number} type of file, by which the C library chooses when to flush
   */
  constructor(io, write, type) {
    super();
    this.#io = io;
    this.#write = decoding(write);
    this.#type = type;
  }

  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(this.#type, 0) };
  }

  /** @param {Uint8Array} data */
  fd_write(data) {
    if (data.length > 0) this.#write(data);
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

  /** The C library answers `access` from these rights. */
  fd_fdstat_get() {
    const fdstat = new wasi.Fdstat(wasi.FILETYPE_DIRECTORY, 0);
    fdstat.fs_rights_inherited = BigInt(wasi.RIGHTS_FD_READ | wasi.RIGHTS_FD_WRITE);
    return { ret: 0, fdstat };
  }

  /** @type {PreopenDirectory["path_open"]} */
  path_open(_lookup, path, flags, _rights, _inherited, fdFlags) {
    const io = this.#io;
    if (flags & wasi.OFLAGS_CREAT) {
      const appends = (fdFlags & wasi.FDFLAGS_APPEND) !== 0;
      return { ret: 0, fd_obj: new Sink(io, io.create(path, appends), wasi.FILETYPE_UNKNOWN) };
    }
    const input = this.#input();
    return input ? { ret: 0, fd_obj: new OpenFile(input) } : { ret: wasi.ERRNO_NOENT, fd_obj: null };
  }

  /** @type {PreopenDirectory["path_filestat_get"]} */
  path_filestat_get(flags, path) {
    const input = looksLikeInput(path) ? this.#input() : undefined;
    return input ? { ret: 0, filestat: input.stat() } : super.path_filestat_get(flags, path);
  }

  #input() {
    const text = this.#io.file;
    return text === undefined ? undefined : new File(encoder.encode(text), { readonly: true });
  }
}
