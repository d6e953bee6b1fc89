// Reads JavaScript, and turns a module's imports and exports into plain statements on the same lines.

import { parse } from "acorn";
import { simple } from "acorn-walk";
import { BuildError } from "../errors.js";

/** @import { Program } from "acorn" */
/** @import MagicString from "magic-string" */

/**
 * As Node does, it takes the code for a module only if it is no script.
 * @param {string} source
 * @returns {Program}
 */
export function parseProgram(source) {
  /** @type {any[]} */
  const errors = [];
  for (const sourceType of /** @type {const} */ (["script", "module"])) {
    try {
      return parse(source, { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: true, locations: true });
    } catch (error) {
      errors.push(error);
    }
  }
  // The reading that got further is the one that was meant.
  const [asScript, asModule] = errors;
  const error = asModule.pos > asScript.pos ? asModule : asScript;
  const isCutShort = error.pos >= source.trimEnd().length;
  const message = isCutShort ? "The code ends too soon; is a bracket left open?" : error.message;
  throw new BuildError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, { line: error.loc?.line });
}

/**
 * @param {Program} tree
 * @param {MagicString} text
 */
export function rewriteModuleSyntax(tree, text) {
  /** @type {(start: number, end: number, replacement: string) => void} */
  const replace = (start, end, replacement) => {
    const newlines = text.original.slice(start, end).replace(/[^\n]/g, "");
    text.update(start, end, `${replacement} ${newlines}`);
  };
  simple(tree, {
    ImportDeclaration: (node) => replace(node.start, node.end, requiring(node)),
    ImportExpression: (node) => replace(node.start, node.start + "import".length, "$probe.import"),
    ExportAllDeclaration: (node) => replace(node.start, node.end, ";"),
    ExportNamedDeclaration(node) {
      replace(node.start, node.declaration?.start ?? node.end, ";");
    },
    ExportDefaultDeclaration(node) {
      const keywords = /** @type {string[]} */ (
        /^export\s+default/.exec(text.original.slice(node.start)) ?? ["export"]
      );
      const isNamed = node.declaration.type.endsWith("Declaration") && "id" in node.declaration && node.declaration.id;
      replace(node.start, node.start + keywords[0].length, isNamed ? ";" : "exports.default=");
    },
    MetaProperty(node) {
      if (node.meta.name === "import") replace(node.start, node.end, "$probe.meta");
    },
  });
}

/** @param {import("acorn").ImportDeclaration} node */
function requiring({ source, specifiers }) {
  const module = `require(${source.raw})`;
  const bindings = specifiers.map((specifier) => {
    const member = specifier.type === "ImportSpecifier" && "name" in specifier.imported && specifier.imported.name;
    return `const ${specifier.local.name}=${module}${member && member !== "default" ? `.${member}` : ""};`;
  });
  return bindings.join("") || `${module};`;
}
