// Runs a loaded program on one task. Nothing here needs a browser.

import { streamsFor } from "./streams.js";

/** @import { SolverTask } from "../pkg/dead_reckoning.js" */
/** @import { Program } from "../runtimes/shared/runtime.js" */
/** @import { Note, RunOptions } from "./streams.js" */

/**
 * Reports the run's notes, and gives how it ended.
 * @param {Program} program
 * @param {SolverTask} task
 * @param {RunOptions} options
 * @param {(note: Note) => void} report
 */
export async function play(program, task, options, report) {
  const streams = options.maxSteps
    ? await record(program, task, options, report)
    : await runOnce(program, task, options, report);
  report({ ran: [] });
  return streams.ending;
}

/** @param {Parameters<typeof play>} parameters */
async function runOnce(...[program, task, options, report]) {
  const streams = streamsFor(task, options, report);
  await program.run(streams);
  streams.finish();
  return streams;
}

/**
 * A run that has too many lines is made twice, and only the second is reported.
 * @param {Parameters<typeof play>} parameters
 */
async function record(...[program, task, options, report]) {
  /** @type {Note[]} */
  let notes = [];
  let streams = await runOnce(program, task, options, (note) => notes.push(note));
  const skippedLines = streams.recorder?.linesToSkip();
  if (skippedLines && !program.isSpent) {
    notes = [];
    streams = await runOnce(program, task, { ...options, skippedLines }, (note) => notes.push(note));
  }
  for (const note of notes) report(note);
  report({ lines: streams.recorder?.json() ?? "" });
  return streams;
}
