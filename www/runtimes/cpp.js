// C++, compiled by Clang. The headers that a source includes are precompiled, and kept for its next versions.

import { C_HEADER_FLAGS, compile, FRONT_END } from "./shared/clang/compile.js";
import { EVERYTHING, LIBRARY_FLAGS, Library } from "./shared/clang/library.js";
import { Llvm } from "./shared/clang/llvm.js";
import { rename } from "./shared/clang/repairs.js";
import { includesOf, wordsOf } from "./shared/clang/source.js";

export { load } from "./shared/clang/program.js";

/** @import { Attempt } from "./shared/clang/compile.js" */
/** @import { BuildOptions } from "./shared/runtime.js" */

/** Each takes up to 25 MB. */
const MAX_PRECOMPILED = 4;

const FLAGS = [
  ...["-std=gnu++20", "-mconstructor-aliases", ...LIBRARY_FLAGS],
  ...["-isystem", "include", "-isystem", "/usr/include/c++/v1", ...C_HEADER_FLAGS],
  // `try` and `throw` compile, and the run ends only if something is thrown.
  ...["-fexceptions", "-fcxx-exceptions", "-fignore-exceptions"],
  // As with gcc when it does not optimise, a function may end without its `return`.
  "-fno-strict-return",
];

/** @type {Library | undefined} */
let loadedLibrary;
/** @type {Map<string, Uint8Array>} By the text of the prelude. The one that was used last comes last. */
const precompiled = new Map();

/**
 * @param {string} code
 * @param {BuildOptions} options
 */
export async function build(code, options) {
  loadedLibrary ??= new Library(await Llvm.load());
  const includes = includesOf(code);
  const headers = includes.includes(EVERYTHING)
    ? loadedLibrary.allHeaders(includes, wordsOf(code))
    : loadedLibrary.ownHeaders(includes);
  return compile("solver.cpp", attempt(loadedLibrary, code, headers), options);
}

/**
 * @param {Library} library
 * @param {string} code
 * @param {string[]} headers
 * @returns {Attempt}
 */
function attempt(library, code, headers) {
  const includes = includesOf(code);
  return {
    code,
    async prepare() {
      const prelude = library.prelude(headers, includes);
      const files = { ...library.overrides(), "prelude.h": prelude };
      const flags = [...FLAGS, "-include-pch", "prelude.pch", "-fno-validate-pch"];
      return { flags, files: { ...files, "prelude.pch": await precompile(files) } };
    },
    withCode: (repaired) => attempt(library, repaired, headers),
    // The headers of this library include each other in other ways than gcc's do. So a name that the solver uses
    // may be missing, and one that it declares may be taken.
    next(errors) {
      const messages = errors.map(({ message }) => message);
      const ambiguous = messages.flatMap((message) => /^reference to '(\w+)' is ambiguous/.exec(message)?.[1] ?? []);
      const free = ambiguous.filter((name) => library.isFreeInGcc(name, includes));
      const renamed = rename(code, free);
      const missing = messages.flatMap(missingName).filter((name) => library.isMissing(name, headers));
      const lacksHeader = missing.length > 0 && !missing.some((name) => library.isMissingInGcc(name, includes));
      const moreHeaders = lacksHeader ? library.allHeaders(includes, wordsOf(code)) : headers;
      const hasChanged = renamed !== code || moreHeaders.length > headers.length;
      return hasChanged ? attempt(library, renamed, moreHeaders) : undefined;
    },
  };
}

/** @param {string} message of an error */
function missingName(message) {
  const missing = /(?:identifier|named|type name|undefined template|function for call to) '(?:std::)?(\w+)/;
  return missing.exec(message)?.[1] ?? [];
}

/** @param {Record<string, string>} files with "prelude.h" among them */
async function precompile(files) {
  const prelude = files["prelude.h"];
  let bytes = precompiled.get(prelude);
  if (!bytes) {
    const llvm = await Llvm.load();
    const command = [...FRONT_END, ...FLAGS, "-emit-pch", "-fpch-instantiate-templates", "-o", "-"];
    const { succeeded, output, log } = await llvm.run([...command, "-x", "c++-header", "prelude.h"], files);
    if (!succeeded) throw new Error(log);
    bytes = output;
  }
  precompiled.delete(prelude);
  precompiled.set(prelude, bytes);
  for (const oldest of [...precompiled.keys()].slice(0, -MAX_PRECOMPILED)) precompiled.delete(oldest);
  return bytes;
}
