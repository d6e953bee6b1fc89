// Reads a program's memory, and remembers what was read, so that a value need not be made again if it is unchanged.

/** @typedef {number[]} Footprint The index and then the content of each 32-bit word that was read. */

export class Memory {
  #memory;
  #view;
  #words;
  /** @type {Footprint | undefined} */
  #footprint;

  /** @param {WebAssembly.Memory} memory */
  constructor(memory) {
    this.#memory = memory;
    this.#view = new DataView(memory.buffer);
    this.#words = new Int32Array(memory.buffer);
  }

  /**
   * @template T
   * @param {() => T} read
   */
  watch(read) {
    /** @type {Footprint} */
    const footprint = [];
    this.#footprint = footprint;
    const value = read();
    this.#footprint = undefined;
    return { value, footprint };
  }

  /** @param {Footprint} footprint */
  isUnchanged(footprint) {
    this.#refresh();
    for (let index = 0; index < footprint.length; index += 2) {
      if (this.#words[footprint[index]] !== footprint[index + 1]) return false;
    }
    return true;
  }

  /**
   * Gives a view in which those bytes may be read. A read outside the memory throws a `RangeError`.
   * @param {number} address
   * @param {number} size
   */
  view(address, size) {
    this.#refresh();
    for (let word = address >>> 2; word * 4 < address + size; word++) this.#footprint?.push(word, this.#words[word]);
    return this.#view;
  }

  /** @param {number} address */
  byte(address) {
    return this.view(address, 1).getUint8(address);
  }

  /**
   * Also reads a `size_t`.
   * @param {number} address
   */
  pointer(address) {
    return this.view(address, 4).getUint32(address, true);
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  unsigned(address, size) {
    let number = 0n;
    for (let index = size - 1; index >= 0; index--) number = (number << 8n) | BigInt(this.byte(address + index));
    return number;
  }

  /**
   * A pointer that lies outside the memory is taken to be null.
   * @param {number} start
   * @param {("follow" | number)[]} path
   */
  follow(start, path) {
    let address = start;
    for (const move of path) {
      if (move !== "follow") address += move;
      else address = this.holds(address, 4) ? this.pointer(address) : 0;
    }
    return address;
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  holds(address, size) {
    this.#refresh();
    return size >= 0 && address + size <= this.#words.byteLength;
  }

  /** A memory that grows leaves its old views empty. */
  #refresh() {
    if (this.#words.length > 0) return;
    this.#view = new DataView(this.#memory.buffer);
    this.#words = new Int32Array(this.#memory.buffer);
  }
}
