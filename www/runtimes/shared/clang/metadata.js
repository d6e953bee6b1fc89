// Reads the numbered metadata of LLVM's text, such as `!12 = !DILocation(line: 3, column: 9, scope: !2)`.

/** @typedef {Record<string, string | undefined>} MetadataNode Its fields as they are written, and its `node` name. */

const FIELD = /(\w+): (?:"([^"]*)"|(!\w+\([^)]*\)|[^,)]+))/g;

export class Metadata {
  /** @type {Map<string, string>} */
  #texts = new Map();
  /** @type {Map<string, MetadataNode>} */
  #nodes = new Map();

  /** @param {string[]} lines of the whole module */
  constructor(lines) {
    for (const line of lines) {
      if (!line.startsWith("!")) continue;
      const equals = line.indexOf(" = ");
      this.#texts.set(line.slice(0, equals), line.slice(equals + 3));
    }
  }

  /**
   * A node that is not there has no fields.
   * @param {string | undefined} id such as "!12"
   * @returns {MetadataNode}
   */
  node(id = "") {
    let node = this.#nodes.get(id);
    if (!node) {
      const text = this.#texts.get(id) ?? "";
      node = { node: /!(\w+)\(/.exec(text)?.[1] };
      for (const [, name, string, value] of text.matchAll(FIELD)) node[name] = string ?? value;
      this.#nodes.set(id, node);
    }
    return node;
  }

  /**
   * The members of a list, such as `!{!14, !15}`.
   * @param {string | undefined} id
   * @returns {string[]}
   */
  list(id = "") {
    return this.#texts.get(id)?.match(/!\d+/g) ?? [];
  }

  /**
   * Whether a function, a block or a variable is written in that file.
   * @param {string | undefined} id
   * @param {string} fileName
   */
  isInFile(id, fileName) {
    return this.node(this.node(id).file).filename === fileName;
  }
}
