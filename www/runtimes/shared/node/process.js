// One process of Node as CodinGame starts it: its globals, its standard streams and its end.

import { Buffer } from "buffer";
import { UNWIND } from "../errors.js";
import { decoding, FOLDER, StandardInput } from "../files.js";
import { makeConsole } from "./console.js";
import { EventLoop } from "./event-loop.js";
import { Modules } from "./modules.js";

/** @import { Io } from "../runtime.js" */
/**
 * @typedef {object} Host
 * @property {typeof import("./libraries.js") | undefined} libraries
 * @property {boolean} usesPromises
 * @property {(module: unknown) => void} guard is given each module that later runs will share
 * @property {() => void} onExit
 * @property {(error: unknown) => void} onError
 */

/** The globals that each run has of its own. */
export const RUN_GLOBALS = `readline print printErr console process require module exports __dirname __filename
  setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate`.split(/\s+/);

const NEWLINE = 10;
/** What a pipe gives at most in one read. */
const PIPE_BYTES = 2 ** 16;
const decoder = new TextDecoder();

export class NodeProcess {
  #host;
  /** What `readline()` has taken from stdin, and not yet given out. */
  #unreadLines = new Uint8Array();
  /** @type {{stdin?: any, stdout?: any, stderr?: any}} Each is made when it is first asked for. */
  #streams = {};

