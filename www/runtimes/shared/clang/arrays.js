// Finds addresses for large global arrays of zeros. Left to LLVM, their zeros would be written to the object file
// and read back by the linker, which takes minutes for a large grid.

import { STACK_BYTES } from "../errors.js";

/** @typedef {{size: number, alignment: number}} Layout In bytes. */

const MIN_BYTES = 2 ** 16;
/** Each array starts at a multiple of this, and at least as much is left free after it. */
const SPACING = 64;
const ZERO_GLOBAL = /^(@\S+) = (?:internal |hidden |dso_local )*global (.+) zeroinitializer, align/;
/** @type {Record<string, number>} */
const SCALAR_BYTES = { ptr: 4, half: 2, float: 4, double: 8, fp128: 16 };

/**
 * The arrays are placed just above the stack.
 * @param {string[]} lines of the module
 */
export function placeLargeArrays(lines) {
  /** @type {Map<string, string>} */
  const namedTypes = new Map();
  /** @type {Map<string, number>} By the name of the global. */
  const addresses = new Map();
  let bytes = 0;
  for (const line of lines) {
    const type = /^(%.+) = type (.*)/.exec(line);
    if (type) namedTypes.set(type[1], type[2]);
    const global = ZERO_GLOBAL.exec(line);
    if (!global) continue;
    const { size } = layoutOf(tokensOf(global[2]), namedTypes);
    if (size >= MIN_BYTES) {
      addresses.set(global[1], STACK_BYTES + bytes + SPACING);
      bytes += roundUp(size, SPACING) + 2 * SPACING;
    }
  }
  return { addresses, bytes };
}

/**
 * @param {number} number
 * @param {number} unit
 */
export function roundUp(number, unit) {
  return Math.ceil(number / unit) * unit;
}

/**
 * @param {string} type
 * @returns {string[]}
 */
function tokensOf(type) {
  return type.match(/%"[^"]*"|<\{|\}>|[%\w.$]+|[^\s,]/g) ?? [];
}

/**
 * Takes one type from the front of `tokens`.
 * @param {string[]} tokens
 * @param {Map<string, string>} namedTypes
 * @returns {Layout}
 */
function layoutOf(tokens, namedTypes) {
  const token = tokens.shift() ?? "";
  if (token.startsWith("%")) return layoutOf(tokensOf(namedTypes.get(token) ?? ""), namedTypes);

  if (token === "[" || token === "<") {
    const [count] = tokens.splice(0, 2);
    const { size, alignment } = layoutOf(tokens, namedTypes);
    tokens.shift();
    return { size: Number(count) * size, alignment };
  }

  if (token === "{" || token === "<{") {
    const struct = { size: 0, alignment: 1 };
    while (tokens.length > 0 && !tokens[0].startsWith("}")) {
      const field = layoutOf(tokens, namedTypes);
      const alignment = token === "<{" ? 1 : field.alignment;
      struct.size = roundUp(struct.size, alignment) + field.size;
      struct.alignment = Math.max(struct.alignment, alignment);
    }
    tokens.shift();
    return { size: roundUp(struct.size, struct.alignment), alignment: struct.alignment };
  }

  const size = SCALAR_BYTES[token] ?? Math.ceil(Number(token.slice(1)) / 8);
  return { size, alignment: size };
}
