// Connects Pyodide's own file system and descriptors to one run after another.

import {
  DEVICES,
  decoding,
  FOLDER,
  looksLikeInput,
  O_CREAT,
  O_RDONLY,
  O_RDWR,
  O_WRONLY,
  StandardInput,
  WrittenFiles,
} from "../files.js";

/** @import { Io } from "../runtime.js" */

/** What belongs to the interpreter. All else is removed after a run. */
const SYSTEM = /^\/(lib|dev|proc)(\/|$)/;
/** How much `sys.stdin` asks for at a time, as harness.py makes it. */
const BUFFER_BYTES = 8192;

/** What one run has read and written. */
class RunFiles {
  /** @type {Set<string>} The files that exist only because the program asked whether they do. */
  guessed = new Set();

  /** @param {Io} io */
  constructor(io) {
    this.io = io;
    this.stdin = new StandardInput(io);
    this.written = new WrittenFiles(io);
  }
}

export class FileSystem {
  #pyodide;
  #fs;
  /** The file system's functions, as they were before they were watched. */
  #plain;
  /** @type {RunFiles | undefined} */
  #run;
  #isTerminal = false;
  #hasNewFiles = true;

  /** @param {any} pyodide */
  constructor(pyodide) {
    this.#pyodide = pyodide;
    this.#fs = pyodide.FS;
    this.#plain = { ...pyodide.FS };
    pyodide.setStdin({ read: (/** @type {Uint8Array} */ buffer) => this.#readStdin(buffer) });
    pyodide.setStderr({ write: writer((text) => this.#run?.io.debug(text)) });
    this.#connectStdout();
    this.#watch();
    this.#clear();
  }

  /** @param {Io} io */
  open(io) {
    if (io.isTerminal !== this.#isTerminal) {
      this.#isTerminal = io.isTerminal;
      this.#connectStdout();
    }
    for (const name of io.argv.slice(1).filter(looksLikeInput)) this.#put(`${FOLDER}/${name}`, io.file ?? "");
    this.#run = new RunFiles(io);
  }

  /** Reports the files as the program has left them, and removes them. */
  close() {
    const run = this.#run;
    this.#run = undefined;
    run?.written.finish((path) => (this.#exists(path) ? this.#fs.readFile(path) : undefined));
    this.#resetDescriptors();
    this.#clear();
  }

  #connectStdout() {
    this.#pyodide.setStdout({ write: writer((text) => this.#run?.io.write(text)), isatty: this.#isTerminal });
  }

  /** @param {Uint8Array} buffer */
  #readStdin(buffer) {
    if (!this.#run || this.#run.io.isOver) return 0;
    const { stdin } = this.#run;
    const bytes = buffer.length === BUFFER_BYTES ? stdin.takeForBuffer(buffer.length) : stdin.take(buffer.length);
    buffer.set(bytes);
    return bytes.length;
  }

  #watch() {
    const fs = this.#fs;
    const plain = this.#plain;
    /** @type {(name: string, before: (...values: any[]) => void) => void} */
    const precede = (name, before) => {
      fs[name] = (/** @type {unknown[]} */ ...values) => {
        before(...values);
        return plain[name](...values);
      };
    };
    precede("mknod", () => {
      this.#hasNewFiles = true;
    });
    precede("open", (path, flags) => this.#prepare(path, (name, run) => this.#beforeOpen(name, flags, run)));
    precede("stat", (path) => this.#prepare(path, (name, run) => this.#guess(name, run)));
    precede("chdir", (path) => this.#prepare(path, (name) => fs.mkdirTree(name)));
    /** @type {(stream: any, heap: Int8Array, offset: number, ...rest: any[]) => number} */
    fs.write = (stream, heap, offset, ...rest) => {
      const count = plain.write(stream, heap, offset, ...rest);
      if (this.#run && fs.isFile(stream.node.mode)) {
        const [, position = stream.position - count] = rest;
        const bytes = new Uint8Array(heap.buffer, heap.byteOffset + offset, count);
        this.#run.written.noteWrite(stream.path, position, bytes);
      }
      return count;
    };
  }

  /**
   * Calls `act` if the program may find a file of its own at `path`. What `act` does to the files is not watched.
   * @param {unknown} path
   * @param {(name: string, run: RunFiles) => void} act
   */
  #prepare(path, act) {
    const run = this.#run;
    if (run?.io.file === undefined || typeof path !== "string") return;
    const name = this.#pyodide.PATH.normalize(path.startsWith("/") ? path : `${this.#fs.cwd()}/${path}`);
    if (SYSTEM.test(name) || /\.pyc?$/.test(name)) return;
    this.#run = undefined;
    try {
      act(name, run);
    } finally {
      this.#run = run;
    }
  }

  /**
   * @param {string} name
   * @param {number} flags
   * @param {RunFiles} run
   */
  #beforeOpen(name, flags, { io, guessed }) {
    if (flags & O_CREAT) {
      if (guessed.has(name) && this.#exists(name)) this.#fs.unlink(name);
      this.#fs.mkdirTree(this.#pyodide.PATH.dirname(name));
    } else if (!this.#exists(name)) {
      const isOutput = (flags & (O_WRONLY | O_RDWR)) !== 0 && !looksLikeInput(name);
      this.#put(name, isOutput ? "" : (io.file ?? ""));
    }
    guessed.delete(name);
  }

  /**
   * @param {string} name
   * @param {RunFiles} run
   */
  #guess(name, { io, guessed }) {
    if (this.#exists(name) || !looksLikeInput(name)) return;
    this.#put(name, io.file ?? "");
    guessed.add(name);
  }

  /** @param {string} path */
  #exists(path) {
    return this.#fs.analyzePath(path).exists;
  }

  /**
   * @param {string} path
   * @param {string} content
   */
  #put(path, content) {
    this.#fs.mkdirTree(this.#pyodide.PATH.dirname(path));
    this.#fs.writeFile(path, new TextEncoder().encode(content));
  }

  /** Closes what the program left open, and opens again the standard streams that it closed. */
  #resetDescriptors() {
    const fs = this.#fs;
    for (const stream of [...fs.streams]) {
      if (stream && stream.path !== DEVICES[stream.fd]) fs.close(stream);
    }
    for (const [fd, device] of DEVICES.entries()) {
      if (!fs.streams[fd]) fs.open(device, fd === 0 ? O_RDONLY : O_WRONLY);
    }
  }

  #clear() {
    if (this.#hasNewFiles) {
      this.#fs.chdir("/");
      this.#empty("");
      for (const folder of [FOLDER, "/tmp"]) this.#fs.mkdir(folder);
      this.#hasNewFiles = false;
    }
    if (this.#fs.cwd() !== FOLDER) this.#fs.chdir(FOLDER);
  }

  /** @param {string} folder */
  #empty(folder) {
    const fs = this.#fs;
    for (const name of fs.readdir(`${folder}/`)) {
      const path = `${folder}/${name}`;
      if (name === "." || name === ".." || SYSTEM.test(path)) continue;
      if (fs.isDir(fs.lstat(path).mode)) {
        this.#empty(path);
        fs.rmdir(path);
      } else {
        fs.unlink(path);
      }
    }
  }
}

/** @param {(text: string) => void} write */
function writer(write) {
  const writeBytes = decoding(write);
  return (/** @type {Uint8Array} */ bytes) => {
    writeBytes(bytes);
    return bytes.length;
  };
}
