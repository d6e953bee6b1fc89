// TypeScript to JavaScript with Node alone, which can do so from version 22.13.

const { readFileSync, writeFileSync } = require("node:fs");
const { stripTypeScriptTypes } = require("node:module");

const TOOL_IS_MISSING = 127;

/**
 * Stripping keeps every line in its place. An enum or a namespace needs the mode that transforms.
 * @param {string} source
 * @returns {string}
 */
function toJavaScript(source) {
  const code = readFileSync(source, "utf8");
  try {
    return stripTypeScriptTypes(code);
  } catch (error) {
    try {
      return stripTypeScriptTypes(code, { mode: "transform", sourceMap: true, sourceUrl: source });
    } catch {
      throw error;
    }
  }
}

const [source, script] = process.argv.slice(2);
if (!stripTypeScriptTypes) process.exit(TOOL_IS_MISSING);
try {
  writeFileSync(script, toJavaScript(source));
} catch (error) {
  console.error(error.stack.split("\n    at ")[0]);
  process.exit(1);
}
