// Node's `console`.

import { format, inspect } from "node-inspect-extracted";

/**
 * @param {(text: string) => void} out
 * @param {(text: string) => void} err
 */
export function makeConsole(out, err) {
  const log = (/** @type {unknown[]} */ ...values) => void out(`${format(...values)}\n`);
  const error = (/** @type {unknown[]} */ ...values) => void err(`${format(...values)}\n`);
  const ignore = () => {};
  /** @param {any} stdout */
  function Console(stdout, stderr = stdout.stderr ?? stdout.stdout ?? stdout) {
    return makeConsole(
      (text) => (stdout.stdout ?? stdout).write(text),
      (text) => stderr.write(text),
    );
  }
  return {
    Console,
    log,
    info: log,
    debug: log,
    table: log,
    dir: (/** @type {unknown} */ value) => log(inspect(value)),
    error,
    warn: error,
    trace: error,
    assert(/** @type {unknown} */ isTrue, /** @type {unknown[]} */ ...values) {
      if (!isTrue) error("Assertion failed", ...values);
    },
    // In Node these write to stdout, where they spoil an answer. So they must here.
    count: (label = "default") => log(`${label}: 1`),
    timeEnd: (label = "default") => log(`${label}: 0ms`),
    timeLog: (label = "default") => log(`${label}: 0ms`),
    group: (/** @type {unknown[]} */ ...values) => (values.length > 0 ? log(...values) : undefined),
    groupEnd: ignore,
    countReset: ignore,
    time: ignore,
    clear: ignore,
  };
}
