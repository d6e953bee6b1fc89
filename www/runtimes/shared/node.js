// As much of Node as solvers use, for one run: the console, the standard streams, files and timers.

import { Buffer } from "buffer";
import { format, inspect } from "node-inspect-extracted";
import { UNWIND } from "./errors.js";

/** @import { Io } from "./runtime.js" */
/** @typedef {(...values: any[]) => unknown} Callback */

export const MODULES = ["fs", "readline", "util", "process", "buffer", "os"];

const DEVICES = new Map(["/dev/stdin", "/dev/stdout", "/dev/stderr"].map((name, fd) => [name, fd]));
const realTimeout = setTimeout;
const modules = new WeakSet();

class Emitter {
  /** @type {Map<string, Callback[]>} */
  listeners = new Map();

  /** @type {(name: string, listener: Callback) => this} */
  on(name, listener) {
    this.listeners.set(name, [...(this.listeners.get(name) ?? []), listener]);
    return this;
  }

  /** @type {(name: string, listener: Callback) => this} */
  once(name, listener) {
    /** @type {Callback} */
    const first = (...values) => {
      this.listeners.set(name, this.listeners.get(name)?.filter((other) => other !== first) ?? []);
      listener(...values);
    };
    return this.on(name, first);
  }

  /** @type {(name: string, ...values: unknown[]) => void} */
  emit(name, ...values) {
    for (const listener of this.listeners.get(name) ?? []) listener(...values);
  }
}

/** Text that comes in pieces, and is taken by the line, by the byte or whole. */
class Input {
  #text = "";
  #at = 0;

  /** @param {() => string} more */
  constructor(more) {
    this.more = more;
  }

  /** @param {(text: string, at: number) => number} end of what to take */
  take(end = (text) => text.length) {
    if (this.#at >= this.#text.length) [this.#text, this.#at] = [this.more(), 0];
    const taken = this.#text.slice(this.#at, end(this.#text, this.#at));
    this.#at += taken.length;
    return taken;
  }

  line() {
    const line = this.take((text, at) => text.indexOf("\n", at) + 1 || text.length);
    return line ? line.replace(/\n$/, "") : undefined;
  }

  rest() {
    let all = "";
    for (let text = this.take(); text; text = this.take()) all += text;
    return all;
  }
}

export class NodeProcess {
  #io;
  #crash;
  #stdin;
  #hasExited = false;
  /** @type {Map<number, {at: number, call: () => void}>} Timers fire in order, but without the wait. */
  #timers = new Map();
  #timerCount = 0;
  #now = 0;
  /** @type {(() => boolean)[]} Each hands a listener some input, if it wants any. */
  #feeds = [];

  /** @param {unknown} value */
  static owns(value) {
    return value instanceof Emitter || modules.has(/** @type {object} */ (value));
  }

  /**
   * @param {Io} io
   * @param {(error: unknown) => void} crash
   */
  constructor(io, crash) {
    this.#io = io;
    this.#crash = (/** @type {unknown} */ error) => error === UNWIND || this.#hasExited || crash(error);
    this.#stdin = new Input(() => this.#checked(() => io.read()));
  }

  /**
   * Runs `main`, and then the event loop.
   * @param {() => void} main
   * @param {boolean} mayWait whether it may wait for promises
   */
  async run(main, mayWait) {
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      this.#crash(event.reason);
    };
    try {
      main();
      do if (mayWait) await nextTask();
      while (!this.#io.isOver && !this.#hasExited && (this.#fireTimer() || this.#feeds.some((feed) => feed())));
    } catch (error) {
      this.#crash(error);
    }
    // A rejection is reported a little later.
    if (mayWait && !this.#io.isOver) await new Promise((go) => realTimeout(go));
  }

  globals() {
    const io = this.#io;
    const [out, err] = [this.#sink((text) => io.write(text)), this.#sink((text) => io.debug(text))];
    /** @type {(sink: Callback) => Callback} */
    const logger =
      (sink) =>
      (...values) =>
        void sink(`${format(...values)}\n`);
    const [log, error] = [logger(out), logger(err)];
    const console = { log, info: log, debug: log, dir: log, table: log, error, warn: error, trace: error };
    /** @type {Callback} */
    const soon = (call, ...values) => this.#setTimer(call, 0, values);
    const clear = (/** @type {number} */ id) => this.#timers.delete(id);
    const process = {
      argv: ["node", ...io.argv],
      env: {},
      platform: "linux",
      stdin: this.#readable(this.#stdin),
      stdout: this.#writable(out),
      stderr: this.#writable(err),
      on: () => process,
      nextTick: soon,
      hrtime: Object.assign(hrtime, { bigint: () => BigInt(Math.round(performance.now() * 1e6)) }),
      exit: (code = 0) => {
        if (code) io.crash(`exit code ${code}`);
        this.#hasExited = true;
        throw UNWIND;
      },
    };
    /** @type {Record<string, () => object>} */
    const makers = {
      fs: () => this.#fs(out, err),
      readline: () => ({ createInterface: (/** @type {any} */ from) => this.#lines((from.input ?? from).input) }),
      util: () => ({ format, inspect }),
      process: () => process,
      buffer: () => ({ Buffer }),
      os: () => ({ EOL: "\n" }),
    };
    const module = { exports: {} };
    /** @param {string} name */
    const require = (name) => {
      const made = makers[name.replace(/^node:/, "")]?.();
      if (!made) throw new Error(`Cannot find module '${name}'`);
      modules.add(made);
      return made;
    };
    return {
      readline: () => this.#stdin.line(),
      print: log,
      printErr: error,
      console: { ...console, assert() {}, time() {}, timeEnd() {} },
      require: Object.assign(require, { main: module }),
      ...{ process, module, exports: module.exports, Buffer, global: self, __dirname: "." },
      setTimeout: /** @type {Callback} */ (call, delay, ...values) => this.#setTimer(call, delay, values),
      setInterval: /** @type {Callback} */ (call, delay, ...values) => this.#setTimer(call, delay, values, true),
      ...{ setImmediate: soon, clearTimeout: clear, clearInterval: clear },
    };
  }

  /**
   * @template Result
   * @param {() => Result} act
   */
  #checked(act) {
    if (this.#hasExited) throw UNWIND;
    const result = act();
    if (this.#io.isOver) throw UNWIND;
    return result;
  }

  /**
   * @param {(text: string) => void} write
   * @returns {Callback}
   */
  #sink(write) {
    return (data) => this.#checked(() => write(data instanceof Uint8Array ? `${Buffer.from(data)}` : `${data}`));
  }

  /** @type {(call: Callback, delay: number | undefined, values: unknown[], repeats?: boolean) => number} */
  #setTimer(call, delay, values, repeats = false) {
    const id = ++this.#timerCount;
    const set = () => this.#timers.set(id, { at: this.#now + (delay || 0), call: fire });
    const fire = () => {
      if (repeats) set();
      call(...values);
    };
    set();
    return id;
  }

  #fireTimer() {
    const [first] = [...this.#timers].sort((one, other) => one[1].at - other[1].at);
    if (!first) return false;
    if (this.#io.isLate()) this.#io.timeOut();
    this.#timers.delete(first[0]);
    this.#now = first[1].at;
    first[1].call();
    return true;
  }

  /** @param {Callback} sink */
  #writable(sink) {
    /** @type {Callback} */
    const write = (data = "") => sink(data) ?? true;
    return Object.assign(new Emitter(), { write, end: write, close() {} });
  }

  /** @param {Input} input */
  #readable(input) {
    const same = () => stream;
    const stream = Object.assign(new Emitter(), { input, fd: 0, resume: same, pause: same, setEncoding: same });
    let hasEnded = false;
    this.#feeds.push(() => {
      if (hasEnded || !stream.listeners.get("data")?.length) return false;
      const text = input.take();
      hasEnded = !text;
      stream.emit(text ? "data" : "end", text);
      return true;
    });
    return stream;
  }

