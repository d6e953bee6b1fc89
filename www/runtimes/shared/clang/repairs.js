// Rewrites what gcc on Linux accepts and Clang here does not, at the places that Clang points to. No line moves.

import { Places, replaceWords } from "./source.js";

/** @import { Diagnostic } from "./diagnostics.js" */
/** @typedef {{start: number, end: number, text: string}} Edit */
/** @typedef {(diagnostic: Diagnostic, code: string, places: Places) => Edit | undefined} Repair */

/** Ends a name of the solver's that had to be changed. */
export const RENAMED = "$";
/** Starts the name of a variable that a repair has added. */
export const HIDDEN = "__added_";

const INTEGER = /^(unsigned )?(char|short|int|long|long long)$/;
const LONG_POINTER = /^(unsigned )?long( long)? \*$/;

/**
 * `main() {…}` in C++.
 * @type {Repair}
 */
function typeMain({ message, line = 0, column }, _code, places) {
  if (!message.startsWith("a type specifier is required") || !/^main\b/.test(places.textAt(line, column))) return;
  const start = places.offsetOf(line, column);
  return { start, end: start, text: "int " };
}

/**
 * `int row[width] = {0}` in C++. A second declarator takes the place of the braces, and clears the array.
 * @type {Repair}
 */
function zeroArray({ message, line = 0, column, file }, code, places) {
  if (message !== "variable-sized object may not be initialized" || file.endsWith(".c")) return;
  // Clang points at the length.
  const start = places.offsetOf(line, column);
  const statement = /[^;{}]*$/.exec(code.slice(code.lastIndexOf("\n", start) + 1, start))?.[0] ?? "";
  const name = /(\w+)\s*(?:\[[^\]]*\]\s*)*\[[^\]]*$/.exec(statement)?.[1];
  const rest = /^([^;{=]*)=?\s*(?:\{\s*)+(?:0[.0Lf]*|false|'\\0'|NULL|nullptr)?(?:\s*\})+/.exec(code.slice(start));
  if (!name || !rest) return;
  const [whole, lengths] = rest;
  const hasConstructor = /<|string/.test(statement);
  const clearing = hasConstructor
    ? ""
    : `, *${HIDDEN}${name} = (__builtin_memset(${name}, 0, sizeof ${name}), nullptr)`;
  const newlines = whole.slice(lengths.length).replace(/[^\n]/g, "");
  return { start, end: start + whole.length, text: lengths + clearing + newlines };
}

/**
 * `%ld` for an `int64_t`, or `%d` for a `long long`. Linux passes each integer in a register, and so forgives it.
 * @type {Repair}
 */
function matchFormat({ message, suggestion }, _code, places) {
  const type = "(?:'[^']*' \\(aka )?'([^']*)'\\)?";
  const types = new RegExp(`^format specifies type ${type} but the argument has type ${type}`).exec(message)?.slice(1);
  if (!types || !suggestion) return;
  const isForgiven = types.every((name) => INTEGER.test(name)) || types.every((name) => LONG_POINTER.test(name));
  const differInSize = types[0].includes("long long") !== types[1].includes("long long");
  if (!isForgiven || !differInSize || !/[diouxX]$/.test(suggestion.text)) return;
  const { line, from, to, text } = suggestion;
  // Clang suggests a number for `%c` too.
  if (places.textAt(line, to - 1).startsWith("c")) return;
  return { start: places.offsetOf(line, from), end: places.offsetOf(line, to), text };
}

/**
 * @param {string} code
 * @param {Diagnostic[]} diagnostics
 */
export function repair(code, diagnostics) {
  const places = new Places(code);
  /** @type {Map<number, Edit>} A template or a macro may be complained of many times. */
  const edits = new Map();
  for (const diagnostic of diagnostics) {
    for (const findEdit of [typeMain, zeroArray, matchFormat]) {
      const edit = findEdit(diagnostic, code, places);
      if (edit) edits.set(edit.start, edit);
    }
  }
  let repaired = code;
  for (const { start, end, text } of [...edits.values()].sort((a, b) => b.start - a.start)) {
    repaired = repaired.slice(0, start) + text + repaired.slice(end);
  }
  return repaired;
}

/**
 * Renames the solver's own `names`, and leaves the library's: `std::count` and `rooms.count(…)`.
 * @param {string} code
 * @param {string[]} names
 */
export function rename(code, names) {
  return replaceWords(code, (word, offset) => {
    if (!names.includes(word)) return word;
    const before = code.slice(0, offset).trimEnd();
    const after = code.slice(offset + word.length);
    const isMethod = (before.endsWith(".") || before.endsWith("->")) && /^\s*\(/.test(after);
    return isMethod || before.endsWith("std::") || after.startsWith(RENAMED) ? word : word + RENAMED;
  });
}
