// Reads the value of a C or C++ variable from memory. A variable may not be set yet, so any byte may be nonsense.

import { ELLIPSIS, MAX_DEPTH, MAX_ITEMS, MAX_SCALARS, MAX_TEXT_LENGTH } from "../values.js";
import { readLibraryValue } from "./containers.js";
import { NULL_PAGE_BYTES } from "./support.js";

/** @import { Value } from "../runtime.js" */
/** @import { Footprint, Memory } from "./memory.js" */
/** @import { Field, Type } from "./types.js" */

/** Stands for a value whose bytes make no sense. */
const UNREADABLE = "?";
const FIRST_PRINTABLE = 32;
const LAST_PRINTABLE = 126;
const NEWLINE = 10;
const decoder = new TextDecoder();

/**
 * @param {Type} type
 * @returns {number}
 */
export function sizeOf({ kind, size, item, count }) {
  return kind === "array" && item ? (Number(count) || 0) * sizeOf(item) : size;
}

export class ValueReader {
  /** @type {Map<number, number>} The bytes of each array and each block from the heap, by its address. */
  #blocks = new Map();
  /** @type {WeakMap<Type, Map<number, {value: Value, footprint: Footprint}>>} */
  #lastRead = new WeakMap();
  #scalarsLeft = 0;
  #depth = 0;

  /** @param {Memory} memory */
  constructor(memory) {
    this.memory = memory;
  }

  /**
   * @param {number} address
   * @param {number | undefined} bytes none if there is no array at that address any more
   */
  noteBlock(address, bytes) {
    if (bytes === undefined) this.#blocks.delete(address);
    else this.#blocks.set(address, bytes);
  }

  /**
   * Reads a whole variable. While its bytes are unchanged, it is the same object as before.
   * @param {Type} type
   * @param {number} address
   */
  read(type, address) {
    const byAddress = this.#lastRead.get(type) ?? new Map();
    this.#lastRead.set(type, byAddress);
    let reading = byAddress.get(address);
    if (!reading || !this.memory.isUnchanged(reading.footprint)) {
      this.#scalarsLeft = MAX_SCALARS;
      reading = this.memory.watch(() => this.value(type, address));
      byAddress.set(address, reading);
    }
    return /** @type {Value} */ (reading.value);
  }

  /**
   * Reads a field as a variable of its own.
   * @param {Field} field
   * @param {number} structAddress
   */
  readField(field, structAddress) {
    if (!this.memory.holds(structAddress, field.offset + sizeOf(field.type))) return UNREADABLE;
    return field.bits ? `${this.bitField(field, structAddress)}` : this.read(field.type, structAddress + field.offset);
  }

  /**
   * Reads a part of the variable that is being read.
   * @param {Type} type
   * @param {number} address
   * @returns {Value}
   */
  value(type, address) {
    try {
      if (address < NULL_PAGE_BYTES) return UNREADABLE;
      const value = this.#value(type, address);
      if (typeof value === "string") this.#scalarsLeft--;
      return value;
    } catch (error) {
      if (error instanceof RangeError) return UNREADABLE;
      throw error;
    }
  }

  /**
   * @param {string} type its name
   * @param {number} length
   * @param {(index: number) => Value} readItem is called for one index after another
   * @returns {Value}
   */
  list(type, length, readItem) {
    const items = this.#parts(length, readItem);
    return items ? { type, items, length } : ELLIPSIS;
  }

  /**
   * @param {string} type its name
   * @param {number} length
   * @param {(index: number) => [Value, Value]} readEntry
   * @returns {Value}
   */
  map(type, length, readEntry) {
    const entries = this.#parts(length, readEntry);
    return entries ? { type, entries, length } : ELLIPSIS;
  }

  /**
   * @param {string} name of the type
   * @param {Type} item
   * @param {number} address
   * @param {number} length
   */
  array(name, item, address, length) {
    return this.list(name, length, (index) => this.value(item, address + index * sizeOf(item)));
  }

  /**
   * @param {number} address
   * @param {number} length
   */
  text(address, length) {
    const bytes = Uint8Array.from({ length: Math.min(length, MAX_TEXT_LENGTH) }, (_, index) => {
      return this.memory.byte(address + index);
    });
    return JSON.stringify(decoder.decode(bytes)) + (length > bytes.length ? ELLIPSIS : "");
  }

  /**
   * @param {Field} field
   * @param {number} structAddress
   */
  bitField({ type, offset, bits = { shift: 0, width: 0 } }, structAddress) {
    const bytes = this.memory.unsigned(structAddress + offset, Math.ceil((bits.shift + bits.width) / 8));
    const shifted = bytes >> BigInt(bits.shift);
    return type.kind === "signed" ? BigInt.asIntN(bits.width, shifted) : BigInt.asUintN(bits.width, shifted);
  }

