// What a file in www/runtimes exports. A runtime knows no puzzle: it runs a program with stdin, stdout and stderr.

export interface Runtime<Executable = unknown> {
  /**
   * Runs in a worker of its own, so that a compiler outlives the programs that hang.
   * Throws a `BuildError`. With `covers`, each statement reports that it ran.
   */
  build(code: string, covers: boolean): Promise<Executable>;
  /** Runs in the solver's worker. May throw a `BuildError` too. */
  load(executable: Executable): Promise<Program>;
  /** Runs beside `build`, for a runtime that gives a stack in place of a line. */
  findLine?(executable: Executable, stack: number[]): Promise<number | undefined>;
}

/** A line of the source, or the addresses of a stack. */
export type Where = number | number[];

export interface Program {
  /** The line of each statement that can report that it ran. */
  statementLines: number[];
  /** Runs it from a clean start, and gives the statements that ran. */
  run(io: Io): Promise<number[]>;
  /** Set once the worker is of no more use. */
  isSpent?: boolean;
}

/** Once `isOver`, a runtime should unwind the program. All that it does from then on is ignored. */
export interface Io {
  readonly isOver: boolean;
  /** Whether stdout is a terminal, and so is flushed at each newline. */
  readonly isTerminal: boolean;
  /** Whether `locate` will be asked for the variables. */
  readonly inspects: boolean;
  /** What any file holds that the program opens to read. With none, there are no files. */
  readonly file: string | undefined;
  /** The program's name and its arguments. */
  readonly argv: string[];
  /** All of stdin that has come since the last call. Empty at its end. */
  read(): string;
  write(text: string): void;
  debug(text: string): void;
  /** Opens a file, and gives the function that writes to it. */
  create(name: string, appends: boolean): (text: string) => void;
  /** Whether the program has run out of time. */
  isLate(): boolean;
  crash(message: string, line?: Where): void;
  timeOut(loopLine?: number): void;
  /** Set by a runtime that can tell where the program is. */
  locate?: () => Place;
}

export interface Place {
  line?: Where;
  variables: [name: string, value: string][];
}