  /**
   * @param {Io} io
   * @param {Host} host
   */
  constructor(io, host) {
    this.io = io;
    this.#host = host;
    this.stdin = new StandardInput(io);
    this.loop = new EventLoop(io, host.usesPromises, (error) => this.#handleError(error));
    this.timers = this.loop.timers();
    this.modules = new Modules(this, host.libraries, host.guard);
    this.console = makeConsole(
      (text) => (this.#streams.stdout ? this.#streams.stdout.write(text) : this.write(text)),
      (text) => (this.#streams.stderr ? this.#streams.stderr.write(text) : this.debug(text)),
    );
    this.process = host.libraries && this.modules.watched("process", this.#makeProcess(host.libraries));
  }

  /** @param {() => unknown} main */
  async run(main) {
    const module = { exports: {} };
    const require = Object.assign((/** @type {string} */ name) => this.modules.require(name), { main: module });
    Object.assign(globalThis, this.timers, {
      readline: () => this.#readLine(),
      print: this.console.log,
      printErr: this.console.warn,
      console: this.console,
      process: this.process,
      require,
      module,
      exports: module.exports,
      __dirname: FOLDER,
      __filename: `${FOLDER}/solver.js`,
    });
    await this.loop.run(() => main.call(module.exports));
    if (!this.loop.isOver && this.process?.listenerCount("beforeExit")) {
      await this.loop.run(() => this.process.emit("beforeExit", 0));
    }
    if (!this.loop.isOver) this.loop.call(() => this.#exit());
  }

  /** Whether a variable holds a function, a module or a stream, which a recording leaves out. */
  isPlumbing = (/** @type {any} */ value) => {
    if (typeof value !== "object") return typeof value === "function";
    const EventEmitter = this.#host.libraries?.EventEmitter;
    return this.modules.owns(value) || Boolean(EventEmitter && value instanceof EventEmitter);
  };

  /** @param {string} text */
  write(text) {
    this.unlessOver(() => this.io.write(text));
  }

  /** @param {string} text */
  debug(text) {
    this.unlessOver(() => this.io.debug(text));
  }

  /**
   * Unwinds the program if the run is over, before `act` or because of it.
   * @template Result
   * @param {() => Result} act
   */
  unlessOver(act) {
    if (this.loop.isOver) throw UNWIND;
    const result = act();
    if (this.loop.isOver) throw UNWIND;
    return result;
  }

  /** The next line without its newline, or null after the last, as in the terminal. */
  #readLine() {
    let end = this.#unreadLines.indexOf(NEWLINE);
    while (end < 0) {
      const more = this.unlessOver(() => this.stdin.takeForBuffer(PIPE_BYTES));
      if (more.length === 0) break;
      this.#unreadLines = this.#unreadLines.length > 0 ? Buffer.concat([this.#unreadLines, more]) : more;
      end = this.#unreadLines.indexOf(NEWLINE);
    }
    if (this.#unreadLines.length === 0) return null;
    if (end < 0) end = this.#unreadLines.length;
    const line = decoder.decode(this.#unreadLines.subarray(0, end));
    this.#unreadLines = this.#unreadLines.subarray(end + 1);
    return line;
  }

  /** @param {unknown} error */
  #handleError(error) {
    try {
      if (this.process?.emit("uncaughtException", error)) return;
    } catch (next) {
      if (next === UNWIND) return;
    }
    this.modules.finish();
    this.#host.onError(error);
  }

  /** @param {number | undefined} code */
  #exit(code = this.process?.exitCode) {
    const listeners = this.process?.rawListeners("exit") ?? [];
    this.process?.removeAllListeners("exit");
    for (const listener of listeners) listener(code ?? 0);
    this.modules.finish();
    if (code) this.io.crash(`exit code ${code}`);
    this.loop.hasExited = true;
    this.#host.onExit();
    throw UNWIND;
  }

  /**
   * @param {NonNullable<Host["libraries"]>} libraries
   * @returns {any}
   */
  #makeProcess({ EventEmitter, stream }) {
    const makers = {
      stdin: () => this.#makeStdin(stream.Readable),
      stdout: () => makeOutput(stream.Writable, 1, (text) => this.write(text)),
      stderr: () => makeOutput(stream.Writable, 2, (text) => this.debug(text)),
    };
    const [name, ...rest] = this.io.argv;
    const process = Object.assign(new EventEmitter(), {
      argv: ["node", `${FOLDER}/${name}.js`, ...rest],
      env: Object.fromEntries(this.io.env),
      platform: "linux",
      version: "v20.0.0",
      versions: { node: "20.0.0" },
      pid: 1,
      exitCode: undefined,
      cwd: () => FOLDER,
      exit: (/** @type {number | undefined} */ code) => this.#exit(code),
      nextTick: this.loop.nextTick,
      openStdin: () => process.stdin.resume(),
      hrtime,
      uptime: () => performance.now() / 1000,
      memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0 }),
      emitWarning() {},
    });
    for (const key of /** @type {const} */ (["stdin", "stdout", "stderr"])) {
      Object.defineProperty(process, key, { get: () => (this.#streams[key] ??= makers[key]()) });
    }
    return process;
  }

  /** @param {any} Readable */
  #makeStdin(Readable) {
    let isAsked = false;
    const stdin = new Readable({
      read() {
        isAsked = true;
      },
    });
    this.loop.input = {
      // A paused stdin does not keep Node running.
      isWanted: () => isAsked && !stdin.destroyed && (stdin.readableFlowing || stdin.listenerCount("readable") > 0),
      isReady: () => this.stdin.isReady(),
      deliver: () => {
        isAsked = false;
        const bytes = this.unlessOver(() => this.stdin.take(PIPE_BYTES));
        stdin.push(bytes.length > 0 ? Buffer.from(bytes) : null);
      },
    };
    return Object.assign(stdin, { fd: 0, ref: () => stdin, unref: () => stdin });
  }
}

/**
 * @param {any} Writable
 * @param {number} fd
 * @param {(text: string) => void} write
 */
function makeOutput(Writable, fd, write) {
  /** @type {((bytes: Uint8Array) => void) | undefined} */
  let writeBytes;
  const output = new Writable({
    decodeStrings: false,
    /** @type {(chunk: string | Uint8Array, encoding: string, done: () => void) => void} */
    write(chunk, _encoding, done) {
      if (typeof chunk === "string") {
        write(chunk);
      } else {
        writeBytes ??= decoding(write);
        writeBytes(chunk);
      }
      done();
    },
  });
  return Object.assign(output, { fd, isTTY: false });
}

function hrtime([seconds, nanoseconds] = [0, 0]) {
  const elapsed = Math.round(performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}
hrtime.bigint = () => BigInt(Math.round(performance.now() * 1e6));
