// Which variables a place in a script can read. Nodes are Acorn's, and `ancestors` begin with the program.

import { ancestor, full } from "acorn-walk";

/** @typedef {any} Node */

const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
/** Reading one of these is a syntax error in a strict or an async function. */
const RESERVED = /^(arguments|eval|await|yield|let|static)$/;

/** @param {Node} node */
export const isLoop = (node) => LOOP.test(node.type);
/** @param {Node} node */
export const isFunction = (node) => node.type.includes("Function");

/**
 * Every name that is declared or assigned anywhere.
 * @param {Node} tree
 */
export function allVariables(tree) {
  /** @type {Set<string>} */
  const names = new Set();
  full(tree, (node, _state, role) => {
    if (node.type === "Identifier" && role === "VariablePattern" && !RESERVED.test(node.name)) names.add(node.name);
  });
  return [...names];
}

export class Scopes {
  /** @type {Map<Node, Node[]>} For the program and each function, the declarators of its `var`s. */
  #hoisted = new Map();
  /** @type {Map<Node, number>} For each function that has a `this`, the position from which it can be read. */
  #thisFrom = new Map();

  /** @param {Node} tree */
  constructor(tree) {
    ancestor(tree, {
      VariableDeclaration: (node, _state, ancestors) => {
        if (node.kind !== "var") return;
        const owner = ancestors.findLast((outer) => isFunction(outer) || outer.type === "StaticBlock") ?? tree;
        this.#hoisted.set(owner, [...(this.#hoisted.get(owner) ?? []), ...node.declarations]);
      },
      ThisExpression: (_node, _state, ancestors) => {
        const owner = methodOf(ancestors);
        if (owner && !this.#thisFrom.has(owner)) this.#thisFrom.set(owner, owner.start);
      },
      CallExpression: (node, _state, ancestors) => {
        if (node.callee.type === "Super") this.#thisFrom.set(methodOf(ancestors), node.end);
      },
    });
  }

  /**
   * The variables of the innermost function, or else of the top level, that have been declared by `position`.
   * @param {Node[]} ancestors of that position
   * @param {number} position
   */
  visibleAt(ancestors, position) {
    const [owner, ...blocks] = ancestors.slice(Math.max(0, ancestors.findLastIndex(isFunction)));
    /** @type {Set<string>} */
    const names = new Set((owner.params ?? []).flatMap(namesIn));
    if ((this.#thisFrom.get(owner) ?? Number.POSITIVE_INFINITY) <= position) names.add("this");
    // In a loop, a `var` further down keeps its value from the turn before.
    const reached = blocks.find((block) => isLoop(block) && block.start < position)?.end ?? position;
    for (const declarator of this.#hoisted.get(owner) ?? []) {
      if (declarator.end > reached) continue;
      for (const name of namesIn(declarator.id)) names.add(name);
    }
    for (const block of [owner, ...blocks]) {
      for (const declarator of declaratorsOf(block)) {
        for (const name of namesIn(declarator.id)) {
          // Until it is declared, it also hides any outer variable of its name.
          if (declarator.end <= position) names.add(name);
          else names.delete(name);
        }
      }
    }
    return [...names].filter((name) => !RESERVED.test(name));
  }
}

/**
 * @param {Node[]} ancestors
 * @returns {Node}
 */
const methodOf = (ancestors) => ancestors.findLast((node) => isFunction(node) && !node.type.startsWith("Arrow"));

/**
 * Those of `let`, `const` and `catch` whose scope is `block`.
 * @param {Node} block
 * @returns {{id: Node, end: number}[]}
 */
function declaratorsOf(block) {
  if (block.type === "CatchClause") return block.param ? [{ id: block.param, end: block.param.end }] : [];
  /** @type {Node[]} */
  let statements = [];
  if (block.type === "SwitchCase") statements = block.consequent;
  else if (isLoop(block)) statements = [block.init ?? block.left];
  else if (Array.isArray(block.body)) statements = block.body;
  return statements
    .map((statement) => statement?.declaration ?? statement)
    .filter((statement) => statement?.type === "VariableDeclaration" && statement.kind !== "var")
    .flatMap((statement) => statement.declarations);
}

/**
 * @param {Node} pattern
 * @returns {string[]}
 */
function namesIn(pattern) {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((/** @type {Node} */ property) => namesIn(property.value ?? property));
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}
