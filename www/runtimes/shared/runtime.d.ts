// What a file in www/runtimes exports. A runtime knows no puzzle: it runs a program with stdin, stdout and stderr.

import type { GapKind, RunFaultKind } from "../../pkg/dead_reckoning.js";

export interface Runtime<Executable = unknown> {
  /**
   * Runs in a worker of its own, so that a compiler outlives the programs that hang.
   * Throws a `BuildError` if the code is at fault, and a `GapError` if the page is.
   */
  build(code: string, options: BuildOptions): Promise<Executable>;
  /** Runs in the solver's worker, which may load one executable after another. Throws as `build` does. */
  load(executable: Executable): Promise<Program>;
}

export interface BuildOptions {
  /** Whether each run of this executable will have an `io.recorder`. Without it, none will. */
  records: boolean;
  /** Whether the code is one of many that are tried, so that a quick build matters more than a helpful one. */
  isDraft: boolean;
}

export interface Program {
  /** Runs it from a clean start. */
  run(io: Io): Promise<void>;
  /** Set once the worker is of no more use. */
  isSpent?: boolean;
}

/** Once `isOver`, a runtime should unwind the program. All that it does from then on is ignored. */
export interface Io {
  readonly isOver: boolean;
  /** Whether stdout is a terminal, and so is flushed at each newline. */
  readonly isTerminal: boolean;
  /** Whether `locate` will be asked at each jump. */
  readonly inspects: boolean;
  /** Present if the lines are to be recorded. Output should then be unbuffered, so that it keeps step with them. */
  readonly recorder: Recorder | undefined;
  /** What any file holds that the program opens to read. With none, there are no files. */
  readonly file: string | undefined;
  /** The program's name and its arguments. */
  readonly argv: string[];
  readonly env: [name: string, value: string][];
  /** False while the next input waits for an answer. A `read` then ends the run. */
  canRead(): boolean;
  /** More of stdin, in whole lines. Empty at its end. */
  read(): string;
  write(text: string): void;
  debug(text: string): void;
  /** Opens a file, and gives the function that writes to it. */
  create(name: string, appends: boolean): (text: string) => void;
  /** Whether the program has run out of time. */
  isLate(): boolean;
  /** Notes a fault, and lets the run go on. Of each kind and line, only the first is kept. */
  warn(fault: Fault): void;
  /** Ends the run as a crash whose cause is known. */
  fail(fault: Fault): void;
  /** Ends the run as a crash, in the language's own words. */
  crash(message: string, line?: number): void;
  timeOut(loopLine?: number): void;
  /** Ends the run and the whole job, whose verdict is "Cannot run here". */
  cannotRun(gap: Gap): void;
  /** Set by a runtime that can tell which line the program is at. */
  locate?: () => number | undefined;
}

/** Something that Linux has and the page does not. Its sentence is in src/app/solver/recording/gap.rs. */
export interface Gap {
  kind: GapKind;
  name?: string;
  line?: number;
}

/** Its sentence is in src/app/solver/recording/fault.rs. */
export interface Fault {
  kind: RunFaultKind;
  line?: number;
}

/**
 * Before each line of the user's code, and at each turn of a loop that stays on one line, a runtime does
 * `if (recorder.beginLine()) recorder.record(frames)`, and then unwinds if `io.isOver`. It may do so once more as
 * the program ends or crashes, to show what the last line did. The recorder keeps to the limit on steps, and ends
 * a run that hangs.
 */
export interface Recorder {
  /** Counts a line, cheaply, and says whether its frames are wanted. */
  beginLine(): boolean;
  /** The outermost frame comes first. Of more than `MAX_FRAMES` in values.js, a runtime leaves out the middle ones. */
  record(frames: Frame[]): void;
}

export interface Frame {
  /** Empty for the globals. */
  function: string;
  /** The innermost frame must have one. */
  line?: number;
  variables: [name: string, value: Value][];
  /** How many frames were left out just before this one. */
  hiddenCallers?: number;
}

/**
 * A string is a scalar as the language writes it: `3`, `"UR"`, `None`. A `length` counts what was cut off too;
 * values.js has the limits. An object that was recorded before is taken to be unchanged, and is not read again.
 */
export type Value =
  | string
  | { type: string; items: Value[]; length: number }
  | { type: string; entries: [key: Value, value: Value][]; length: number }
  | { type: string; fields: [name: string, value: Value][] };
