// Adds probes to JavaScript, without moving any of it to another line. They call `$probe`, which script.js supplies.

import { parse } from "acorn";
import { full, fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { BuildError } from "./errors.js";

/**
 * @typedef {object} Script
 * @property {string} text
 * @property {number[]} statementLines
 * @property {[first: number, last: number][]} blocks the lines of each scope, inner ones before those around them
 * @property {string[]} names of the variables
 * @property {string[]} modules that it requires
 */

const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const NEVER_RUNS = ["BlockStatement", "EmptyStatement", "FunctionDeclaration"];

/**
 * @param {string} code
 * @returns {Promise<Script>}
 */
export async function instrument(code) {
  const source = code.replace(/^#!/, "//");
  const [tree, text] = [parseScript(source), new MagicString(source)];
  const names = variableNames(tree);
  /** @type {Omit<Script, "text">} */
  const script = { statementLines: [], blocks: [], names, modules: [] };
  const reader = `$n=>{switch($n){${names.map((name, index) => `case ${index}:return ${name};`).join("")}}}`;

  /** @param {any} node */
  const ran = (node) => `$probe.ran[$probe.last=${script.statementLines.push(node.loc.start.line) - 1}]=1;`;
  /** @param {any} node */
  const enter = ({ loc }) =>
    `$probe.scopes&&($probe.scopes[${script.blocks.push([loc.start.line, loc.end.line]) - 1}]=${reader});`;

  // Inner nodes come first, so what is added for a node goes outside what was added for them.
  fullAncestor(tree, (/** @type {any} */ node, _, /** @type {any[]} */ ancestors) => {
    const parent = ancestors.at(-2);
    if (node.type === "CallExpression") {
      const [first] = node.arguments;
      if (node.callee.name === "require" && ancestors.length <= 5 && first?.value) script.modules.push(first.value);
      if (node.callee.name === "eval" && first) {
        const accessors = names.map((name) => `get ${name}(){return ${name}},set ${name}($v){${name}=$v}`);
        text.overwrite(node.callee.start, node.callee.end, `$probe.evalIn({${accessors}})`, { contentOnly: true });
      }
    }
    if (!/(Statement|Declaration|^Program)$/.test(node.type) || node.directive) return;
    const isBlock = node.type === "BlockStatement" || node.type === "Program";
    const isLoopBody = LOOP.test(parent?.type) && parent.body === node;
    const tick = isLoopBody ? `$probe.tick(${parent.loc.start.line});` : "";
    if (isBlock) {
      const first = node.body.find((/** @type {any} */ statement) => !statement.directive);
      if (first) text.prependRight(first.start, tick + enter(node));
      else if (tick) text.prependRight(node.end - 1, tick);
    } else if (isLoopBody || ["IfStatement", "WithStatement"].includes(parent.type)) {
      text.prependRight(node.start, `{${tick}${isLoopBody ? enter(node) : ""}${ran(node)}`).appendLeft(node.end, "}");
    } else if (!LOOP.test(parent.type) && parent.type !== "LabeledStatement" && !NEVER_RUNS.includes(node.type)) {
      text.prependRight(node.start, ran(node));
    }
  });
  return { ...script, text: text.toString() };
}

/** @param {string} source */
export function parseScript(source) {
  try {
    return parse(source, { ecmaVersion: "latest", allowReturnOutsideFunction: true, locations: true });
  } catch (/** @type {any} */ error) {
    const isCutShort = error.pos >= source.trimEnd().length;
    const message = isCutShort ? "The code ends too soon; is a bracket left open?" : error.message;
    throw new BuildError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, { line: error.loc?.line });
  }
}

/**
 * Every name that is declared or assigned, in order of appearance.
 * @param {import("acorn").Program} tree
 */
function variableNames(tree) {
  /** @type {import("acorn").Identifier[]} */
  const found = [];
  full(tree, (node, _, type) => {
    if (node.type === "Identifier" && type === "VariablePattern") found.push(node);
  });
  const names = found.sort((one, other) => one.start - other.start).map(({ name }) => name);
  // Some of these would be syntax errors in a strict or async function.
  return [...new Set(names)].filter((name) => !/^(arguments|eval|await|yield|let|static|\$n|\$v)$/.test(name));
}
