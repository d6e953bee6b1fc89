// Small questions about the text of a C or C++ source.

/** A comment, a string, a character or an `#include`, none of which holds names; or else a word. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#\s*include.*|(\w+)/g;

/**
 * The keywords, names and numbers of the code.
 * @param {string} code
 */
export function wordsOf(code) {
  return new Set([...code.matchAll(TOKEN)].map((token) => token[1]).filter(Boolean));
}

/**
 * @param {string} code
 * @param {(word: string, offset: number) => string} replace
 */
export function replaceWords(code, replace) {
  return code.replace(TOKEN, (token, word, offset) => (word ? replace(word, offset) : token));
}

/** @param {string} code */
export function includesOf(code) {
  return [...code.matchAll(/^\s*#\s*include\s*[<"](.+?)[>"]/gm)].map((include) => include[1]);
}

/** Finds the places that Clang names, whose columns count bytes from 1. */
export class Places {
  #lines;
  /** @type {number[]} */
  #lineOffsets = [];

  /** @param {string} code */
  constructor(code) {
    this.#lines = code.split("\n");
    let offset = 0;
    for (const line of this.#lines) {
      this.#lineOffsets.push(offset);
      offset += line.length + 1;
    }
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  offsetOf(line, column) {
    return this.#lineOffsets[line - 1] + this.#textBefore(line, column).length;
  }

  /**
   * The rest of the line.
   * @param {number} line
   * @param {number} column
   */
  textAt(line, column) {
    return (this.#lines[line - 1] ?? "").slice(this.#textBefore(line, column).length);
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  #textBefore(line, column) {
    const bytes = new TextEncoder().encode(this.#lines[line - 1] ?? "");
    return new TextDecoder().decode(bytes.subarray(0, Math.max(0, column - 1)));
  }
}
