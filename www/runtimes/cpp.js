// C++, compiled by Clang. Its library has no exceptions.

import { compile } from "./shared/clang.js";

export { findLine } from "./shared/clang.js";
export { load } from "./shared/wasi.js";

/** @param {string} names */
const including = (names) =>
  names
    .split(/\s+/)
    .map((name) => `#include <${name}>\n`)
    .join("");

/** GCC's header of all headers, less those that are slow to compile and of no use to a solver. */
const EVERYTHING = including(`algorithm array bit bitset cassert cctype cfloat chrono cinttypes climits cmath complex
  cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric
  optional queue random ranges set sstream stack string string_view tuple unordered_map unordered_set utility valarray
  variant vector`);

/** The C library's Bessel functions, whose names solvers give to their own globals. */
const BESSEL = ["y0", "y1", "yn", "j0", "j1", "jn"];
/** What solvers use without including it, since CodinGame's headers bring it along. */
const PRELUDE = `${BESSEL.map((name) => `#define ${name} bessel_${name}\n`).join("")}#include <math.h>
${BESSEL.map((name) => `#undef ${name}\n`).join("")}${including("cmath climits cstdint cstdio cstdlib cstring")}`;

// As with GCC when it does not optimise, a function may end without its `return`.
const FLAGS = ["-std=gnu++20", "-fno-exceptions", "-fno-strict-return", "-Wno-narrowing", "-Wno-register"];

/** @param {string} code */
export const build = (code) =>
  compile("solver.cpp", code, ["clang++", ...FLAGS, "-Iinclude", "-include", "prelude.h"], {
    include: { "prelude.h": PRELUDE, bits: { "stdc++.h": EVERYTHING } },
  });
