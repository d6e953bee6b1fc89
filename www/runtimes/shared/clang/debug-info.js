// Prepares a recording: chooses the places at which a solver stops, and describes its scopes and variables.

import { HIDDEN, RENAMED } from "./repairs.js";
import { Places } from "./source.js";
import { Types } from "./types.js";

/** @import { Metadata } from "./metadata.js" */
/** @import { Type } from "./types.js" */
/**
 * @typedef {object} DebugInfo What the numbers mean that a recording program reports.
 * @property {string[]} functions their names
 * @property {Site[]} sites
 * @property {Variable[]} locals
 * @property {Variable[]} globals in the order of the program's table of their addresses
 */
/**
 * @typedef {object} Site
 * @property {number} line
 * @property {string[]} scopes all that it lies in, out to its function
 */
/**
 * @typedef {object} Variable
 * @property {string} id
 * @property {string} name empty for one of the compiler's own, which is not shown
 * @property {Type} type
 * @property {string} [scope] none for a variable outside of all functions
 * @property {("follow" | number)[]} path from the reported address to the value: follow a pointer, or add an offset
 */

const DECLARATION = /^ {4}#dbg_declare\(ptr (%\d+), (!\d+), !DIExpression\((.*?)\), (!\d+)\)/;
const ALLOCATION = /^ {2}(%\d+) = call .*@(malloc|calloc|realloc|_Znam)\((.*)\)/;
/** A jump is a step only where the solver has written it. The others lead to the end of a block. */
const JUMP_KEYWORD = /^(break|continue|for|goto|return|while)\b/;

export class DebugInfoBuilder {
  /** @type {DebugInfo} */
  info = { functions: [], sites: [], locals: [], globals: [] };
  /** @type {string[]} */
  globalSymbols = [];
  #fileName;
  #types;

  /**
   * @param {Metadata} metadata
   * @param {{fileName: string, code: string}} source
   */
  constructor(metadata, { fileName, code }) {
    this.metadata = metadata;
    this.places = new Places(code);
    this.#fileName = fileName;
    this.#types = new Types(metadata);
  }

  /**
   * @param {string} symbol
   * @param {string | undefined} expressionId
   */
  addGlobal(symbol, expressionId) {
    const id = this.metadata.node(expressionId).var;
    // A string literal is a global with no name.
    if (!id || !this.metadata.node(id).name || !this.metadata.isInFile(id, this.#fileName)) return;
    this.globalSymbols.push(symbol);
    this.info.globals.push(this.variable(id, ""));
  }

  /**
   * Gives nothing for a function that the compiler has written, such as an implicit constructor.
   * @param {string | undefined} id
   */
  traceFunction(id) {
    const { name, flags = "" } = this.metadata.node(id);
    if (!name || flags.includes("DIFlagArtificial")) return undefined;
    const shownName = name === "operator()" ? "lambda" : name.replace(RENAMED, "");
    return new FunctionTracer(this, this.info.functions.push(shownName) - 1);
  }

  /**
   * @param {string} id
   * @param {string} expression of DWARF, that leads to the value
   * @returns {Variable}
   */
  variable(id, expression) {
    const { name = "", scope, type, flags = "" } = this.metadata.node(id);
    const isHidden = name.startsWith(HIDDEN) || (flags.includes("DIFlagArtificial") && name !== "this");
    const operations = [...expression.matchAll(/DW_OP_deref|DW_OP_plus_uconst, (\d+)/g)];
    return {
      id,
      name: isHidden ? "" : name.replace(RENAMED, ""),
      type: this.#types.get(type),
      scope: this.scopesAround(scope)[0],
      path: operations.map(([, offset]) => (offset ? Number(offset) : "follow")),
    };
  }

  /**
   * A block and those that it lies in, out to its function.
   * @param {string | undefined} id
   * @returns {string[]}
   */
  scopesAround(id = "") {
    const { node, scope } = this.metadata.node(id);
    if (node === "DISubprogram") return [id];
    return node?.startsWith("DILexicalBlock") ? [id, ...this.scopesAround(scope)] : [];
  }
}

/** Gives the calls that record one function, in LLVM's text. */
export class FunctionTracer {
  #builder;
  #index;
  /** The line and the scope of the last site in this block. */
  #lastPlace = "";

  /**
   * @param {DebugInfoBuilder} builder
   * @param {number} index of the function
   */
  constructor(builder, index) {
    this.#builder = builder;
    this.#index = index;
  }

  entry() {
    return `  call void @__solver_call(i32 ${this.#index}, ptr @solver.globals)`;
  }

  /** @param {boolean} isTurn whether the loop goes round, or is only entered */
  loop(isTurn) {
    return `  call void @__solver_loop(i32 ${Number(isTurn)})`;
  }

  /**
   * @param {string} instruction
   * @param {string | undefined} locationId
   */
  before(instruction, locationId) {
    if (/^\d+:/.test(instruction)) this.#lastPlace = "";
    const declaration = DECLARATION.exec(instruction);
    if (declaration) return this.#declare(declaration);
    const calls = this.#isStep(instruction, locationId) ? this.#step(locationId) : [];
    if (instruction.startsWith("  ret ")) calls.push("  call void @__solver_return()");
    return calls;
  }

  /**
   * Reports the size of a block from the heap, so that a pointer to it can be shown as an array.
   * @param {string} instruction
   */
  after(instruction) {
    const allocation = ALLOCATION.exec(instruction);
    if (!allocation) return [];
    const [, block, , parameters] = allocation;
    const [size = "0", count = "1"] = [...parameters.matchAll(/i32 (?:noundef )?(%?\d+)/g)].map((number) => number[1]);
    return [`  call void @__solver_allocate(ptr ${block}, i32 ${size}, i32 ${count})`];
  }

  /** @param {string[]} declaration */
  #declare([, address, id, expression, locationId]) {
    const { metadata, info } = this.#builder;
    const index = info.locals.push(this.#builder.variable(id, expression)) - 1;
    // A step shows the moment before its line, when a variable of that line does not yet exist.
    const isParameter = metadata.node(id).arg !== undefined;
    const calls = isParameter ? [] : this.#step(locationId);
    return [...calls, `  call void @__solver_declare(i32 ${index}, ptr ${address})`];
  }

  /**
   * @param {string} instruction
   * @param {string | undefined} locationId
   */
  #isStep(instruction, locationId) {
    // Nothing may stand before a phi, or among the cases of a switch.
    if (!locationId || / = phi |^ {2}\]/.test(instruction)) return false;
    const { metadata, places } = this.#builder;
    const { line, column, scope } = metadata.node(locationId);
    const text = places.textAt(Number(line), Number(column ?? 1));
    if (instruction.startsWith("  br label")) return JUMP_KEYWORD.test(text);
    // The function's own closing brace is a step, which shows what its last line did.
    return !text.startsWith("}") || metadata.node(scope).node === "DISubprogram";
  }

  /** @param {string | undefined} locationId */
  #step(locationId) {
    const { metadata, info } = this.#builder;
    const { line, scope } = metadata.node(locationId);
    const place = `${line} ${scope}`;
    if (!Number(line) || place === this.#lastPlace) return [];
    this.#lastPlace = place;
    const index = info.sites.push({ line: Number(line), scopes: this.#builder.scopesAround(scope) }) - 1;
    return [`  call void @solver.step(i32 ${index})`];
  }
}
