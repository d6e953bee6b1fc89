// Runs a loaded program on one task after another. Nothing here needs a browser.

import { streamsFor } from "./streams.js";

/** @import { SolverTask } from "../pkg/dead_reckoning.js" */
/** @import { Program } from "../runtimes/shared/runtime.js" */
/** @import { Note, RunOptions } from "./streams.js" */
/** @typedef {(note: Note) => void} Report */

/** What a maze solver may expect on its command line, the likeliest first. */
const ARGUMENT_LISTS = [["input.in"], ["input.in", "output.out"], []];

export class Player {
  #program;
  /** @type {string[] | undefined} Once it is known which list the program wants. */
  #arguments;

  /**
   * @param {Program} program
   * @param {boolean} readsArguments whether its source seems to look at its command line
   */
  constructor(program, readsArguments) {
    this.#program = program;
    if (!readsArguments) this.#arguments = ARGUMENT_LISTS[0];
  }

  get isSpent() {
    return Boolean(this.#program.isSpent);
  }

  /**
   * Reports the run's notes, and gives how it ended.
   * @param {SolverTask} task
   * @param {RunOptions} runOptions
   * @param {Report} report
   */
  async play(task, runOptions, report) {
    const options = { ...runOptions, arguments: task.isGame ? [] : await this.#argumentsFor(task, runOptions) };
    const streams = await (options.maxSteps ? this.#record(task, options, report) : this.#run(task, options, report));
    report("done");
    return streams.ending;
  }

  /**
   * @param {SolverTask} task
   * @param {RunOptions} options
   * @param {Report} report
   */
  async #run(task, options, report) {
    const streams = streamsFor(task, options, report);
    await this.#program.run(streams);
    streams.finish();
    return streams;
  }

  /**
   * A run that has too many lines is made twice, and only the second is reported.
   * @param {SolverTask} task
   * @param {RunOptions} options
   * @param {Report} report
   */
  async #record(task, options, report) {
    /** @type {Note[]} */
    let notes = [];
    let streams = await this.#run(task, options, (note) => notes.push(note));
    const skippedLines = streams.recorder?.linesToSkip();
    if (skippedLines && !this.isSpent) {
      notes = [];
      streams = await this.#run(task, { ...options, skippedLines }, (note) => notes.push(note));
    }
    for (const note of notes) report(note);
    report({ lines: streams.recorder?.json() ?? "" });
    return streams;
  }

  /**
   * The first list with which the program begins an answer. The tries are not reported.
   * @param {SolverTask} task
   * @param {RunOptions} options
   */
  async #argumentsFor(task, options) {
    for (const list of this.#arguments ? [] : ARGUMENT_LISTS) {
      let hasAnswered = false;
      // A recorder that keeps one step costs next to nothing.
      const trial = { arguments: list, maxSteps: options.maxSteps && 1 };
      const { ending } = await this.#run(task, trial, (note) => {
        if (note !== "done" && "output" in note) hasAnswered ||= note.output.text.includes("Case #");
      });
      if (hasAnswered || ending === "late" || ending === "gap" || this.isSpent) {
        this.#arguments = list;
        break;
      }
    }
    this.#arguments ??= ARGUMENT_LISTS[0];
    return this.#arguments;
  }
}
