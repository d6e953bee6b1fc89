// Node's `readline`, for input that is no terminal. No library keeps this for browsers.

// @ts-expect-error: it has no types
import EventEmitter from "events";
// @ts-expect-error: it has no types
import { StringDecoder } from "string_decoder";

/** @param {<Watched extends object>(owner: string, object: Watched) => Watched} watched notes missing members */
export function makeReadline(watched) {
  // The classes are made for each run, so that no run can change those of another.
  class Interface extends /** @type {new () => any} */ (EventEmitter) {
    closed = false;
    _prompt = "> ";
    /** @type {((line: string) => void) | undefined} */
    _onAnswer;

    /**
     * @param {any} input a stream, or an object of options
     * @param {any} [output]
     */
    constructor(input, output) {
      super();
      const options = input.input ? input : { input, output };
      this.input = options.input;
      this.output = options.output;
      this._prompt = options.prompt ?? this._prompt;
      const decoder = new StringDecoder("utf8");
      let unfinished = "";
      const onData = (/** @type {string | Uint8Array} */ chunk) => {
        const lines = (unfinished + decoder.write(chunk)).split(/\r?\n/);
        unfinished = lines.pop() ?? "";
        for (const line of lines) this._deliver(line);
      };
      const onEnd = () => {
        if (unfinished) this.emit("line", unfinished);
        this.close();
      };
      this.input.on("data", onData).on("end", onEnd).resume();
      this.once("close", () => this.input.removeListener("data", onData).removeListener("end", onEnd));
    }

    /** @param {string} line */
    _deliver(line) {
      const onAnswer = this._onAnswer;
      this._onAnswer = undefined;
      if (onAnswer) onAnswer(line);
      else this.emit("line", line);
    }

    /**
     * @param {string} query
     * @param {any[]} rest the callback, after any options
     */
    question(query, ...rest) {
      if (this.closed) throw Object.assign(new Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
      this._onAnswer ??= rest.at(-1);
      this.resume().output?.write(query);
    }

    prompt() {
      this.resume().output?.write(this._prompt);
    }

    /** @param {string} prompt */
    setPrompt(prompt) {
      this._prompt = prompt;
    }

    getPrompt() {
      return this._prompt;
    }

    pause() {
      this.input.pause();
      return this;
    }

    resume() {
      this.input.resume();
      return this;
    }

    close() {
      if (this.closed) return;
      this.closed = true;
      this.pause();
      this.emit("close");
    }

    /** Lines are kept from this call on, and not only from the first `next()`. */
    [Symbol.asyncIterator]() {
      this._lines ??= linesOf(this);
      return this._lines;
    }
  }

  class PromisingInterface extends Interface {
    /** @param {string} query */
    question(query) {
      return new Promise((resolve) => super.question(query, resolve));
    }
  }

  /** @param {typeof Interface} Kind */
  const moduleOf = (Kind) => ({
    Interface: Kind,
    /** @type {(input: unknown, output: unknown) => Interface} */
    createInterface: (input, output) => watched("readline.Interface", new Kind(input, output)),
  });
  return { ...moduleOf(Interface), promises: moduleOf(PromisingInterface) };
}

/** @param {any} reader */
function linesOf(reader) {
  /** @type {string[]} */
  const lines = [];
  let wake = () => {};
  reader.on("line", (/** @type {string} */ line) => {
    lines.push(line);
    wake();
  });
  reader.on("close", () => wake());
  async function* inOrder() {
    for (let next = 0; next < lines.length || !reader.closed; ) {
      if (next < lines.length) {
        yield lines[next++];
      } else {
        await new Promise((resolve) => {
          wake = () => resolve(undefined);
        });
      }
    }
  }
  return inOrder();
}
