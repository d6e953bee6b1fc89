// What a program's files have to do with its `Io`, whichever file system holds them.

/** @import { Io } from "./runtime.js" */

/** The program's working folder. */
export const FOLDER = "/solver";
/** By descriptor. */
export const DEVICES = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
// The flags of Linux's `open`.
export const O_RDONLY = 0;
export const O_WRONLY = 1;
export const O_RDWR = 2;
export const O_CREAT = 64;

const OUTPUT_WORD = /(^|[^a-z])(out|result|answer|solution)/i;

/**
 * Any file that a program reads holds the input. This is the guess for one that it may be about to write instead,
 * as when it only asks whether the file exists. A name with no extension is taken for a folder.
 * @param {string} path
 */
export function looksLikeInput(path) {
  const name = path.split(/[/\\]/).at(-1) ?? "";
  if (/^in|\.in\b/i.test(name)) return true;
  return name.includes(".") && !OUTPUT_WORD.test(name);
}

/**
 * Turns bytes into text as they come, though a character may be split between two calls.
 * @param {(text: string) => void} write
 */
export function decoding(write) {
  const decoder = new TextDecoder();
  return (/** @type {Uint8Array} */ bytes) => write(decoder.decode(bytes, { stream: true }));
}

/** Reports the files that a program writes: at once while they only grow, and otherwise when it has ended. */
export class WrittenFiles {
  #io;
  /** @type {Map<string, {append: (bytes: Uint8Array) => void, length: number, isStale: boolean}>} */
  #files = new Map();

  /** @param {Io} io */
  constructor(io) {
    this.#io = io;
  }

  /**
   * @param {string} path
   * @param {number} position
   * @param {Uint8Array} bytes
   */
  noteWrite(path, position, bytes) {
    let file = this.#files.get(path);
    if (!file || position === 0) {
      file = { append: decoding(this.#io.create(path, false)), length: 0, isStale: false };
      this.#files.set(path, file);
    }
    if (position !== file.length) file.isStale = true;
    if (file.isStale) return;
    file.append(bytes);
    file.length += bytes.length;
  }

  /** @param {(path: string) => Uint8Array | undefined} contentOf gives nothing for a file that was moved or removed */
  finish(contentOf) {
    for (const [path, { length, isStale }] of this.#files) {
      const content = contentOf(path);
      if (content && (isStale || content.length !== length)) this.noteWrite(path, 0, content);
    }
  }
}

const encoder = new TextEncoder();

/** Stdin as bytes. */
export class StandardInput {
  #io;
  #unread = new Uint8Array();

  /** @param {Io} io */
  constructor(io) {
    this.#io = io;
  }

  /** Whether `take` would come back, and not end the run as one that waits for ever. */
  isReady() {
    return this.#unread.length > 0 || this.#io.canRead();
  }

  /** All that has come so far, up to `maxLength`, as a pipe gives it. Empty at the end of the input. */
  take(maxLength = Number.POSITIVE_INFINITY) {
    if (this.#unread.length === 0) {
      let text = "";
      let piece;
      do {
        piece = this.#io.read();
        text += piece;
      } while (piece && this.#io.canRead());
      this.#unread = encoder.encode(text);
    }
    return this.#cut(maxLength);
  }

  /**
   * As `take`, but in a recording it gives one line, so that the program's buffer does not read ahead.
   * @param {number} maxLength
   */
  takeForBuffer(maxLength) {
    if (this.#unread.length === 0) this.#unread = encoder.encode(this.#io.read());
    return this.#cut(maxLength);
  }

  /** @param {number} maxLength */
  #cut(maxLength) {
    const taken = this.#unread.subarray(0, maxLength);
    this.#unread = this.#unread.subarray(taken.length);
    return taken;
  }
}
