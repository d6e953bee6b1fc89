// Adds probes to JavaScript, without moving any of it to another line. They call `$probe`, which is a `Probe`.

import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { parseProgram, rewriteModuleSyntax } from "./parse.js";
import { allVariables, isFunction, isLoop } from "./scopes.js";
import { Steps } from "./steps.js";

/** @import { Node } from "./scopes.js" */
/**
 * @typedef {object} Script
 * @property {string} source as it was before the probes
 * @property {string} text an expression for a function of `$probe`, `$trace` and `$call0` that gives the program
 */

/** These do nothing where they stand. */
const STEPLESS = /^(BlockStatement|EmptyStatement|FunctionDeclaration|ClassDeclaration|TryStatement)$/;

/**
 * @param {string} code
 * @param {{records: boolean, hasStrictModules: boolean}} options
 * @returns {Script}
 */
export function instrument(code, { records, hasStrictModules }) {
  const source = code.replace(/^#!/, "//");
  const tree = parseProgram(source);
  const text = new MagicString(source);
  const steps = records ? new Steps(tree) : undefined;
  rewriteModuleSyntax(tree, text);
  // Inner nodes come first, so what is added for a node goes outside what was added for them.
  fullAncestor(tree, (/** @type {Node} */ node, _state, /** @type {Node[]} */ ancestors) => {
    if (node.type === "CallExpression" && node.callee.name === "eval") rewriteEval(node, tree, text);
    if (node.type === "ThrowStatement") noteThrow(node, text);
    if (isLoop(node)) probeLoop(ancestors, text, steps);
    if (steps && isStatement(ancestors)) addStep(ancestors, text, steps);
    if (steps && node.type === "BlockStatement" && isFunction(ancestors.at(-2))) wrapFunction(ancestors, text, steps);
  });
  const isModule = tree.sourceType === "module";
  const kind = isModule && /\bawait\b/.test(source) ? "async function" : "function";
  const prologue = isModule && hasStrictModules ? '"use strict";' : "";
  return { source, text: `($probe,$trace,$call0)=>${kind}(){${prologue}${text}${steps?.after(tree) ?? ""}\n}` };
}

/**
 * The page's policy forbids `eval`, so the probe compiles the text, and is lent the variables.
 * @param {Node} call
 * @param {Node} tree
 * @param {MagicString} text
 */
function rewriteEval({ callee }, tree, text) {
  const accessors = allVariables(tree).map((name) => `get ${name}(){return ${name}},set ${name}($new){${name}=$new}`);
  text.update(callee.start, callee.end, `$probe.evalIn({${accessors}})`);
}

/**
 * What is thrown need not be an error with a stack.
 * @param {Node} node
 * @param {MagicString} text
 */
function noteThrow({ argument, loc }, text) {
  text.prependRight(argument.start, ` $probe.throwing(${loc.start.line},(`).appendLeft(argument.end, "))");
}

/**
 * The tick goes outside any `try` in the body, so that a loop which catches everything ends too.
 * @param {Node[]} ancestors ending with the loop
 * @param {MagicString} text
 * @param {Steps | undefined} steps
 */
function probeLoop(ancestors, text, steps) {
  const loop = ancestors.at(-1);
  let opening = `{$probe.tick(${loop.loc.start.line});`;
  if (steps) {
    const head = loop.type === "ForStatement" ? loop.update : loop.test;
    if (head) text.prependRight(head.start, `${steps.turn(ancestors)},`);
    else opening += steps.nextItem(ancestors);
  }
  text.prependRight(loop.body.start, opening).appendLeft(loop.body.end, "}");
}

/**
 * Whether the last of `ancestors` stands by itself, and is not the head of a loop or what a label or an export names.
 * @param {Node[]} ancestors
 */
function isStatement(ancestors) {
  const node = ancestors.at(-1);
  const parent = ancestors.at(-2);
  if (!/(Statement|Declaration)$/.test(node.type) || node.directive) return false;
  if (STEPLESS.test((node.declaration ?? node).type)) return false;
  if (isLoop(parent)) return parent.body === node;
  return parent.type !== "LabeledStatement" && !parent.type.startsWith("Export");
}

/**
 * @param {Node[]} ancestors ending with the statement
 * @param {MagicString} text
 * @param {Steps} steps
 */
function addStep(ancestors, text, steps) {
  const node = ancestors.at(-1);
  const parent = ancestors.at(-2);
  text.prependRight(node.start, steps.before(ancestors));
  if (parent.type === "IfStatement" || parent.type === "WithStatement") {
    text.prependRight(node.start, "{").appendLeft(node.end, "}");
  }
}

/**
 * @param {Node[]} ancestors ending with a function's body
 * @param {MagicString} text
 * @param {Steps} steps
 */
function wrapFunction(ancestors, text, steps) {
  const body = ancestors.at(-1);
  const first = body.body.find((/** @type {Node} */ statement) => !statement.directive);
  if (!first) return;
  const { opening, closing } = steps.around(ancestors);
  text.prependRight(first.start, opening).prependRight(body.end - 1, closing);
}
