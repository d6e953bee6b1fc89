// The streams of one run, in the solver's worker. What the solver does is reported as it happens, since the
// worker may be ended before it can say more. This runs on the solver's own stack, which may overflow at any call,
// so it only records: the app judges the notes.

import { Dialogue } from "../pkg/dead_reckoning.js";
import { Countdown } from "../runtimes/shared/countdown.js";
import { LineRecorder } from "./recorder.js";

/** @import { RunEnd, RunNote, SolverTask } from "../pkg/dead_reckoning.js" */
/** @import { Gap, Io } from "../runtimes/shared/runtime.js" */
/** @typedef {RunNote | {gap: Gap}} Note A gap ends the whole job. */
/**
 * @typedef {object} RunOptions
 * @property {string[]} [arguments] of its command line
 * @property {boolean} [inspects] whether to note the line of each jump
 * @property {number} [maxSteps] if given, the lines are recorded, and this many are kept
 * @property {number} [skippedLines] how many lines that recording leaves out at the start
 */

const MAX_MESSAGE_LENGTH = 500;
/** Of stderr between two jumps, this much of the start is sent, and as much of the end. */
const DEBUG_LENGTH = 4000;
const MAX_OUTPUT_DELAY_MS = 20;
const MAX_FILES = 100;
const MAX_WARNINGS = 10;
/** The name under which stdout is reported among the files. */
const STDOUT = "";
/** A recorder ends a run that hangs. A runtime that sees no more lines does so this much later. */
const RECORDER_GRACE_MS = 1000;
/** A late run that still logs is ended from here, once its runtime has had this long to find the loop's line. */
const LOGGING_GRACE_MS = 200;

/**
 * @param {SolverTask} task
 * @param {RunOptions} options
 * @param {(note: Note) => void} report
 */
export function streamsFor(task, options, report) {
  return task.isGame ? new Game(task, options, report) : new Batch(task, options, report);
}

/** @implements {Io} */
class Streams {
  isOver = false;
  isTerminal = false;
  /** @type {string | undefined} */
  file;
  /** @type {Io["locate"]} */
  locate;
  /** @type {LineRecorder | undefined} */
  recorder;
  /** @type {RunEnd["kind"] | "gap" | undefined} */
  ending;
  /** When the clock was last started. */
  since = performance.now();
  unread = "";
  #unsentDebug = "";
  #sentDebugLength = 0;
  /** @type {Set<string>} */
  #warnings = new Set();
  /** @type {Countdown | undefined} */
  #loggingGrace;

  /**
   * @param {SolverTask} task
   * @param {RunOptions} options
   * @param {(note: Note) => void} report
   */
  constructor(task, { arguments: commandLine = [], inspects = false, maxSteps, skippedLines = 0 }, report) {
    this.task = task;
    this.argv = ["solver", ...commandLine];
    this.env = task.env;
    this.limitMs = task.firstTimeMs;
    this.inspects = inspects;
    this.report = report;
    if (maxSteps) {
      const clock = {
        isUp: () => this.elapsedMs() > this.limitMs,
        extend: (/** @type {number} */ ms) => {
          this.since += ms;
        },
        timeOut: () => this.timeOut(),
      };
      this.recorder = new LineRecorder(clock, maxSteps, skippedLines);
    }
  }

  canRead() {
    return true;
  }

  read() {
    // A recording shows which line read what, so there a program's buffer gets one line at a time.
    const lineEnd = this.recorder ? this.unread.indexOf("\n") + 1 : 0;
    const text = lineEnd > 0 ? this.unread.slice(0, lineEnd) : this.unread;
    this.unread = this.unread.slice(text.length);
    if (!this.isOver) this.recorder?.transfer("input", text);
    return text;
  }

  /** @type {Io["write"]} */
  write(_text) {}

  /** @type {Io["create"]} */
  create(_name, _appends) {
    return () => {};
  }

