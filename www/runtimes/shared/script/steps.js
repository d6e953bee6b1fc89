// The code that a recording adds to a script. It calls `$trace`, which is a `Tracer`.
//
// Each function keeps its call in a constant that is named by its depth: `$call0` is the top level, `$call1` a function
// in it, and so on. A step hands over a closure that reads the variables which are visible there.

import { isFunction, isLoop, Scopes } from "./scopes.js";

/** @import { Node } from "./scopes.js" */

export class Steps {
  #scopes;

  /** @param {Node} tree */
  constructor(tree) {
    this.#scopes = new Scopes(tree);
  }

  /**
   * What goes before a statement.
   * @param {Node[]} ancestors ending with the statement
   */
  before(ancestors) {
    const node = ancestors.at(-1);
    // These loops have their step in their test.
    if (node.type === "WhileStatement" || node.type === "DoWhileStatement") return "";
    const outer = ancestors.slice(0, -1);
    return `${this.#step(isLoop(node) ? "loop" : "line", node.loc.start.line, outer, node.start)};`;
  }

  /**
   * An expression for the head of a loop, which is run once for each turn.
   * @param {Node[]} ancestors ending with the loop
   */
  turn(ancestors) {
    const loop = ancestors.at(-1);
    if (loop.type === "DoWhileStatement") return this.#step("turn", loop.test.loc.start.line, ancestors, loop.end);
    return this.#step("turn", loop.loc.start.line, ancestors, loop.body.start);
  }

  /**
   * The head of a loop over items has no place for code, so its step begins the body, and hides the new item.
   * @param {Node[]} ancestors ending with the loop
   */
  nextItem(ancestors) {
    const loop = ancestors.at(-1);
    return `${this.#step("nextItem", loop.loc.start.line, ancestors, loop.start)};`;
  }

  /**
   * What goes around the statements of a function.
   * @param {Node[]} ancestors ending with its body
   */
  around(ancestors) {
    const depth = depthOf(ancestors);
    const name = JSON.stringify(functionName(ancestors.at(-2), ancestors.at(-3)));
    return {
      opening: `const $call${depth}=$trace.enter(${name},$call${depth - 1});try{`,
      closing: `}catch($error){$trace.fail($call${depth},$error);throw $error}finally{$trace.leave($call${depth})}`,
    };
  }

  /**
   * What follows the program, so that its callbacks see all of its variables.
   * @param {Node} tree
   */
  after(tree) {
    return `\n;$call0.read=${this.#reader([tree], tree.end)};`;
  }

  /**
   * @param {"line" | "loop" | "turn" | "nextItem"} method
   * @param {number} line
   * @param {Node[]} ancestors
   * @param {number} position
   */
  #step(method, line, ancestors, position) {
    return `$trace.${method}($call${depthOf(ancestors)},${line},${this.#reader(ancestors, position)})`;
  }

  /**
   * @param {Node[]} ancestors
   * @param {number} position
   */
  #reader(ancestors, position) {
    const names = this.#scopes.visibleAt(ancestors, position);
    return `()=>({${names.map((name) => `${name}:${name}`).join(",")}})`;
  }
}

/**
 * How many functions' blocks lie around a place.
 * @param {Node[]} ancestors
 */
function depthOf(ancestors) {
  return ancestors.filter((node, index) => node.type === "BlockStatement" && isFunction(ancestors[index - 1])).length;
}

/**
 * @param {Node} node
 * @param {Node} parent
 * @returns {string}
 */
function functionName(node, parent) {
  const name = node.id ?? parent.key ?? parent.id ?? parent.left?.property ?? parent.left;
  return name?.name ?? "(anonymous)";
}
