// TypeScript to JavaScript with Node alone, which can do so from version 22.13.

const { readFileSync, writeFileSync } = require("node:fs");
const { stripTypeScriptTypes } = require("node:module");

const [source, script] = process.argv.slice(2);
if (!stripTypeScriptTypes) process.exit(127);
try {
  writeFileSync(script, stripTypeScriptTypes(readFileSync(source, "utf8")));
} catch (error) {
  console.error(error.stack.split("\n    at ")[0]);
  process.exit(1);
}
