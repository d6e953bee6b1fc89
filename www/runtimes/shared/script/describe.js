// A JavaScript value, as a recording holds it. No getter or other code of the program's is run.

import { ELLIPSIS, MAX_DEPTH, MAX_ITEMS, MAX_SCALARS, MAX_TEXT_LENGTH } from "../values.js";

/** @import { Value } from "../runtime.js" */

/** @param {unknown} value */
export function describeValue(value) {
  return isContainer(value) ? new Description().of(value, 0) : scalar(value);
}

/**
 * @param {unknown} value
 * @returns {value is object}
 */
function isContainer(value) {
  if (typeof value !== "object" || value === null) return false;
  return !(value instanceof RegExp || value instanceof Date || value instanceof Error);
}

/** @param {unknown} value */
function scalar(value) {
  switch (typeof value) {
    case "string":
      return JSON.stringify(value.length > MAX_TEXT_LENGTH ? value.slice(0, MAX_TEXT_LENGTH) + ELLIPSIS : value);
    case "bigint":
      return `${value}n`;
    case "function":
      return `function ${value.name}`;
    default:
      return Object.is(value, -0) ? "-0" : String(value).slice(0, MAX_TEXT_LENGTH);
  }
}

/** Of one variable, all of whose parts share a budget. */
class Description {
  #budget = MAX_SCALARS;

  /**
   * @param {unknown} value
   * @param {number} depth
   * @returns {Value}
   */
  of(value, depth) {
    this.#budget--;
    if (!isContainer(value)) return scalar(value);
    if (depth >= MAX_DEPTH) return ELLIPSIS;
    const type = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
    const inner = (/** @type {unknown} */ part) => this.of(part, depth + 1);
    if (value instanceof Map) {
      const entries = this.#first(value, ([key, item]) => /** @type {[Value, Value]} */ ([inner(key), inner(item)]));
      return { type, entries, length: value.size };
    }
    if (value instanceof Set) return { type, items: this.#first(value, inner), length: value.size };
    if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
      const list = /** @type {unknown[]} */ (value);
      return { type, items: this.#first(list, inner), length: list.length };
    }
    const keys = Object.keys(value);
    const fields = this.#first(keys, (key) => {
      const property = Object.getOwnPropertyDescriptor(value, key);
      return /** @type {[string, Value]} */ ([key, property?.get ? "(getter)" : inner(property?.value)]);
    });
    // An object with so many keys is used as a map.
    return fields.length < keys.length ? { type, entries: fields, length: keys.length } : { type, fields };
  }

  /**
   * @template Part, Result
   * @param {Iterable<Part>} parts
   * @param {(part: Part) => Result} convert
   */
  #first(parts, convert) {
    const results = [];
    for (const part of parts) {
      if (results.length >= MAX_ITEMS || this.#budget <= 0) break;
      results.push(convert(part));
    }
    return results;
  }
}
