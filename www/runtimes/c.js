// C, compiled by Clang.

import { C_HEADER_FLAGS, compile } from "./shared/clang/compile.js";
import { GETS } from "./shared/clang/linux.js";

export { load } from "./shared/clang/program.js";

/** @import { Attempt } from "./shared/clang/compile.js" */
/** @import { Diagnostic } from "./shared/clang/diagnostics.js" */
/** @import { BuildOptions } from "./shared/runtime.js" */

const FLAGS = [
  ...["-std=gnu17", "-D_DEFAULT_SOURCE", ...C_HEADER_FLAGS, "-include", "prelude.h"],
  // With gcc, an `inline` function needs no `static`, and a global may be called `index`.
  ...["-fgnu89-inline", "-fno-builtin-index"],
];

/**
 * On Linux a function works without its header. In WebAssembly, a call traps unless the compiler knew its type.
 * So these come first, and are left out only if their names are in the solver's way.
 */
const USUAL_HEADERS = ["assert", "ctype", "limits", "stdbool", "stdint", "stdio", "stdlib", "string", "time"]
  .map((name) => `#include <${name}.h>\n`)
  .join("");
/** The functions of those headers whose type Clang would not guess. */
const BARE_PROTOTYPES = `void srand(unsigned);
void qsort(void *, unsigned long, unsigned long, int (*)());
long long time(void *);
long long clock(void);
double atof(const char *);
`;

/**
 * @param {string} code
 * @param {BuildOptions} options
 */
export function build(code, options) {
  return compile("solver.c", attempt(code, USUAL_HEADERS, ""), options);
}

/**
 * @param {string} code
 * @param {string} headers
 * @param {string} prototypes of the solver's own functions
 * @returns {Attempt}
 */
function attempt(code, headers, prototypes) {
  return {
    code,
    prepare: async () => ({
      flags: FLAGS,
      files: { "prelude.h": `${headers}int getchar(void);\n${GETS}${prototypes}` },
    }),
    withCode: (repaired) => attempt(repaired, headers, prototypes),
    next(errors) {
      const missing = errors.map(missingPrototype).join("");
      if (missing) return attempt(code, headers, prototypes + missing);
      if (headers === USUAL_HEADERS) return attempt(code, BARE_PROTOTYPES, prototypes);
      return headers === BARE_PROTOTYPES ? attempt(code, "", prototypes) : undefined;
    },
  };
}

/**
 * With gcc, a `void` function may be called above its definition.
 * @param {Diagnostic} error
 */
function missingPrototype({ message, notes }) {
  const name = /^conflicting types for '(\w+)'/.exec(message)?.[1];
  return name && notes.includes("previous implicit declaration is here") ? `void ${name}();\n` : "";
}
