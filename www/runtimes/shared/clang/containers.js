// Reads the strings and containers of libc++, by the names of their private fields.

import { ELLIPSIS } from "../values.js";
import { roundUp } from "./arrays.js";
import { sizeOf } from "./values.js";

/** @import { Value } from "../runtime.js" */
/** @import { Field, Type } from "./types.js" */
/** @import { ValueReader } from "./values.js" */

/** The offsets in a node of a `map` or a `set`. Its value follows its colour. */
const TREE_NODE = { left: 0, right: 4, parent: 8, end: 13 };
/** A node of an `unordered_map` has a link and a hash before its value, and a node of a `list` has two links. */
const HASH_NODE = { next: 0, end: 8 };
const LIST_NODE = { next: 4, end: 8 };
/** No tree that fits in memory is higher. One that is not yet constructed may be a ring. */
const MAX_TREE_HEIGHT = 64;
const DEQUE_BLOCK_BYTES = 4096;
const DEQUE_MIN_BLOCK_LENGTH = 16;

/** An object of the library, or one of its fields. A `RangeError` says that it cannot be read. */
class Place {
  /**
   * @param {ValueReader} reader
   * @param {Type} type
   * @param {number} address
   */
  constructor(reader, type, address) {
    this.reader = reader;
    this.type = type;
    this.address = address;
    this.name = type.name ?? "";
  }

  /** @param {string} name */
  field(name) {
    const { type, offset } = this.#find(name);
    return new Place(this.reader, type, this.address + offset);
  }

  /**
   * A field that is a pointer, a size or a few bits.
   * @param {string} name
   */
  number(name) {
    const field = this.#find(name);
    if (field.bits) return Number(this.reader.bitField(field, this.address));
    return Number(this.reader.memory.unsigned(this.address + field.offset, field.type.size));
  }

  /**
   * A field that counts items, each of which takes some memory.
   * @param {string} name
   */
  length(name) {
    const length = this.number(name);
    if (!this.reader.memory.holds(0, length)) throw new RangeError("The length is nonsense.");
    return length;
  }

  /** @param {number} index of a template's argument */
  parameter(index) {
    const type = this.type.parameters?.[index];
    if (typeof type !== "object") throw new RangeError("The argument is no type.");
    return type;
  }

  value() {
    return this.reader.value(this.type, this.address);
  }

  /**
   * @param {string} name
   * @returns {Field}
   */
  #find(name) {
    const field = this.type.fields?.find((candidate) => candidate.name === name);
    if (!field) throw new RangeError(`There is no field ${name}.`);
    return field;
  }
}

/** @type {Record<string, (place: Place) => Value>} */
const READERS = {
  basic_string: string,
  basic_string_view: (view) => view.reader.text(view.number("__data_"), view.length("__size_")),
  vector,
  array: (array) => renamed(array.field("__elems_").value(), array.name),
  deque,
  list: (list) => {
    const nodes = chain(list, list.field("__end_").address, LIST_NODE.next);
    return items(list, list.length("__size_"), nodes, LIST_NODE.end);
  },
  stack: adapter,
  queue: adapter,
  priority_queue: adapter,
  set: tree,
  multiset: tree,
  map: tree,
  multimap: tree,
  unordered_set: hashTable,
  unordered_multiset: hashTable,
  unordered_map: hashTable,
  unordered_multimap: hashTable,
  tuple,
  bitset: (bitset) => bits(bitset, bitset.address, Number(bitset.type.parameters?.[0])),
  optional: (optional) => (optional.number("__engaged_") ? optional.field("__val_").value() : "nullopt"),
  unique_ptr: (pointer) => pointer.field("__ptr_").value(),
  shared_ptr: (pointer) => pointer.field("__ptr_").value(),
  __wrap_iter: (iterator) => iterator.field("__i_").value(),
};

/**
 * An object that is no container, such as a stream, is shown by its type's name.
 * @param {ValueReader} reader
 * @param {Type} type
 * @param {number} address
 */
export function readLibraryValue(reader, type, address) {
  const place = new Place(reader, type, address);
  if (Object.hasOwn(READERS, place.name)) return READERS[place.name](place);
  return `${place.name.replace(/^(basic_|__)/, "")} ${ELLIPSIS}`;
}

/** @param {Place} place */
function string(place) {
  const short = place.field("__rep_").field("__s");
  const long = place.field("__rep_").field("__l");
  if (short.number("__is_long_")) return place.reader.text(long.number("__data_"), long.length("__size_"));
  return place.reader.text(short.field("__data_").address, short.number("__size_"));
}

