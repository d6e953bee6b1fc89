// TypeScript is JavaScript once its types are stripped, which keeps every line in place.

import { transform } from "sucrase";
import { BuildError, GapError } from "./shared/errors.js";
import { instrument } from "./shared/script/instrument.js";

export { load } from "./shared/script/load.js";

/** The line that opens a namespace. One that is only declared does not match. */
const NAMESPACE = /^[ \t]*(export[ \t]+)?(namespace|module)[ \t]+[\w$.]+\s*\{/gm;
const DECORATOR = /^[ \t]*@\w/m;

/** @type {import("./shared/runtime.js").Runtime["build"]} */
export async function build(code, { records }) {
  const script = withoutTypes(code);
  refuseNamespacesWithValues(code, script);
  try {
    return instrument(script, { records, hasStrictModules: false });
  } catch (error) {
    const line = error instanceof BuildError ? error.details.line : undefined;
    const isAtDecorator = line && DECORATOR.test(script.split("\n")[line - 1] ?? "");
    throw isAtDecorator ? new GapError({ kind: "syntax", name: "decorators", line }) : error;
  }
}

/** @param {string} code */
function withoutTypes(code) {
  try {
    return transform(code, { transforms: ["typescript"], disableESTransforms: true }).code;
  } catch (/** @type {any} */ error) {
    throw new BuildError(`SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`, { line: error.loc?.line });
  }
}

/**
 * Sucrase deletes a namespace whole. It held values if more is left of the code when it is a plain block.
 * @param {string} code
 * @param {string} script what is left of it
 */
function refuseNamespacesWithValues(code, script) {
  const essence = (/** @type {string} */ text) => text.replace(/\/\*.*?\*\/|\/\/[^\n]*|[\s{};]/gs, "");
  for (const { index, 0: opening } of code.matchAll(NAMESPACE)) {
    const before = code.slice(0, index);
    const asBlock = withoutTypes(`${before};{${code.slice(index + opening.length)}`);
    if (essence(asBlock).length > essence(script).length) {
      throw new GapError({ kind: "syntax", name: "a namespace with values", line: before.split("\n").length });
    }
  }
}
