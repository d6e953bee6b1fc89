// JavaScript as CodinGame runs it: CommonJS in Node, with `readline` added.

export { instrument as build } from "./shared/instrument.js";
export { load } from "./shared/script.js";
