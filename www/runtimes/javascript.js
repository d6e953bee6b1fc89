// JavaScript as CodinGame runs it: in Node, with `readline()`, `print()` and `printErr()` added.

import { instrument } from "./shared/script/instrument.js";

export { load } from "./shared/script/load.js";

/** @type {import("./shared/runtime.js").Runtime["build"]} */
export async function build(code, { records }) {
  return instrument(code, { records, hasStrictModules: true });
}
