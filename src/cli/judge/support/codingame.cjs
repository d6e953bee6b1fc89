// What CodinGame adds to Node: readline(), print() and printErr().

const { readSync } = require("node:fs");

const chunk = Buffer.alloc(1 << 16);
let unread = Buffer.alloc(0);

/** @returns {boolean} Whether any input was left. */
function readMore() {
  for (;;) {
    try {
      const length = readSync(0, chunk);
      unread = Buffer.concat([unread, chunk.subarray(0, length)]);
      return length > 0;
    } catch (error) {
      // Once a solver has touched process.stdin, reading no longer waits.
      if (error.code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** @returns {string | null} The next line, or null after the last. */
globalThis.readline = () => {
  while (!unread.includes("\n") && readMore());
  const end = unread.includes("\n") ? unread.indexOf("\n") : unread.length;
  const line = unread.length > 0 ? unread.toString("utf8", 0, end) : null;
  unread = unread.subarray(end + 1);
  return line;
};
globalThis.print = console.log;
globalThis.printErr = console.warn;

// Node's own readline would echo its input to a terminal.
process.stdout.isTTY = false;
