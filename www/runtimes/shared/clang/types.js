// Turns the types in LLVM's debug information into plain objects, by which values.js reads memory.

/** @import { Metadata, MetadataNode } from "./metadata.js" */
/**
 * @typedef {object} Type
 * @property {"signed" | "unsigned" | "char" | "bool" | "float" | "enum" | "pointer" | "reference" | "array" | "struct"
 *   | "unknown"} kind
 * @property {number} size in bytes. That of an array follows from its items
 * @property {string} [name] of a struct, without its template arguments
 * @property {Type} [item] what an array holds, or what a pointer points to
 * @property {number | string} [count] an array's length, or the id of the variable that holds it
 * @property {Field[]} [fields] with those of base classes and of unnamed members
 * @property {(Type | number)[]} [parameters] a template's arguments
 * @property {boolean} [isLibrary] whether a struct is one of `std`
 * @property {Map<number, string>} [names] an enum's
 */
/**
 * @typedef {object} Field
 * @property {string} name
 * @property {Type} type
 * @property {number} offset in bytes
 * @property {{shift: number, width: number}} [bits] for a bit field
 */

/** @type {Type} */
const UNKNOWN = { kind: "unknown", size: 1 };
const POINTER_BYTES = 4;
/** @type {Record<string, Type["kind"]>} */
const BASIC_KINDS = {
  DW_ATE_boolean: "bool",
  DW_ATE_float: "float",
  DW_ATE_signed: "signed",
  DW_ATE_signed_char: "signed",
  DW_ATE_unsigned: "unsigned",
  DW_ATE_unsigned_char: "unsigned",
  DW_ATE_UTF: "unsigned",
};

export class Types {
  #metadata;
  /** @type {Map<string, Type>} */
  #types = new Map();

  /** @param {Metadata} metadata */
  constructor(metadata) {
    this.#metadata = metadata;
  }

  /**
   * @param {string | undefined} id
   * @returns {Type}
   */
  get(id = "") {
    const type = this.#types.get(id) ?? this.#describe(id, this.#metadata.node(id));
    this.#types.set(id, type);
    return type;
  }

  /**
   * @param {string} id
   * @param {MetadataNode} node
   * @returns {Type}
   */
  #describe(id, node) {
    const size = Number(node.size ?? 0) / 8;
    if (node.encoding) return { kind: node.name === "char" ? "char" : (BASIC_KINDS[node.encoding] ?? "unknown"), size };
    switch (node.tag) {
      case "DW_TAG_typedef":
      case "DW_TAG_const_type":
      case "DW_TAG_volatile_type":
      case "DW_TAG_restrict_type":
      case "DW_TAG_atomic_type":
        return this.get(node.baseType);
      case "DW_TAG_pointer_type":
        return { kind: "pointer", size: POINTER_BYTES, item: this.get(node.baseType) };
      case "DW_TAG_reference_type":
      case "DW_TAG_rvalue_reference_type":
        return { kind: "reference", size: POINTER_BYTES, item: this.get(node.baseType) };
      case "DW_TAG_array_type":
        return this.#array(node);
      case "DW_TAG_enumeration_type":
        return {
          kind: "enum",
          size,
          names: new Map(this.#nodes(node.elements).map(({ value, name = "" }) => [Number(value), name])),
        };
      case "DW_TAG_structure_type":
      case "DW_TAG_class_type":
      case "DW_TAG_union_type":
        return this.#struct(id, node, size);
      default:
        return UNKNOWN;
    }
  }

  /** @param {MetadataNode} node */
  #array(node) {
    let type = this.get(node.baseType);
    for (const { count = "0" } of this.#nodes(node.elements).reverse()) {
      type = { kind: "array", size: 0, item: type, count: count.startsWith("!") ? count : Math.max(0, Number(count)) };
    }
    return type;
  }

  /**
   * @param {string} id
   * @param {MetadataNode} node
   * @param {number} size
   */
  #struct(id, node, size) {
    /** @type {Field[]} */
    const fields = [];
    const name = (node.name ?? "").split("<")[0];
    /** @type {Type} */
    const struct = { kind: "struct", size, name, fields, isLibrary: this.#isInStd(node) };
    // A struct may point to itself, so it is known before its fields are.
    this.#types.set(id, struct);
    struct.parameters = this.#nodes(node.templateParams).map(({ type, value }) =>
      value?.startsWith("i") ? Number(value.split(" ")[1]) : this.get(type),
    );
    for (const member of this.#nodes(node.elements)) fields.push(...this.#fields(member));
    return struct;
  }

  /**
   * @param {MetadataNode} member
   * @returns {Field[]}
   */
  #fields({ tag, name, baseType, offset: bitOffset = "0", size, flags = "" }) {
    const isData = tag === "DW_TAG_member" || tag === "DW_TAG_inheritance";
    if (!isData || /StaticMember|Artificial|Virtual/.test(flags)) return [];
    const type = this.get(baseType);
    const offset = Math.floor(Number(bitOffset) / 8);
    if (!name) return (type.fields ?? []).map((field) => ({ ...field, offset: offset + field.offset }));
    const bits = flags.includes("BitField") ? { shift: Number(bitOffset) % 8, width: Number(size) } : undefined;
    return [{ name, type, offset, bits }];
  }

  /**
   * @param {MetadataNode} node
   * @returns {boolean}
   */
  #isInStd({ node, name, scope }) {
    if (node === "DINamespace" && name === "std") return true;
    return scope !== undefined && this.#isInStd(this.#metadata.node(scope));
  }

  /** @param {string | undefined} listId */
  #nodes(listId) {
    return this.#metadata.list(listId).map((id) => this.#metadata.node(id));
  }
}