  /**
   * Gives nothing if they lie too deep.
   * @template T
   * @param {number} length
   * @param {(index: number) => T} readPart
   */
  #parts(length, readPart) {
    if (this.#depth >= MAX_DEPTH) return undefined;
    const parts = [];
    this.#depth++;
    try {
      while (parts.length < Math.min(length, MAX_ITEMS) && this.#scalarsLeft > 0) parts.push(readPart(parts.length));
    } finally {
      this.#depth--;
    }
    // An empty part counts too, or a grid of them would never be cut short.
    if (parts.length === 0) this.#scalarsLeft--;
    return parts;
  }

  /**
   * @param {Type} type
   * @param {number} address
   * @returns {Value}
   */
  #value(type, address) {
    const { memory } = this;
    const { kind, size, item = type } = type;
    switch (kind) {
      case "signed":
        return `${BigInt.asIntN(8 * size, memory.unsigned(address, size))}`;
      case "unsigned":
        return `${memory.unsigned(address, size)}`;
      case "bool":
        return `${memory.byte(address) !== 0}`;
      case "char":
        return character(memory.byte(address));
      case "float":
        return this.#float(address, size);
      case "enum": {
        const number = Number(BigInt.asIntN(8 * size, memory.unsigned(address, size)));
        return type.names?.get(number) ?? `${number}`;
      }
      case "reference":
        return this.value(item, memory.pointer(address));
      case "pointer":
        return this.#pointer(item, memory.pointer(address));
      case "array":
        return this.#array(item, address, Number(type.count) || 0);
      case "struct":
        return type.isLibrary && type.name !== "pair"
          ? readLibraryValue(this, type, address)
          : this.#struct(type, address);
      default:
        return UNREADABLE;
    }
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  #float(address, size) {
    const view = this.memory.view(address, size);
    if (size === 4) return `${Number(view.getFloat32(address, true).toPrecision(7))}`;
    if (size === 8) return `${view.getFloat64(address, true)}`;
    // A long double has a sign, an exponent of 15 bits and a fraction, of which the first 48 bits are read.
    const top = view.getBigUint64(address + 8, true);
    const exponent = Number((top >> 48n) & 0x7fffn);
    const magnitude = exponent === 0 ? 0 : (1 + Number(BigInt.asUintN(48, top)) / 2 ** 48) * 2 ** (exponent - 16383);
    return `${Number((top >> 63n ? -magnitude : magnitude).toPrecision(14))}`;
  }

  /**
   * @param {Type} item
   * @param {number} address that is pointed to
   * @returns {Value}
   */
  #pointer(item, address) {
    if (address === 0) return "NULL";
    const itemSize = sizeOf(item);
    // The library's own structs, such as a FILE, are declared with no fields.
    if (item.kind === "unknown" || itemSize === 0) return `0x${address.toString(16)}`;
    if (address < NULL_PAGE_BYTES) return UNREADABLE;
    const length = Math.floor((this.#blocks.get(address) ?? 0) / itemSize);
    if (length > 1) return this.#array(item, address, length);
    if (item.kind === "char")
      return this.#string(address, MAX_TEXT_LENGTH + 1) ?? this.array("pointer", item, address, 1);
    return item.kind === "struct" ? this.value(item, address) : this.array("pointer", item, address, 1);
  }

  /**
   * @param {Type} item
   * @param {number} address
   * @param {number} length
   */
  #array(item, address, length) {
    const text = item.kind === "char" ? this.#string(address, length) : undefined;
    return text ?? this.array("array", item, address, length);
  }

  /**
   * Gives nothing for characters that are not text. Solvers keep small numbers in them too.
   * @param {number} address
   * @param {number} capacity
   */
  #string(address, capacity) {
    const limit = Math.min(capacity, MAX_TEXT_LENGTH + 1);
    let length = 0;
    for (; length < limit; length++) {
      const byte = this.memory.byte(address + length);
      if (byte === 0) break;
      if (byte < FIRST_PRINTABLE && !(byte === NEWLINE && length > 0)) return undefined;
    }
    const isText = length > 0 || this.memory.unsigned(address, Math.min(capacity, MAX_ITEMS)) === 0n;
    return isText ? this.text(address, length) : undefined;
  }

  /**
   * @param {Type} type
   * @param {number} address
   * @returns {Value}
   */
  #struct({ name = "", fields = [] }, address) {
    const values = this.#parts(fields.length, (index) => {
      const field = fields[index];
      const value = field.bits ? `${this.bitField(field, address)}` : this.value(field.type, address + field.offset);
      return /** @type {[string, Value]} */ ([field.name, value]);
    });
    return values ? { type: name || "struct", fields: values } : ELLIPSIS;
  }
}

/** @param {number} byte */
function character(byte) {
  const isPrintable = byte >= FIRST_PRINTABLE && byte <= LAST_PRINTABLE;
  return isPrintable ? `'${String.fromCharCode(byte)}'` : `${Int8Array.of(byte)[0]}`;
}
