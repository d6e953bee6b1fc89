// The C++ library: which header declares what, and the additions that make it behave as gcc's does.

import { GETS } from "./linux.js";

/** @import { Llvm } from "./llvm.js" */

const HEADERS = "include/c++/v1";
/** The toolchain lists the names of each header here, to build its modules from. */
const NAME_LISTS = /^share\/libc\+\+\/v1\/std\/(\w+)\.inc$/;

/** What solvers use without including it, since gcc's other headers bring it along. */
const ALWAYS = ["cctype", "climits", "cmath", "cstdint", "cstdio", "cstdlib", "cstring", "ctime", "utility"];
/** What stands for <bits/stdc++.h>. Its other headers are slow to compile, so each is added only for its names. */
const USUAL =
  `algorithm array bitset cassert cfloat cinttypes compare concepts cstddef deque exception fstream functional
  initializer_list iomanip ios iostream istream iterator limits list map memory new numeric optional ostream queue set
  sstream stack stdexcept string string_view tuple type_traits unordered_map unordered_set vector`.split(/\s+/);
/** With gcc, <iostream> alone declares most of the names of these. */
const BEHIND_IOSTREAM = `cstddef exception functional ios iosfwd istream iterator memory ostream string string_view
  type_traits`.split(/\s+/);
/** And these, of <algorithm> and <tuple>. */
const NAMES_BEHIND_IOSTREAM = ["copy", "equal", "fill", "find", "max", "min", "tuple"];
/** Names that `std` has gained since C++11, and that older solvers give to their globals. */
const NEWER_NAMES = ["byte", "data", "empty", "erase", "exchange", "size", "ssize"];
/** With gcc, no other usual header brings these along. */
const NEVER_BROUGHT = ["fstream", "iomanip", "iostream", "list", "map", "queue", "random", "regex", "set"];
/** The C library's Bessel functions, whose names solvers give to their own globals. */
const BESSEL = ["y0", "y1", "yn", "j0", "j1", "jn"];

export const EVERYTHING = "bits/stdc++.h";

export const LIBRARY_FLAGS = [
  "_GNU_SOURCE",
  // Without this, <iostream> brings in most of the library, which takes three times as long.
  "_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  "_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  // The standard has dropped these, and gcc has kept them.
  "_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR",
  "_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
  "_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
  "_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
  "_LIBCPP_ENABLE_CXX20_REMOVED_BINDER_TYPEDEFS",
  "_LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS",
  "_LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS",
].map((macro) => `-D${macro}`);

const GCC_EXTRAS = `
#include <alloca.h>
#include <sys/types.h>
${GETS}
namespace std {
template <class T> constexpr T __euclid(T a, T b) { return b == 0 ? a : __euclid<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
#define __gcd __euclid
`;

/** A failed check of the library, such as `vector[]` out of bounds, is reported, and the program goes on. */
const ASSERTION_HANDLER = `#pragma once
extern "C" void __solver_library_check(const char *message);
#define _LIBCPP_ASSERTION_HANDLER(message) __solver_library_check(message)
`;

export class Library {
  #llvm;
  /** @type {Map<string, string[]>} The headers that declare each name of `std`, the usual ones first. */
  #headersByName = new Map();

  /** @param {Llvm} llvm */
  constructor(llvm) {
    this.#llvm = llvm;
    const listed = llvm.systemPaths().flatMap((path) => NAME_LISTS.exec(path)?.[1] ?? []);
    for (const header of new Set([...ALWAYS, ...USUAL, ...listed])) {
      const list = llvm.systemText(`share/libc++/v1/std/${header}.inc`) ?? "";
      for (const [, name] of list.matchAll(/^\s*using std::(\w+)/gm)) {
        this.#headersByName.set(name, [...this.#homesOf(name), header]);
      }
    }
  }

  /** Files that are found before the library's own. */
  overrides() {
    const comparisons = this.#llvm.systemText(`${HEADERS}/__algorithm/comp.h`) ?? "";
    return {
      [`include/${EVERYTHING}`]: "",
      "include/__assertion_handler": ASSERTION_HANDLER,
      // With gcc, `sort` takes an `operator<` that is not const.
      "include/__algorithm/comp.h": comparisons.replace(/const (_\w+)& /g, "$1&& "),
    };
  }

  /**
   * The headers that a source includes.
   * @param {string[]} includes
   */
  ownHeaders(includes) {
    const own = includes.filter((name) => /^\w+$/.test(name) && this.#llvm.systemText(`${HEADERS}/${name}`));
    return [...new Set([...ALWAYS, ...own])].sort();
  }

  /**
   * Those, the usual ones, and one more for each word of the source that the library declares elsewhere.
   * @param {string[]} includes
   * @param {Set<string>} words
   */
  allHeaders(includes, words) {
    const headers = new Set([...this.ownHeaders(includes), ...USUAL]);
    for (const word of words) {
      if (this.isMissing(word, [...headers])) headers.add(this.#homesOf(word)[0]);
    }
    return [...headers].sort();
  }

  /**
   * Whether the library declares this name, but in none of these headers.
   * @param {string} name
   * @param {string[]} headers
   */
  isMissing(name, headers) {
    const homes = this.#homesOf(name);
    return homes.length > 0 && !homes.some((header) => headers.includes(header));
  }

  /**
   * Whether gcc would miss this name of `std` too.
   * @param {string} name
   * @param {string[]} includes
   */
  isMissingInGcc(name, includes) {
    const homes = this.#homesOf(name);
    // There, <regex> includes half of the library.
    if (includes.includes("regex") || !this.isMissing(name, includes)) return false;
    return homes.every((header) => NEVER_BROUGHT.includes(header));
  }

  /**
   * Whether gcc would leave this name of `std` free for the solver's own use.
   * @param {string} name
   * @param {string[]} includes
   */
  isFreeInGcc(name, includes) {
    // The terminal tries C++11 too.
    if (NEWER_NAMES.includes(name)) return true;
    if (includes.includes(EVERYTHING) || NAMES_BEHIND_IOSTREAM.includes(name)) return false;
    return this.isMissing(name, [...includes, ...BEHIND_IOSTREAM, ...ALWAYS]);
  }

  /**
   * The text that is compiled before a source.
   * @param {string[]} headers
   * @param {string[]} includes of the source
   */
  prelude(headers, includes) {
    const hasMath = includes.some((name) => ["cmath", "math.h", "complex", "random", EVERYTHING].includes(name));
    const hidden = hasMath ? [] : BESSEL;
    return [
      ...hidden.map((name) => `#define ${name} __bessel_${name}`),
      "#include <math.h>",
      ...hidden.map((name) => `#undef ${name}`),
      // Only the solver's own lines are ever shown, and the library's would be most of the compiler's output.
      "#pragma clang attribute push(__attribute__((nodebug)), apply_to = hasType(functionType))",
      ...headers.map((name) => `#include <${name}>`),
      GCC_EXTRAS,
      "#pragma clang attribute pop",
      "",
    ].join("\n");
  }

  /** @param {string} name */
  #homesOf(name) {
    return this.#headersByName.get(name) ?? [];
  }
}
