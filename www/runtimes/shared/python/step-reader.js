// Reads the steps that tracer.py sends. Each list, map or struct comes once, and is then known by its number.

/** @import { Frame, Value } from "../runtime.js" */
/** @typedef {string | number} Sent A scalar, or the number of a container. */

export class StepReader {
  /** @type {Value[]} */
  #containers = [];

  /**
   * @param {string} json the new containers, and then the frames
   * @returns {Frame[]}
   */
  read(json) {
    /** @type {[["items" | "entries" | "fields", string, number, Sent[]][], [string, number, number, Sent[]][]]} */
    const [containers, frames] = JSON.parse(json);
    for (const [kind, type, length, parts] of containers) {
      const content = kind === "items" ? parts.map((part) => this.#value(part)) : this.#pairs(parts);
      this.#containers.push(/** @type {any} */ ({ type, length, [kind]: content }));
    }
    return frames.map(([name, line, hiddenCallers, variables]) => ({
      function: name,
      line: line ?? undefined,
      hiddenCallers: hiddenCallers || undefined,
      variables: /** @type {Frame["variables"]} */ (this.#pairs(variables)),
    }));
  }

  /** @param {Sent} sent */
  #value(sent) {
    return typeof sent === "string" ? sent : this.#containers[sent];
  }

  /** @param {Sent[]} parts a key and its value in turn */
  #pairs(parts) {
    const pairs = [];
    for (let index = 0; index < parts.length; index += 2) {
      pairs.push([this.#value(parts[index]), this.#value(parts[index + 1])]);
    }
    return pairs;
  }
}
