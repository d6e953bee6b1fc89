// Runs what instrument.js made, each time as a new process of Node would.

import { Buffer } from "buffer";
import { inspect } from "node-inspect-extracted";
import { NodeProcess, RUN_GLOBALS } from "../node/process.js";
import { allowEvaluation, compile } from "./compile.js";
import { Probe } from "./probe.js";
import { prepareGlobals, Realm } from "./realm.js";
import { Tracer } from "./tracer.js";

/** @import { Io, Program } from "../runtime.js" */
/** @import { Script } from "./instrument.js" */

/** Without one of these words, a script has no use for Node's libraries, which take a while to start. */
const NEEDS_LIBRARIES = /\b(require|import|process)\b/;
const USES_PROMISES = /\b(async|await|then|import|Promise|queueMicrotask)\b/;
const STACK_OVERFLOW = /call stack size|too much recursion/i;
/**
 * A worker's stack is about half as deep as Node's. With no line of input as long as this, a recursion that fills it
 * is taken to be endless.
 */
const LONG_LINE = /^.{1000}/m;

let isPrepared = false;
/** @type {typeof import("../node/libraries.js") | undefined} */
let libraries;

/**
 * @param {Script} script
 * @returns {Promise<Program>}
 */
export async function load({ source, text }) {
  if (!isPrepared) {
    allowEvaluation();
    prepareGlobals();
    Object.assign(globalThis, { Buffer, global: globalThis });
    for (const name of RUN_GLOBALS) Reflect.set(globalThis, name, Reflect.get(globalThis, name));
    // The libraries' own calls can fill the usual ten.
    Object.assign(Error, { stackTraceLimit: 30 });
    isPrepared = true;
  }
  if (NEEDS_LIBRARIES.test(source)) libraries ??= await import("../node/libraries.js");
  const { value: makeMain, url } = compile(text);
  const realm = new Realm(source, RUN_GLOBALS);
  const usesPromises = USES_PROMISES.test(source);
  /** @type {Program} */
  const program = {
    async run(io) {
      const probe = new Probe(io, url);
      const node = new NodeProcess(io, {
        libraries,
        usesPromises,
        guard: (module) => realm.guard(module),
        onExit: () => {
          probe.hasExited = true;
        },
        onError: (error) => {
          tracer?.fail(tracer.top, error);
          reportError(error, probe.lineOf(error), source, node, io);
        },
      });
      const host = { addedGlobals: () => realm.addedGlobals(), isPlumbing: node.isPlumbing };
      const tracer = io.recorder && new Tracer(io, io.recorder, host);
      io.locate = () => probe.lineOf(new Error());
      await node.run(makeMain(probe, tracer, tracer?.top));
      tracer?.finish();
      program.isSpent = !realm.restore();
    },
  };
  return program;
}

/**
 * Ends the run as a crash, unless the error comes of something that Node has and the page does not.
 * @param {unknown} error
 * @param {number | undefined} line
 * @param {string} source
 * @param {NodeProcess} node
 * @param {Io} io
 */
function reportError(error, line, source, node, io) {
  if (!(error instanceof Error)) return io.crash(`it threw ${inspect(error)}`, line);
  const gap = node.modules.gapBehind(error, source.split("\n")[(line ?? 0) - 1] ?? "");
  if (gap) return io.cannotRun({ ...gap, line });
  if (error instanceof EvalError) return io.cannotRun({ kind: "function", name: "Function", line });
  if (STACK_OVERFLOW.test(error.message) && LONG_LINE.test(io.file ?? "")) {
    return io.cannotRun({ kind: "deepRecursion", line });
  }
  io.crash(`${error.name}: ${error.message}`, line);
}