/** @param {Place} place */
function vector(place) {
  const item = place.parameter(0);
  const begin = place.number("__begin_");
  if (item.kind === "bool") return bits(place, begin, place.length("__size_"));
  const bytes = place.number("__end_") - begin;
  const length = bytes / sizeOf(item);
  if (!Number.isInteger(length) || !place.reader.memory.holds(begin, bytes)) throw new RangeError("It has no length.");
  return place.reader.array(place.name, item, begin, length);
}

/**
 * @param {Place} place
 * @param {number} address
 * @param {number} length
 */
function bits({ reader, name }, address, length) {
  return reader.list(name, length, (index) => {
    const bit = (reader.memory.byte(address + Math.floor(index / 8)) >> (index % 8)) & 1;
    return name === "bitset" ? `${bit}` : `${bit === 1}`;
  });
}

/** @param {Place} place */
function deque(place) {
  const { reader } = place;
  const item = place.parameter(0);
  const blockLength = Math.max(DEQUE_MIN_BLOCK_LENGTH, Math.floor(DEQUE_BLOCK_BYTES / sizeOf(item)));
  const blocks = place.field("__map_").number("__begin_");
  const start = place.number("__start_");
  return reader.list(place.name, place.length("__size_"), (index) => {
    const block = reader.memory.pointer(blocks + 4 * Math.floor((start + index) / blockLength));
    return reader.value(item, block + ((start + index) % blockLength) * sizeOf(item));
  });
}

/** @param {Place} place */
function adapter(place) {
  return renamed(place.field("c").value(), place.name);
}

/** @param {Place} place */
function tuple(place) {
  const { reader, address } = place;
  const fields = place.field("__base_").type.fields ?? [];
  return reader.list(place.name, fields.length, (index) => {
    return reader.value(fields[index].type, address + fields[index].offset);
  });
}

/** @param {Place} place */
function tree(place) {
  const { memory } = place.reader;
  const nodes = place.field("__tree_");
  /** @param {number} node */
  function successor(node) {
    let next = memory.pointer(node + TREE_NODE.right);
    if (next !== 0) {
      for (let height = 0; height < MAX_TREE_HEIGHT && memory.pointer(next + TREE_NODE.left) !== 0; height++) {
        next = memory.pointer(next + TREE_NODE.left);
      }
      return next;
    }
    next = node;
    for (let height = 0; height < MAX_TREE_HEIGHT; height++) {
      const child = next;
      next = memory.pointer(child + TREE_NODE.parent);
      if (memory.pointer(next + TREE_NODE.left) === child) break;
    }
    return next;
  }
  function* inOrder() {
    for (let node = nodes.number("__begin_node_"); ; node = successor(node)) yield node;
  }
  return items(place, nodes.length("__size_"), inOrder(), TREE_NODE.end);
}

/** @param {Place} place */
function hashTable(place) {
  const table = place.field("__table_");
  const nodes = chain(place, table.field("__first_node_").address, HASH_NODE.next);
  return items(place, table.length("__size_"), nodes, HASH_NODE.end);
}

/**
 * The nodes that follow `head`.
 * @param {Place} place
 * @param {number} head
 * @param {number} linkOffset
 */
function* chain({ reader }, head, linkOffset) {
  for (let node = head; ; ) {
    node = reader.memory.pointer(node + linkOffset);
    yield node;
  }
}

/**
 * The items of a container of nodes, or its entries if it is a map.
 * @param {Place} place
 * @param {number} length
 * @param {Iterator<number>} nodes
 * @param {number} headerBytes what comes before the item in a node
 */
function items(place, length, nodes, headerBytes) {
  const { reader, name } = place;
  const key = place.parameter(0);
  if (!name.endsWith("map")) {
    return reader.list(name, length, () =>
      reader.value(key, nodes.next().value + roundUp(headerBytes, alignmentOf(key))),
    );
  }
  const value = place.parameter(1);
  const keyOffset = roundUp(headerBytes, Math.max(alignmentOf(key), alignmentOf(value)));
  const valueOffset = keyOffset + roundUp(sizeOf(key), alignmentOf(value));
  return reader.map(name, length, () => {
    const node = nodes.next().value;
    return [reader.value(key, node + keyOffset), reader.value(value, node + valueOffset)];
  });
}

/**
 * @param {Type} type
 * @returns {number}
 */
function alignmentOf({ kind, size, item, fields = [] }) {
  if (kind === "array" && item) return alignmentOf(item);
  return kind === "struct" ? Math.max(1, ...fields.map((field) => alignmentOf(field.type))) : size;
}

/**
 * @param {Value} value
 * @param {string} type
 * @returns {Value}
 */
function renamed(value, type) {
  return typeof value === "string" ? value : { ...value, type };
}
