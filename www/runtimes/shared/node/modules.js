// What `require` gives in one run, and what it could not give.

import * as buffer from "buffer";
import { format, inspect } from "node-inspect-extracted";
import * as url from "./url.js";

/** @import { Gap } from "../runtime.js" */
/** @import { Host, NodeProcess } from "./process.js" */
/** @typedef {NonNullable<Host["libraries"]>} Libraries */

const THREAD_MODULES = ["worker_threads", "child_process", "cluster"];

class MissingModule extends Error {
  code = "MODULE_NOT_FOUND";

  /** @param {string} module */
  constructor(module) {
    super(`Cannot find module '${module}'`);
    this.module = module;
  }
}

export class Modules {
  #node;
  #libraries;
  #guard;
  /** @type {Map<string, unknown>} */
  #loaded = new Map();
  /** @type {{owner: string, member: string}[]} What the program has asked of a module in vain. */
  #missed = [];
  /** @type {InstanceType<Libraries["FileSystem"]> | undefined} */
  #fileSystem;

  /**
   * @param {NodeProcess} node
   * @param {Host["libraries"]} libraries
   * @param {Host["guard"]} guard
   */
  constructor(node, libraries, guard) {
    this.#node = node;
    this.#libraries = libraries;
    this.#guard = guard;
  }

  /**
   * @param {string} request
   * @returns {any}
   */
  require(request) {
    const name = request.replace(/^node:/, "");
    if (!this.#loaded.has(name)) {
      const module = this.#libraries && this.#make(name, this.#libraries);
      if (!module) throw new MissingModule(name);
      this.#loaded.set(name, module);
    }
    return this.#loaded.get(name);
  }

  /** @param {unknown} value */
  owns(value) {
    return [...this.#loaded.values()].includes(value);
  }

  /**
   * For a module of which the page has only a part. It notes each member that is asked for and is not there.
   * @template {object} Module
   * @param {string} owner
   * @param {Module} module
   * @returns {Module}
   */
  watched(owner, module) {
    return new Proxy(module, {
      get: (target, member) => {
        if (typeof member === "string" && !(member in target)) this.#missed.push({ owner, member });
        return Reflect.get(target, member);
      },
    });
  }

  /**
   * @param {Error} error that ended the program
   * @param {string} lineText where it did so
   * @returns {Gap | undefined}
   */
  gapBehind(error, lineText) {
    if (error instanceof MissingModule) {
      return { kind: THREAD_MODULES.includes(error.module) ? "threads" : "module", name: error.module };
    }
    if (!(error instanceof TypeError)) return undefined;
    const words = new Set(`${error.message} ${lineText}`.match(/\w+/g));
    const missed = this.#missed.findLast(({ member }) => words.has(member));
    return missed && { kind: "function", name: `${missed.owner}.${missed.member}` };
  }

  /** The program has ended. */
  finish() {
    this.#fileSystem?.finish();
  }

  /**
   * @param {string} name
   * @param {Libraries} libraries
   */
  #make(name, libraries) {
    const node = this.#node;
    const { setTimeout, setImmediate } = node.timers;
    switch (name) {
      case "assert":
        return this.#shared(libraries.assert);
      case "assert/strict":
        return this.require("assert").strict;
      case "buffer":
        return this.#shared({ Buffer: buffer.Buffer, Blob });
      case "console":
        return node.console;
      case "events":
        return this.watched(name, this.#shared(libraries.EventEmitter));
      case "fs":
        this.#fileSystem = new libraries.FileSystem(node);
        return this.#fileSystem.module;
      case "fs/promises":
        return this.require("fs").promises;
      case "module":
        return this.watched(name, { createRequire: () => (/** @type {string} */ other) => this.require(other) });
      case "os":
        return this.watched(name, { EOL: "\n", platform: () => "linux", tmpdir: () => "/tmp", homedir: () => "/home" });
      case "path":
      case "path/posix":
        return this.watched(name, this.#shared(libraries.path));
      case "perf_hooks":
        return this.watched(name, { performance });
      case "process":
        return node.process;
      case "readline":
        return this.watched(
          name,
          libraries.makeReadline((owner, object) => this.watched(owner, object)),
        );
      case "readline/promises":
        return this.watched(name, this.require("readline").promises);
      case "stream":
        return this.watched(name, this.#shared(libraries.stream));
      case "stream/promises":
        return this.#shared(libraries.stream.promises);
      case "string_decoder":
        return this.#shared(libraries.stringDecoder);
      case "timers":
        return this.watched(name, node.timers);
      case "timers/promises":
        return this.watched(name, {
          /** @type {(delay: number, value: unknown) => Promise<unknown>} */
          setTimeout: (delay, value) => new Promise((resolve) => setTimeout(resolve, delay, value)),
          setImmediate: (/** @type {unknown} */ value) => new Promise((resolve) => setImmediate(resolve, value)),
        });
      case "url":
        return this.watched(name, { ...url });
      case "util":
        return this.watched(name, { ...libraries.util, format, inspect, TextDecoder, TextEncoder });
      default:
        return undefined;
    }
  }

  /**
   * @template Module
   * @param {Module} module that later runs will get too
   */
  #shared(module) {
    this.#guard(module);
    return module;
  }
}
