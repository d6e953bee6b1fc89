// @ts-nocheck: these packages have no types
// The parts of Node that others keep for browsers. They are loaded once, and shared by all runs.

import "./library-process.js";

export { default as assert } from "assert";
export { default as EventEmitter } from "events";
export { default as path } from "path-browserify";
export { default as stream } from "readable-stream";
export { default as stringDecoder } from "string_decoder";
export { default as util } from "util";
export { FileSystem } from "./fs.js";
export { makeReadline } from "./readline.js";