  /** @param {Input} input */
  #lines(input) {
    let isClosed = false;
    const lines = Object.assign(new Emitter(), {
      close() {
        if (isClosed) return;
        isClosed = true;
        lines.emit("close");
      },
      /** @type {Callback} */
      question: (_, answer) => lines.once("line", answer),
      async *[Symbol.asyncIterator]() {
        for (let line = input.line(); line !== undefined; line = input.line()) yield line;
      },
    });
    this.#feeds.push(() => {
      if (isClosed || !lines.listeners.get("line")?.length) return false;
      const line = input.line();
      if (line === undefined) lines.close();
      else lines.emit("line", line);
      return true;
    });
    return lines;
  }

  /**
   * @param {Callback} out
   * @param {Callback} err
   */
  #fs(out, err) {
    const io = this.#io;
    /** @type {any[]} By descriptor: an Input, or a sink. */
    const open = [this.#stdin, out, err];
    /** @type {(name: any) => Input} */
    const reader = (name) => {
      if (DEVICES.has(name) || typeof name === "number") return open[DEVICES.get(name) ?? name];
      if (io.file === undefined) throw new Error(`ENOENT: no such file or directory, open '${name}'`);
      const pieces = [io.file];
      return new Input(() => pieces.pop() ?? "");
    };
    /** @type {(name: any, appends?: boolean) => Callback} */
    const writer = (name, appends = false) =>
      open[DEVICES.get(name) ?? name] ?? this.#sink(io.create(`${name}`, appends));
    /** @type {Record<string, Callback>} */
    const sync = {
      readFile: (name, options) => (options ? reader(name).rest() : Buffer.from(reader(name).rest())),
      writeFile: (name, data, options) => writer(name, options?.flag === "a")(data),
      appendFile: (name, data) => writer(name, true)(data),
      open: (name, flags = "r") => open.push(flags[0] === "r" ? reader(name) : writer(name, flags[0] === "a")) - 1,
      read: (fd, buffer, offset = 0, length = buffer.length - offset) => {
        const text = reader(fd).take((_, at) => at + length);
        return new TextEncoder().encodeInto(text, buffer.subarray(offset)).written;
      },
      write: (fd, data) => writer(fd)(data) ?? data.length,
      close() {},
      exists: () => io.file !== undefined,
    };
    /** @type {Record<string, any>} */
    const fs = {
      promises: {},
      createReadStream: (/** @type {string} */ name) => this.#readable(reader(name)),
      createWriteStream: (/** @type {string} */ name) => this.#writable(writer(name)),
    };
    for (const [name, call] of Object.entries(sync)) {
      fs[`${name}Sync`] = call;
      fs.promises[name] = async (/** @type {unknown[]} */ ...values) => call(...values);
      fs[name] = (/** @type {any[]} */ ...values) => {
        const done = typeof values.at(-1) === "function" ? values.pop() : () => {};
        this.#setTimer(() => done(null, call(...values)), 0, []);
      };
    }
    return fs;
  }
}

function hrtime([seconds, nanoseconds] = [0, 0]) {
  const elapsed = Math.round(performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}

const channel = new MessageChannel();

/** Lets every waiting promise go on. A timer would take 4 ms. */
function nextTask() {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  });
}
