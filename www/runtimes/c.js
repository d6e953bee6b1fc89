// C, compiled by Clang.

import { compile } from "./shared/clang.js";

export { findLine } from "./shared/clang.js";
export { load } from "./shared/wasi.js";

/** What older compilers, and so many solvers, let pass. */
const LENIENT = ["implicit-int", "implicit-function-declaration", "int-conversion", "incompatible-pointer-types"];

/** @param {string} code */
export const build = (code) =>
  compile("solver.c", code, ["clang", "-std=gnu17", ...LENIENT.map((warning) => `-Wno-${warning}`)]);
