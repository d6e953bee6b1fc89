// Runs what instrument.js made.

import { inspect } from "node-inspect-extracted";
import { GapError, UNWIND } from "./errors.js";
import { parseScript } from "./instrument.js";
import { MODULES, NodeProcess } from "./node.js";

/** @import { Script } from "./instrument.js" */
/** @import { Io, Place, Program } from "./runtime.js" */

const TICKS_PER_LOOK = 16;
/** How long the loops are counted once the time is up. */
const WATCH_MS = 50;
const BUILT_IN = [Object, Array, String, Number, Math, Map, Set, JSON];

/** @type {Record<string, any>} */
const scope = self;
const { importScripts } = scope;

/**
 * @param {Script} script
 * @returns {Promise<Program>}
 */
export async function load(script) {
  const missing = script.modules.find((name) => !MODULES.includes(name.replace(/^node:/, "")));
  if (missing) throw new GapError({ kind: "module", name: missing });
  const { compiled, url } = compile(`$probe=>function(){${script.text}\n}`);
  const mayWait = /\b(async|then|Promise|queueMicrotask)\b/.test(script.text);
  const restore = snapshot([scope, ...BUILT_IN, ...BUILT_IN.map((/** @type {any} */ it) => it.prototype ?? it)]);
  return {
    async run(io) {
      const probe = new Probe(script, url, io);
      io.locate = () => probe.place();
      const node = new NodeProcess(io, (error) => io.crash(describe(error), probe.lineOf(error)));
      Object.assign(scope, node.globals());
      await node.run(compiled(probe), mayWait);
      restore();
    },
  };
}

/**
 * As a script and not a module, so that code which is not strict runs too. The page's policy forbids `eval`.
 * @param {string} expression
 */
function compile(expression) {
  const url = URL.createObjectURL(new Blob([`globalThis.$compiled=${expression}`], { type: "text/javascript" }));
  try {
    importScripts.call(scope, url);
    return { compiled: scope.$compiled, url };
  } finally {
    delete scope.$compiled;
    URL.revokeObjectURL(url);
  }
}

/**
 * Gives a function that removes what has been added to `objects`, such as variables that were never declared.
 * @param {Record<string, unknown>[]} objects
 */
function snapshot(objects) {
  const saved = objects.map((object) => ({ object, keys: new Set(Object.keys(object)) }));
  return () => {
    for (const { object, keys } of saved) for (const key of Object.keys(object)) if (!keys.has(key)) delete object[key];
  };
}

/** @param {unknown} error */
const describe = (error) => (error instanceof Error ? `${error.name}: ${error.message}` : `it threw ${inspect(error)}`);

/** @type {Map<string, (variables: object) => unknown>} */
const evaluated = new Map();

class Probe {
  /** The statement that began last. */
  last = 0;
  #ticks = 0;
  /** @type {{turns: Map<number, number>, until: number} | undefined} */
  #watch;

  /**
   * @param {Script} script
   * @param {string} url
   * @param {Io} io
   */
  constructor(script, url, io) {
    this.script = script;
    this.url = url;
    this.io = io;
    this.ran = new Uint8Array(script.statementLines.length);
    /** @type {(((name: number) => unknown) | undefined)[] | undefined} For each block, what reads its variables. */
    this.scopes = io.inspects ? [] : undefined;
  }

  /**
   * Called at each turn of a loop, outside any `try` in it, so that a loop which catches everything ends too.
   * @param {number} line
   */
  tick(line) {
    if (this.#watch) this.#count(this.#watch, line);
    else if (++this.#ticks % TICKS_PER_LOOK === 0 && this.io.isLate()) {
      this.#watch = { turns: new Map(), until: performance.now() + WATCH_MS };
    }
    if (this.io.isOver) throw UNWIND;
  }

  /**
   * Of the loops that still turn, the endless one turns least often: the others are inside it.
   * @param {{turns: Map<number, number>, until: number}} watch
   * @param {number} line
   */
  #count({ turns, until }, line) {
    turns.set(line, (turns.get(line) ?? 0) + 1);
    if (performance.now() > until) this.io.timeOut([...turns].sort((one, other) => one[1] - other[1])[0][0]);
  }

  /**
   * An `eval` that sees `variables`.
   * @param {object} variables
   */
  evalIn(variables) {
    return (/** @type {unknown} */ source) => {
      if (typeof source !== "string") return source;
      let run = evaluated.get(source);
      if (!run) {
        const last = parseScript(source).body.at(-1);
        const body =
          last?.type === "ExpressionStatement"
            ? `${source.slice(0, last.start)};return ${source.slice(last.start)}`
            : source;
        run = /** @type {(variables: object) => unknown} */ (compile(`$s=>{with($s){${body}\n}}`).compiled);
        evaluated.set(source, run);
      }
      return run(variables);
    };
  }

  /** @param {unknown} error */
  lineOf(error) {
    const frame = error instanceof Error ? error.stack?.split(`${this.url}:`)[1] : undefined;
    return frame ? Number.parseInt(frame, 10) : this.script.statementLines[this.last];
  }

  /** @returns {Place} */
  place() {
    const line = this.lineOf(new Error());
    const read = this.scopes?.find((reader, block) => {
      const [first, last] = this.script.blocks[block];
      return reader && first <= line && line <= last;
    });
    /** @type {Place["variables"]} */
    const variables = [];
    this.script.names.forEach((name, index) => {
      try {
        const value = read?.(index);
        const isPlumbing = typeof value === "function" || NodeProcess.owns(value) || value === globals.get(name);
        if (!isPlumbing)
          variables.push([name, inspect(value, { depth: 2, breakLength: Infinity, maxArrayLength: 30 })]);
      } catch {
        // It is not in scope here.
      }
    });
    return { line, variables };
  }
}

/** What a name means when it is not in scope: the worker's own global, or else nothing. */
const globals = new Map(Object.keys(scope).map((name) => [name, scope[name]]));
