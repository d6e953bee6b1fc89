// Plays one game after another, each in a new context of this Node. warm.rs has the protocol.
//
// A context has the language's own globals, CodinGame's three and a console. Nothing of Node is
// imitated: a solver that reaches for any of it is declined, and gets a real Node for each game.

const fs = require("node:fs");
const path = require("node:path");
const util = require("node:util");
const vm = require("node:vm");

const [script, requestsPath, repliesPath] = process.argv.slice(2);
const requests = fs.openSync(requestsPath, "r");
const replies = fs.openSync(repliesPath, "w");

const END_OF_GAME = "\0";
const MODULE_NAMES = ["exports", "module", "require", "__dirname", "__filename"];
const languageNames = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
const nodeNames = Object.getOwnPropertyNames(globalThis).filter((name) => !languageNames.includes(name));
// A context is slow to look up a global, so the solver gets Math and its like as local names.
const localNames = languageNames.filter((name) => /^([A-Z]\w*|parseInt|parseFloat|undefined)$/.test(name)).join();
const chunk = Buffer.alloc(1 << 16);

/** @returns {never} */
function decline() {
  fs.writeSync(replies, "declined\n");
  process.exit();
}

/**
 * @param {number} descriptor
 * @returns {() => string | null} Gives the next line, or null at the end of the input or of the game.
 */
function lineReader(descriptor) {
  let unread = Buffer.alloc(0);
  return () => {
    while (!unread.includes("\n")) {
      const length = unread.includes(END_OF_GAME) ? 0 : fs.readSync(descriptor, chunk);
      if (length === 0) return null;
      unread = Buffer.concat([unread, chunk.subarray(0, length)]);
    }
    const end = unread.indexOf("\n");
    const line = unread.toString("utf8", 0, end);
    unread = unread.subarray(end + 1);
    return line;
  };
}

/**
 * @param {number} descriptor
 * @returns {(...values: unknown[]) => void}
 */
function printer(descriptor) {
  return (...values) => fs.writeFileSync(descriptor, `${util.format(...values)}\n`);
}

/** @returns {object} The globals of one game. */
function newGlobals() {
  const nextLine = lineReader(0);
  const readline = () => {
    const line = nextLine();
    if (line === null) throw new Error("The game is over.");
    return line;
  };
  const methods = { log: printer(1), info: printer(1), debug: printer(1), warn: printer(2), error: printer(2) };
  const console = new Proxy(methods, { get: (target, name) => target[name] ?? decline() });
  const globals = { readline, console, print: methods.log, printErr: methods.warn };
  for (const name of [...nodeNames, ...MODULE_NAMES]) {
    Object.defineProperty(globals, name, { get: decline, set: decline });
  }
  return globals;
}

/**
 * @param {string} file
 * @returns {vm.Script | undefined} Nothing if the solver has a syntax error.
 */
function compile(file) {
  const source = fs.readFileSync(file, "utf8").replace(/^#!.*/, "");
  // Modules and promises need Node's loader and its event loop.
  if (file.endsWith(".mjs") || /\b(import|export|async|await|Promise)\b/.test(source)) decline();
  try {
    return new vm.Script(`((${localNames}) => (function () {${source}\n}).call({}))(${localNames});`);
  } catch {
    return undefined;
  }
}

/**
 * @param {vm.Script} solver
 * @returns {number} The exit code.
 */
function play(solver) {
  try {
    solver.runInNewContext(newGlobals());
    return 0;
  } catch {
    return 1;
  }
}

const nextRequest = lineReader(requests);
let compiledFile;
let solver;
for (let request = nextRequest(); request !== null; request = nextRequest()) {
  const file = path.join(request.split("\t")[0], script);
  if (file !== compiledFile) {
    compiledFile = file;
    solver = compile(file);
  }
  fs.writeSync(replies, "started\n");
  fs.writeSync(replies, `exited ${solver ? play(solver) : 1}\n`);
}
