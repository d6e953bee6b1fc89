// Turns text into functions. The page's policy forbids `eval`, but lets a worker import a script from a blob.

import { BuildError } from "../errors.js";
import { parseProgram } from "./parse.js";

/** @type {Record<string, any>} */
const scope = globalThis;
const { importScripts, Function: NativeFunction } = scope;

/**
 * Gives its value, and the address that stack traces have for it.
 * @param {string} expression
 */
export function compile(expression) {
  const url = URL.createObjectURL(new Blob([`globalThis.$compiled=${expression}`], { type: "text/javascript" }));
  try {
    importScripts.call(scope, url);
    return { value: scope.$compiled, url };
  } finally {
    delete scope.$compiled;
    URL.revokeObjectURL(url);
  }
}

/** @type {Map<string, (variables: object) => unknown>} */
const evaluated = new Map();

/**
 * As `eval` does, but for a `var` in the text, which stays there.
 * @param {unknown} source
 * @param {object} variables that it sees besides the globals
 */
export function evaluate(source, variables = {}) {
  if (typeof source !== "string") return source;
  let run = evaluated.get(source);
  if (!run) {
    const last = parseOrThrow(source).body.at(-1);
    const hasValue = last?.type === "ExpressionStatement";
    const body = hasValue ? `${source.slice(0, last.start)};return ${source.slice(last.start)}` : source;
    run = /** @type {(variables: object) => unknown} */ (compile(`$scope=>{with($scope){${body}\n}}`).value);
    evaluated.set(source, run);
  }
  return run(variables);
}

/** @param {string} source */
function parseOrThrow(source) {
  try {
    return parseProgram(source);
  } catch (error) {
    throw error instanceof BuildError ? new SyntaxError(error.message.replace("SyntaxError: ", "")) : error;
  }
}

/** Replaces the global `eval` and `Function` with ones that work here. */
export function allowEvaluation() {
  /** @param {unknown[]} parts the parameters, and then the body */
  function makeFunction(...parts) {
    const body = parts.pop() ?? "";
    return evaluate(`(function anonymous(${parts.join(",")}\n){${body}\n})`);
  }
  makeFunction.prototype = NativeFunction.prototype;
  Object.assign(scope, { Function: makeFunction, eval: (/** @type {unknown} */ source) => evaluate(source) });
}
