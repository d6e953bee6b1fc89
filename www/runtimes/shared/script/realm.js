// Gives each run the built-in objects as they were at the start.
//
// A new worker for each game would be a thousand times slower than the game, and a worker can make no other realm. So
// the objects that a script can reach are noted, compared after each run, and put back. Whatever would make a change
// for good, such as a property that is not configurable, is kept from doing so.

import { builtin, nodeBuiltin } from "globals/globals.json";

/** Without one of these, a script cannot get hold of a prototype. Most have none, and are quicker to clean up after. */
const REACHES_PROTOTYPES = /prototype|__proto__|[."'`]constructor/i;
/** A script has instances of these without naming them. */
const UNNAMED_CLASSES = [Object, Function, Array, String, Number, Boolean, RegExp, Promise, Error];
const ITERATORS = [[].values(), ""[Symbol.iterator](), new Map().values(), new Set().values(), (function* () {})()];
/** Node has none of these, but its libraries for browsers ask for the first, and the page's policy binds the second. */
const KEPT_GLOBALS = ["self", "XMLHttpRequest"];

const { defineProperty, deleteProperty, getPrototypeOf, ownKeys, preventExtensions, setPrototypeOf } = Reflect;
const { getOwnPropertyDescriptor, getOwnPropertyDescriptors } = Object;

/** @type {Map<unknown, Snapshot>} Of the script that is loaded. */
let snapshots = new Map();

/** One object's own properties. */
class Snapshot {
  /** Set by a change that comparing the values would miss. */
  isSuspect = false;

  /**
   * @param {any} object
   * @param {PropertyKey[]} [uncompared] properties that each run sets anew
   */
  constructor(object, uncompared = []) {
    this.object = object;
    this.prototype = getPrototypeOf(object);
    /** @type {Record<PropertyKey, PropertyDescriptor>} */
    this.descriptors = Object.setPrototypeOf(getOwnPropertyDescriptors(object), null);
    const keys = ownKeys(object);
    this.keyCount = keys.length;
    this.keys = keys.filter((key) => "value" in this.descriptors[key] && !uncompared.includes(key));
    this.values = this.keys.map((key) => this.descriptors[key].value);
  }

  // The next two use no method and no iterator, since the script may have replaced any.

  hasChanged() {
    const { object, keys, values } = this;
    if (this.isSuspect || ownKeys(object).length !== this.keyCount) return true;
    for (let index = 0; index < keys.length; index++) {
      if (!isSame(object[keys[index]], values[index])) return true;
    }
    return getPrototypeOf(object) !== this.prototype;
  }

  restore() {
    const { object, descriptors } = this;
    const keys = ownKeys(object);
    for (let index = 0; index < keys.length; index++) {
      if (!(keys[index] in descriptors)) deleteProperty(object, keys[index]);
    }
    const savedKeys = ownKeys(descriptors);
    for (let index = 0; index < savedKeys.length; index++) {
      const key = savedKeys[index];
      const saved = descriptors[key];
      if (this.isSuspect || !isSame(getOwnPropertyDescriptor(object, key)?.value, saved.value) || !(key in object)) {
        defineProperty(object, key, saved);
      }
    }
    setPrototypeOf(object, this.prototype);
    this.isSuspect = false;
  }
}

const isSame = Object.is;

export class Realm {
  /** @type {Snapshot[]} */
  #list = [];
  #globals;
  #reachesPrototypes;

  /**
   * @param {string} source of the script, which can reach only the globals that it names
   * @param {string[]} runGlobals the globals that each run sets anew
   */
  constructor(source, runGlobals) {
    snapshots = new Map();
    this.#reachesPrototypes = REACHES_PROTOTYPES.test(source);
    this.#globals = new Snapshot(globalThis, runGlobals);
    this.#add(this.#globals);
    const words = new Set(source.match(/[\w$]+/g));
    for (const [index, key] of this.#globals.keys.entries()) {
      if (words.has(String(key))) this.guard(this.#globals.values[index]);
    }
    if (!this.#reachesPrototypes) return;
    for (const root of [...UNNAMED_CLASSES, ...ITERATORS.map(getPrototypeOf)]) this.guard(root);
  }

  /**
   * Notes `object`, and all that can be reached from it.
   * @param {unknown} object
   */
  guard(object) {
    if (Object(object) !== object || snapshots.has(object)) return;
    const snapshot = new Snapshot(object);
    this.#add(snapshot);
    if (this.#reachesPrototypes) this.guard(snapshot.prototype);
    for (const [index, value] of snapshot.values.entries()) {
      if (snapshot.keys[index] === "prototype" && !this.#reachesPrototypes) continue;
      // Methods are too many to compare, and no solver needs to add to one.
      if (isMethod(value)) preventExtensions(value);
      else this.guard(value);
    }
  }

  /** The variables that the script has assigned without declaring them. */
  addedGlobals() {
    const added = Object.keys(globalThis).filter((name) => !(name in this.#globals.descriptors));
    return Object.fromEntries(added.map((name) => [name, Reflect.get(globalThis, name)]));
  }

  /** False if something could not be put back. */
  restore() {
    let isClean = true;
    for (let index = 0; index < this.#list.length; index++) {
      const snapshot = this.#list[index];
      if (!snapshot.hasChanged()) continue;
      snapshot.restore();
      if (snapshot.hasChanged()) isClean = false;
    }
    return isClean;
  }

  /** @param {Snapshot} snapshot */
  #add(snapshot) {
    snapshots.set(snapshot.object, snapshot);
    this.#list.push(snapshot);
  }
}

/** @param {unknown} value */
function isMethod(value) {
  if (typeof value !== "function" || value === getPrototypeOf(Object)) return false;
  return !value.prototype || ownKeys(value.prototype).length <= 1;
}

/** Makes the worker's global object like Node's. To be called once. */
export function prepareGlobals() {
  // A solver's own `name` or `close` would otherwise be the worker's.
  for (let object = globalThis; object !== Object.prototype; object = Object.getPrototypeOf(object)) {
    for (const name of Object.getOwnPropertyNames(object)) {
      if (!(name in builtin || name in nodeBuiltin || KEPT_GLOBALS.includes(name))) deleteProperty(object, name);
    }
  }
  keepChangesReversible();
}

function keepChangesReversible() {
  /** @type {(object: any, key: PropertyKey, descriptor: PropertyDescriptor) => PropertyDescriptor} */
  const reversible = (object, key, descriptor) => {
    const snapshot = snapshots.get(object);
    if (!snapshot) return descriptor;
    if (key in snapshot.descriptors) snapshot.isSuspect = true;
    return snapshot.descriptors[key]?.configurable === false ? descriptor : { ...descriptor, configurable: true };
  };
  for (const owner of /** @type {any[]} */ ([Object, Reflect])) {
    const define = owner.defineProperty;
    /** @type {typeof reversible} */
    owner.defineProperty = (object, key, descriptor) => define(object, key, reversible(object, key, descriptor));
    for (const name of ["freeze", "seal", "preventExtensions"]) {
      const lock = owner[name];
      if (lock) owner[name] = (/** @type {unknown} */ object) => (snapshots.has(object) ? object : lock(object));
    }
  }
  Object.defineProperties = (object, /** @type {any} */ descriptors) => {
    for (const key of ownKeys(descriptors)) Object.defineProperty(object, key, descriptors[key]);
    return object;
  };
}
