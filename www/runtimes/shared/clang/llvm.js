// Runs Clang and its linker, which are one WASI module, on files in memory.
//
// The module and its files come from @yowasp/clang. That package's own script is not used: LLVM prints its text a
// few bytes at a time, and those writes took longer there than the compilation did.

import { Directory, Fd, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";

/** @typedef {Record<string, string | Uint8Array>} Files The content of each file, by its path. */
/**
 * @typedef {object} Result
 * @property {boolean} succeeded
 * @property {Uint8Array<ArrayBuffer>} output what the tool wrote to stdout
 * @property {string} log what it wrote to stderr
 */

const TAR_BLOCK_BYTES = 512;
const TAR_FILE = "0";
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Llvm {
  /** @type {Promise<Llvm> | undefined} */
  static #loaded;
  #module;
  #systemFiles;
  #systemFolder;

  static load() {
    Llvm.#loaded ??= Promise.all([
      WebAssembly.compileStreaming(fetch("llvm.core.wasm")),
      fetch("llvm-resources.tar").then((response) => response.arrayBuffer()),
    ]).then(([module, archive]) => new Llvm(module, untar(new Uint8Array(archive))));
    return Llvm.#loaded;
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {Record<string, Uint8Array>} systemFiles the headers and libraries of /usr
   */
  constructor(module, systemFiles) {
    this.#module = module;
    this.#systemFiles = systemFiles;
    this.#systemFolder = folderOf(systemFiles);
  }

  /**
   * @param {string[]} command
   * @param {Files} files
   * @returns {Promise<Result>}
   */
  async run(command, files) {
    const stdout = new Pipe();
    const stderr = new Pipe();
    const root = folderOf(files).contents.set("usr", this.#systemFolder);
    const descriptors = [new OpenFile(new File([])), stdout, stderr, new PreopenDirectory("/", root)];
    const system = new WASI(["llvm", ...command], [], descriptors, { debug: false });
    /** @type {any} */
    const instance = await WebAssembly.instantiate(this.#module, { wasi_snapshot_preview1: system.wasiImport });
    const succeeded = system.start(instance) === 0;
    return { succeeded, output: stdout.bytes(), log: decoder.decode(stderr.bytes()) };
  }

  /**
   * The text of a file in /usr, if it is there.
   * @param {string} path
   */
  systemText(path) {
    return Object.hasOwn(this.#systemFiles, path) ? decoder.decode(this.#systemFiles[path]) : undefined;
  }

  /** The paths of all the files in /usr. */
  systemPaths() {
    return Object.keys(this.#systemFiles);
  }
}

/** Collects what is written to it, in time that is linear in its length. */
class Pipe extends Fd {
  #buffer = new Uint8Array();
  #length = 0;

  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) };
  }

  fd_filestat_get() {
    return { ret: 0, filestat: new wasi.Filestat(0n, wasi.FILETYPE_UNKNOWN, 0n) };
  }

  /** @param {Uint8Array} data */
  fd_write(data) {
    const length = this.#length + data.length;
    if (length > this.#buffer.length) {
      const larger = new Uint8Array(2 * length);
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    this.#buffer.set(data, this.#length);
    this.#length = length;
    return { ret: 0, nwritten: data.length };
  }

  bytes() {
    return this.#buffer.slice(0, this.#length);
  }
}

/** @param {Files} files */
function folderOf(files) {
  const root = new Directory(new Map());
  for (const [path, content] of Object.entries(files)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) folder.contents.set(name, new Directory(new Map()));
      folder = /** @type {Directory} */ (folder.contents.get(name));
    }
    // The constructor would copy the bytes.
    const file = new File([]);
    file.data = typeof content === "string" ? encoder.encode(content) : content;
    folder.contents.set(names[names.length - 1], file);
  }
  return root;
}

/**
 * The files of a tar archive whose paths are all short.
 * @param {Uint8Array} archive
 */
function untar(archive) {
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for (let start = 0; archive[start]; ) {
    /** @type {(offset: number, length: number) => string} */
    const field = (offset, length) =>
      decoder.decode(archive.subarray(start + offset, start + offset + length)).split("\0")[0];
    const header = { path: field(0, 100), size: Number.parseInt(field(124, 12), 8), type: field(156, 1) };
    start += TAR_BLOCK_BYTES;
    if (header.type === TAR_FILE) files[header.path] = archive.subarray(start, start + header.size);
    start += Math.ceil(header.size / TAR_BLOCK_BYTES) * TAR_BLOCK_BYTES;
  }
  return files;
}