  /** @param {string} text */
  debug(text) {
    if (this.isOver) return;
    this.recorder?.transfer("debug", text);
    this.#unsentDebug += text;
    const room = DEBUG_LENGTH - this.#sentDebugLength;
    if (room > 0 && (text.includes("\n") || this.#unsentDebug.length > room)) {
      const start = this.#unsentDebug.slice(0, room);
      this.report({ debug: start });
      this.#unsentDebug = this.#unsentDebug.slice(room);
      this.#sentDebugLength += start.length;
    }
    if (this.#unsentDebug.length > 2 * DEBUG_LENGTH) {
      this.#unsentDebug = `…\n…${this.#unsentDebug.slice(-DEBUG_LENGTH)}`;
    }
    if (this.isLate()) {
      this.#loggingGrace ??= new Countdown(LOGGING_GRACE_MS);
      if (this.#loggingGrace.isOver()) this.timeOut();
    }
  }

  flushDebug() {
    if (this.#unsentDebug) this.report({ debug: this.#unsentDebug });
    this.#unsentDebug = "";
    this.#sentDebugLength = 0;
  }

  /** @param {number} limitMs */
  restartClock(limitMs) {
    this.since = performance.now();
    this.limitMs = limitMs;
    this.#loggingGrace = undefined;
  }

  elapsedMs() {
    return performance.now() - this.since;
  }

  isLate() {
    return this.elapsedMs() > this.limitMs + (this.recorder ? RECORDER_GRACE_MS : 0);
  }

  /** @type {Io["warn"]} */
  warn({ kind, line }) {
    const key = `${kind} ${line}`;
    if (this.isOver || this.#warnings.has(key) || this.#warnings.size >= MAX_WARNINGS) return;
    this.#warnings.add(key);
    this.report({ fault: { kind, line, isFatal: false } });
  }

  /** @type {Io["fail"]} */
  fail({ kind, line }) {
    this.close("crash", { fault: { kind, line, isFatal: true } });
  }

  /** @type {Io["crash"]} */
  crash(message, line) {
    this.end("crash", message, line);
  }

  /** @type {Io["timeOut"]} */
  timeOut(line) {
    this.end("late", "", line);
  }

  /** @type {Io["cannotRun"]} */
  cannotRun(gap) {
    this.close("gap", { gap });
  }

  /** The program has come to its own end. */
  finish() {
    this.end("ended");
  }

  /**
   * @param {RunEnd["kind"]} kind
   * @param {number} [line]
   */
  end(kind, text = "", line) {
    this.close(kind, { end: { kind, text: text.slice(0, MAX_MESSAGE_LENGTH), line } });
  }

  /**
   * @param {Streams["ending"]} ending
   * @param {Note} note that tells of it
   */
  close(ending, note) {
    if (this.isOver) return;
    this.flushDebug();
    this.isOver = true;
    this.ending = ending;
    this.report(note);
  }
}

/** A hint for each line of output. */
class Game extends Streams {
  isTerminal = true;
  #dialogue = new Dialogue(this.task.input);
  unread = this.#dialogue.opening();
  /** The line of output that has no newline yet. */
  #answer = "";

  canRead() {
    return this.unread !== "";
  }

  read() {
    // In a terminal it would wait for ever, for a hint that waits for its jump.
    if (!this.canRead() && !this.isOver) this.end("readAgain", this.#answer, this.locate?.());
    return super.read();
  }

  /** @param {string} text */
  write(text) {
    if (this.isOver) return;
    this.recorder?.transfer({ output: STDOUT }, text);
    const lines = (this.#answer + text).split("\n");
    this.#answer = lines.pop() ?? "";
    for (const line of lines) {
      if (!this.isOver) this.#hear(line);
    }
    if (this.#answer.length > this.task.maxOutput) this.end("flood");
  }

  /** @param {string} answer */
  #hear(answer) {
    if (answer.length > this.task.maxOutput) return this.end("flood");
    const ms = this.elapsedMs();
    const line = this.inspects ? this.locate?.() : undefined;
    this.flushDebug();
    this.report({ turn: { answer, ms, line } });
    const hint = this.#dialogue.hear(answer);
    if (hint === undefined) return this.end("ended");
    this.unread += `${hint}\n`;
    this.restartClock(this.task.timeMs);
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
  /** @type {Map<string, {text: string, appends: boolean}>} What is not yet reported, by file. */
  #held = new Map();
  #reportedAt = this.since;
  #writtenLength = 0;

  /** @param {string} text */
  write(text, name = STDOUT) {
    if (this.isOver) return;
    this.recorder?.transfer({ output: name }, text);
    const held = this.#held.get(name) ?? { text: "", appends: true };
    held.text += text;
    this.#held.set(name, held);
    this.#writtenLength += text.length;
    if (this.#writtenLength > this.task.maxOutput) this.end("flood");
    else if (text.includes("\n") && performance.now() - this.#reportedAt > MAX_OUTPUT_DELAY_MS) this.#flush();
  }

  /** @type {Io["create"]} */
  create(name, appends) {
    if (!appends) this.#held.set(name, { text: "", appends });
    if (this.#held.size > MAX_FILES) this.end("flood");
    return (text) => this.write(text, name);
  }

  /** @type {Streams["close"]} */
  close(ending, note) {
    if (!this.isOver) this.#flush();
    super.close(ending, note);
  }

  #flush() {
    for (const [name, held] of this.#held) this.report({ output: { name, ...held } });
    this.#held.clear();
    this.#reportedAt = performance.now();
  }
}
