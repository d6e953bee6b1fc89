// TypeScript is JavaScript once its types are stripped, which keeps every line in place.

import { transform } from "sucrase";
import { BuildError } from "./shared/errors.js";
import { instrument } from "./shared/instrument.js";

export { load } from "./shared/script.js";

/** @param {string} code */
export async function build(code) {
  return instrument(withoutTypes(code));
}

/** @param {string} code */
function withoutTypes(code) {
  try {
    return transform(code, { transforms: ["typescript", "imports"], disableESTransforms: true }).code;
  } catch (/** @type {any} */ error) {
    throw new BuildError(`SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`, { line: error.loc?.line });
  }
}
