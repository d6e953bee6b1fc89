// Follows the calls, scopes and lines of a recording program, and gives the recorder its frames.

import { MAX_FRAMES } from "../values.js";
import { Memory } from "./memory.js";
import { sizeOf, ValueReader } from "./values.js";

/** @import { Frame, Recorder, Value } from "../runtime.js" */
/** @import { DebugInfo, Site, Variable } from "./debug-info.js" */
/** @import { Type } from "./types.js" */
/** @typedef {{variable: Variable, address: number, type: Type}} Binding A variable that exists. */
/**
 * @typedef {object} Call
 * @property {string} name
 * @property {Site} [site] where it is. None before its first line
 * @property {Map<string, Binding>} locals by their ids
 * @property {boolean} hasStepped since one of its loops last began a turn
 */

export class Tracer {
  #info;
  #recorder;
  #memory;
  #reader;
  /** @type {Call[]} */
  #calls = [];
  /** @type {Binding[] | undefined} */
  #globals;

  /**
   * @param {DebugInfo} info
   * @param {WebAssembly.Memory} memory
   * @param {Recorder} recorder
   */
  constructor(info, memory, recorder) {
    this.#info = info;
    this.#recorder = recorder;
    this.#memory = new Memory(memory);
    this.#reader = new ValueReader(this.#memory);
  }

  /**
   * @param {number} index of the function
   * @param {number} globalsTable the address of the list of the globals' addresses
   */
  call(index, globalsTable) {
    this.#globals ??= this.#info.globals.map((variable, position) => {
      return this.#bind(variable, this.#memory.pointer(globalsTable + 4 * position), variable.type);
    });
    this.#calls.push({ name: this.#info.functions[index], locals: new Map(), hasStepped: false });
  }

  return() {
    this.#calls.pop();
  }

  /** @param {number} index of the site */
  step(index) {
    const call = this.#innermost();
    const site = this.#info.sites[index];
    const lastSite = call.site;
    call.site = site;
    if (site.scopes[0] !== lastSite?.scopes[0]) {
      for (const [id, { variable }] of call.locals) {
        if (!site.scopes.includes(variable.scope ?? "")) call.locals.delete(id);
      }
    }
    if (site.line === lastSite?.line) return;
    call.hasStepped = true;
    this.#record();
  }

  /**
   * A loop that stays on one line makes a step at each turn.
   * @param {boolean} isTurn whether the loop goes round, or is only entered
   */
  loop(isTurn) {
    const call = this.#innermost();
    if (isTurn && !call.hasStepped) this.#record();
    call.hasStepped = false;
  }

  /**
   * @param {number} index of the variable
   * @param {number} address
   */
  declare(index, address) {
    const { locals } = this.#innermost();
    const variable = this.#info.locals[index];
    locals.set(variable.id, this.#bind(variable, address, this.#withLengths(variable.type, locals)));
  }

  /**
   * @param {number} address
   * @param {number} bytes
   */
  allocate(address, bytes) {
    this.#reader.noteBlock(address, bytes);
  }

  #innermost() {
    return this.#calls[this.#calls.length - 1];
  }

  /**
   * @param {Variable} variable
   * @param {number} address
   * @param {Type} type
   * @returns {Binding}
   */
  #bind(variable, address, type) {
    this.#reader.noteBlock(address, type.kind === "array" ? sizeOf(type) : undefined);
    return { variable, address, type };
  }

  /**
   * Fills in the lengths of a variable-length array.
   * @param {Type} type
   * @param {Map<string, Binding>} locals
   * @returns {Type}
   */
  #withLengths(type, locals) {
    if (type.kind !== "array" || !type.item) return type;
    const item = this.#withLengths(type.item, locals);
    if (typeof type.count !== "string") return item === type.item ? type : { ...type, item };
    const length = locals.get(type.count);
    return { ...type, item, count: length ? this.#memory.pointer(length.address) : 0 };
  }

  #record() {
    if (!this.#recorder.beginLine()) return;
    const calls = this.#calls;
    const hiddenCallers = Math.max(0, calls.length - MAX_FRAMES);
    const outerCount = MAX_FRAMES / 2;
    const shown = [...calls.slice(0, outerCount), ...calls.slice(outerCount + hiddenCallers)];
    const frames = shown.map((call, index) => this.#frameOf(call, shown[index + 1]));
    if (hiddenCallers > 0) frames[outerCount].hiddenCallers = hiddenCallers;
    const globals = (this.#globals ?? []).filter(({ variable }) => variable.scope === undefined);
    if (globals.length > 0) frames.unshift({ function: "", variables: this.#variables(globals) });
    this.#recorder.record(frames);
  }

  /**
   * @param {Call} call
   * @param {Call | undefined} callee
   * @returns {Frame}
   */
  #frameOf(call, callee) {
    const { name, site, locals } = call;
    const statics = (this.#globals ?? []).filter(({ variable }) => site?.scopes.includes(variable.scope ?? ""));
    // Methods of one object that call each other show its fields only once.
    const sharesObject = callee !== undefined && this.#objectOf(call) === this.#objectOf(callee);
    const own = [...locals.values()].filter(({ variable }) => !(sharesObject && variable.name === "this"));
    return { function: name, line: site?.line, variables: this.#variables([...statics, ...own]) };
  }

  /**
   * The address of a method's object.
   * @param {Call} call
   */
  #objectOf({ locals }) {
    const self = [...locals.values()].find(({ variable }) => variable.name === "this");
    return self && this.#memory.pointer(self.address);
  }

  /**
   * Of two variables with one name, the later hides the earlier.
   * @param {Binding[]} bindings
   */
  #variables(bindings) {
    /** @type {Map<string, Value>} */
    const values = new Map();
    for (const { variable, address, type } of bindings) {
      if (!variable.name) continue;
      const place = this.#memory.follow(address, variable.path);
      if (variable.name === "this") {
        // A method uses its object's fields as it does its own variables, and so does a lambda what it has captured.
        const object = this.#memory.follow(place, ["follow"]);
        for (const field of type.item?.fields ?? []) values.set(field.name, this.#reader.readField(field, object));
      } else {
        values.set(variable.name, this.#reader.read(type, place));
      }
    }
    return [...values];
  }
}
