// The streams of one run, in the solver's worker. What the solver does is reported as it happens, since the
// worker may be ended before it can say more. This runs on the solver's own stack, which may overflow at any call,
// so it only records: the app judges the notes.

import { Dialogue } from "../pkg/dead_reckoning.js";

/** @import { RunEnd, SolverTask } from "../pkg/dead_reckoning.js" */
/** @import { Io, Place, Where } from "../runtimes/shared/runtime.js" */
/**
 * A `RunNote`, whose line may still be a stack.
 * @typedef {{debug: string} | {turn: Place & {answer: string, ms: number}} | {ran: number[]}
 *   | {output: {name: string, text: string, appends: boolean}} | {end: Omit<RunEnd, "line"> & {line?: Where}}} Note
 */

const MAX_MESSAGE_LENGTH = 500;
/** Of stderr between two jumps, this much of the start is sent, and as much of the end. */
const DEBUG_LENGTH = 4000;
const MAX_OUTPUT_DELAY_MS = 20;
const MAX_FILES = 100;

/**
 * @param {SolverTask} task
 * @param {boolean} inspects
 * @param {(note: Note) => void} report
 */
export const streamsFor = (task, inspects, report) => new (task.isGame ? Game : Batch)(task, inspects, report);

/** @implements {Io} */
class Streams {
  isOver = false;
  isTerminal = false;
  /** @type {string | undefined} */
  file;
  argv = ["solver"];
  /** @type {Io["locate"]} */
  locate;
  /** @type {RunEnd["kind"] | undefined} */
  ending;
  /** When the clock was last started. */
  since = performance.now();
  unread = "";
  #debug = "";
  #debugSent = 0;

  /**
   * @param {SolverTask} task
   * @param {boolean} inspects
   * @param {(note: Note) => void} report
   */
  constructor(task, inspects, report) {
    this.task = task;
    this.inspects = inspects;
    this.report = report;
  }

  read() {
    const text = this.unread;
    this.unread = "";
    return text;
  }

  /** @type {Io["write"]} */
  write(_) {}

  /** @type {Io["create"]} */
  create(_name, _appends) {
    return () => {};
  }

  /** @param {string} text */
  debug(text) {
    if (this.isOver) return;
    this.#debug += text;
    const room = DEBUG_LENGTH - this.#debugSent;
    if (room > 0 && (text.includes("\n") || this.#debug.length > room)) {
      const start = this.#debug.slice(0, room);
      this.report({ debug: start });
      [this.#debug, this.#debugSent] = [this.#debug.slice(room), this.#debugSent + start.length];
    }
    if (this.#debug.length > 2 * DEBUG_LENGTH) this.#debug = `…\n…${this.#debug.slice(-DEBUG_LENGTH)}`;
  }

  flushDebug() {
    if (this.#debug) this.report({ debug: this.#debug });
    [this.#debug, this.#debugSent] = ["", 0];
  }

  isLate() {
    return performance.now() - this.since > this.task.timeMs;
  }

  /** @type {Io["crash"]} */
  crash(message, line) {
    this.end("crash", message, line);
  }

  /** @type {Io["timeOut"]} */
  timeOut(line) {
    this.end("late", "", line);
  }

  /** The program has come to its own end. */
  finish() {
    this.end("ended");
  }

  /**
   * @param {RunEnd["kind"]} kind
   * @param {Where} [line]
   */
  end(kind, text = "", line) {
    if (this.isOver) return;
    this.flushDebug();
    [this.isOver, this.ending] = [true, kind];
    this.report({ end: { kind, text: text.slice(0, MAX_MESSAGE_LENGTH), line } });
  }
}

/** A hint for each line of output. */
class Game extends Streams {
  isTerminal = true;
  #dialogue = new Dialogue(this.task.input);
  unread = this.#dialogue.opening();
  #answer = "";

  read() {
    // In a terminal it would wait for ever, for a hint that waits for its jump.
    if (!this.unread && !this.isOver) this.end("readAgain", this.#answer, this.locate?.().line);
    return super.read();
  }

  /** @param {string} text */
  write(text) {
    const lines = (this.#answer + text).split("\n");
    this.#answer = lines.pop() ?? "";
    for (const line of lines) if (!this.isOver) this.#hear(line);
    if (this.#answer.length > this.task.maxOutput) this.end("flood");
  }

  /** @param {string} answer */
  #hear(answer) {
    if (answer.length > this.task.maxOutput) return this.end("flood");
    const ms = performance.now() - this.since;
    this.flushDebug();
    this.report({ turn: { answer, ms, variables: [], ...(this.inspects ? this.locate?.() : {}) } });
    const hint = this.#dialogue.hear(answer);
    if (hint === undefined) return this.end("ended");
    this.unread += `${hint}\n`;
    this.since = performance.now();
  }

  /** @type {Io["timeOut"]} */
  timeOut(line) {
    this.end("late", this.#answer, line);
  }

  finish() {
    if (this.#answer) this.write("\n");
    super.finish();
    this.#dialogue.free();
  }
}

/** All of the input at once, on stdin and in any file. */
class Batch extends Streams {
  unread = this.task.input;
  file = this.task.input;
  argv = ["solver", "input.in"];
  /** @type {Map<string, {text: string, appends: boolean}>} What is not yet reported, by file; stdout has no name. */
  #held = new Map();
  #reported = this.since;
  #written = 0;

  /** @param {string} text */
  write(text, name = "") {
    if (this.isOver) return;
    const held = this.#held.get(name) ?? { text: "", appends: true };
    held.text += text;
    this.#held.set(name, held);
    this.#written += text.length;
    if (this.#written > this.task.maxOutput) this.end("flood");
    else if (text.includes("\n") && performance.now() - this.#reported > MAX_OUTPUT_DELAY_MS) this.#flush();
  }

  /** @type {Io["create"]} */
  create(name, appends) {
    if (!appends) this.#held.set(name, { text: "", appends });
    if (this.#held.size > MAX_FILES) this.end("flood");
    return (text) => this.write(text, name);
  }

  /** @type {Streams["end"]} */
  end(kind, text, line) {
    if (!this.isOver) this.#flush();
    super.end(kind, text, line);
  }

  #flush() {
    for (const [name, held] of this.#held) this.report({ output: { name, ...held } });
    this.#held.clear();
    this.#reported = performance.now();
  }
}
