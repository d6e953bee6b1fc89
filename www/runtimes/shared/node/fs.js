// Node's `fs` for one run: memfs, with the standard streams as its first descriptors, and the input in any file.

import { Superblock } from "@jsonjoy.com/fs-core";
import { Buffer } from "buffer";
import { createFsFromVolume, Volume } from "memfs";
// @ts-expect-error: it has no types
import path from "path-browserify";
import { DEVICES, decoding, looksLikeInput, O_CREAT, O_RDWR, O_WRONLY, WrittenFiles } from "../files.js";

/** @import { NodeProcess } from "./process.js" */

const ANYONE = 0o777;

export class FileSystem {
  #disk;

  /** @param {NodeProcess} node */
  constructor(node) {
    node.loop.usesPromises = true;
    this.#disk = new Disk(node);
    /** @type {any} */
    const fs = createFsFromVolume(new Volume(this.#disk));
    const { createReadStream } = fs;
    // A stream over a file reads ahead, which in a game would be a read before the answer.
    fs.createReadStream = (/** @type {unknown} */ name, /** @type {any} */ options) => {
      if (name !== DEVICES[0] && options?.fd !== 0) return createReadStream(name, options);
      const encoding = typeof options === "string" ? options : options?.encoding;
      return encoding ? node.process.stdin.setEncoding(encoding) : node.process.stdin;
    };
    this.module = fs;
  }

  finish() {
    this.#disk.written.finish((name) => this.#disk.getResolvedLink(name)?.getNode().getBuffer());
  }
}

class Disk extends Superblock {
  #node;
  /** @type {Set<string>} The files that exist only because the program asked whether they do. */
  #guessed = new Set();

  /** @param {NodeProcess} node */
  constructor(node) {
    super({ process: /** @type {any} */ ({ cwd: node.process.cwd, platform: "linux", env: {} }) });
    this.#node = node;
    this.written = new WrittenFiles(node.io);
    this.mkdirp(node.process.cwd(), ANYONE);
    for (const [fd, device] of DEVICES.entries()) {
      const file = this.openFile(device, O_RDWR | O_CREAT, ANYONE);
      delete this.fds[file.fd];
      file.fd = fd;
      this.fds[fd] = file;
    }
    for (const name of node.io.argv.slice(1).filter(looksLikeInput)) this.#putInput(this.#resolve(name));
  }

  /** @type {Superblock["openFile"]} */
  openFile(filename, flags, mode, resolvesLinks) {
    const name = this.#resolve(filename);
    const isWritten = (flags & (O_WRONLY | O_RDWR)) !== 0;
    if (flags & O_CREAT) {
      if (this.#guessed.has(name) && this.getResolvedLink(name)) this.unlink(name);
      this.mkdirp(path.dirname(name), ANYONE);
    } else if (this.#isMissing(name)) {
      this.#putInput(name, isWritten && !looksLikeInput(name) ? "" : undefined);
    }
    this.#guessed.delete(name);
    const file = super.openFile(filename, flags, mode, resolvesLinks);
    if (DEVICES.includes(name)) this.#connectDevice(file, DEVICES.indexOf(name));
    else if (isWritten) this.#reportWrites(file, name);
    return file;
  }

  /** @type {Superblock["getResolvedLinkResult"]} */
  getResolvedLinkResult(filename, caller) {
    this.#guess(filename);
    return super.getResolvedLinkResult(filename, caller);
  }

  /** @type {Superblock["getResolvedLinkOrThrow"]} */
  getResolvedLinkOrThrow(filename, caller) {
    if (caller === "access") this.#guess(filename);
    return super.getResolvedLinkOrThrow(filename, caller);
  }

  /** @param {string} filename */
  #guess(filename) {
    const name = this.#resolve(filename);
    if (!this.#isMissing(name) || !looksLikeInput(name)) return;
    this.#putInput(name);
    this.#guessed.add(name);
  }

  /** @param {string} filename */
  #resolve(filename) {
    return path.resolve(this.process.cwd(), filename);
  }

  /** @param {string} name */
  #isMissing(name) {
    return this.#node.io.file !== undefined && !this.getResolvedLink(name);
  }

  /** @param {string} name */
  #putInput(name, content = this.#node.io.file ?? "") {
    this.mkdirp(path.dirname(name), ANYONE);
    const file = super.openFile(name, O_WRONLY | O_CREAT, ANYONE);
    file.setBuffer(Buffer.from(content));
    this.closeFile(file);
  }

  /**
   * @param {any} file
   * @param {number} fd of the standard stream that it stands for
   */
  #connectDevice(file, fd) {
    const node = this.#node;
    const take = (/** @type {number | undefined} */ length) => node.unlessOver(() => node.stdin.take(length));
    /** @type {((bytes: Uint8Array) => void) | undefined} */
    let write;
    /** @type {(buffer: Uint8Array, offset: number, length: number) => number} */
    file.write = (buffer, offset, length) => {
      write ??= decoding((text) => (fd === 1 ? node.write(text) : node.debug(text)));
      write(buffer.subarray(offset, offset + length));
      return length;
    };
    /** @type {(buffer: Uint8Array, offset: number, length: number) => number} */
    file.read = (buffer, offset, length) => {
      const bytes = take(length);
      buffer.set(bytes, offset);
      return bytes.length;
    };
    file.getBuffer = () => {
      const pieces = [];
      for (let bytes = take(undefined); bytes.length > 0; bytes = take(undefined)) pieces.push(bytes);
      file.position = 0;
      return Buffer.concat(pieces);
    };
  }

  /**
   * @param {any} file
   * @param {string} name
   */
  #reportWrites(file, name) {
    const write = file.write.bind(file);
    /** @type {(buffer: Uint8Array, offset: number, length: number, position?: number) => number} */
    file.write = (buffer, offset, length, position) => {
      const count = write(buffer, offset, length, position);
      const bytes = buffer.subarray(offset, offset + count);
      this.#node.unlessOver(() => this.written.noteWrite(name, position ?? file.position - count, bytes));
      return count;
    };
  }
}
