// @ts-nocheck: the bundler imports the Python files as text
// Puts the harness into Pyodide, as a package whose name no solver will import.

import * as limits from "../values.js";
import describe from "./describe.py";
import gaps from "./gaps.py";
import harness from "./harness.py";
import state from "./state.py";
import tracer from "./tracer.py";
import watch from "./watch.py";

const FOLDER = "/lib/page";
const PACKAGE = "_page";

/**
 * @param {any} pyodide
 * @param {Record<string, Function>} host the functions that the harness calls, as the module `_host`
 * @returns {Record<"load" | "run" | "currentLine", Function>}
 */
export function installHarness(pyodide, host) {
  pyodide.registerJsModule("_host", { ...host, ...limits });
  pyodide.FS.mkdirTree(`${FOLDER}/${PACKAGE}`);
  for (const [name, source] of Object.entries({ __init__: "", describe, gaps, harness, state, tracer, watch })) {
    pyodide.FS.writeFile(`${FOLDER}/${PACKAGE}/${name}.py`, source);
  }
  pyodide.runPython(`import sys; sys.dont_write_bytecode = True; sys.path.append("${FOLDER}")`);
  const { load, run, current_line } = pyodide.pyimport(`${PACKAGE}.harness`);
  return { load: load.copy(), run: run.copy(), currentLine: current_line.copy() };
}
