// The panel "Your solver", as a user handles it. The benchmark uses it too.

import { readFileSync } from "node:fs";
import { copyAt } from "./clipboard.js";

export const LANGUAGES = { python: "Python", javascript: "JavaScript", typescript: "TypeScript", c: "C", cpp: "C++" };

/** The tags of a language's tests. The project for "@clang" gives its tests one page to share. */
export const tagsOf = (language) => (["c", "cpp"].includes(language) ? ["@clang"] : []);

const SHORT_LIMIT_MS = 300;

/** What mends the one bug of each example, in whichever language. */
const MENDS = {
  direction: [[/left = x\b/, "$& + 1"]],
  distance: [[/(low = high = .*) \+ 1/, "$1"]],
  maze: [
    ["if x < left", "$& and index < len(walk) - 1"],
    ["if (x < left", "$& && letter[1]"],
    ["left = Math.min", "if (index < walk.length - 1) $&"],
    ["left = min", "if (index + 1 < walk.size()) $&"],
  ],
};

/** One of the page's own programs, such as "maze starter". */
export function program(language, title) {
  return readFileSync(`src/app/solver/programs/${language}.txt`, "utf8").split(`=== ${title}\n`)[1].split(/^=== /m)[0];
}

/** The example for "direction", "distance" or "maze", without its bug. */
export function mended(language, problem) {
  return MENDS[problem].reduce((code, mend) => code.replace(...mend), program(language, `${problem} example`));
}

/** The number of the first line of `code` that matches. */
export function lineOf(code, pattern) {
  return code.split("\n").findIndex((line) => pattern.test(line)) + 1;
}

export class Solver {
  /** The search for a fix takes a core for as long as it lasts, so it is given up unless a test `wantsFix`. */
  constructor(page, { wantsFix = false } = {}) {
    this.page = page;
    this.wantsFix = wantsFix;
    this.editor = page.getByRole("textbox", { name: "Your code" });
    this.language = page.getByLabel("Language");
    for (const id of ["verdict", "notes", "activity", "moment", "log", "download", "comparison"])
      this[id] = page.locator(`#solver-${id}`);
    this.variables = page.getByRole("table", { name: "Variables" });
    this.groups = page.locator("#solver-groups li");
  }

  /** Goes to the panel for "direction", "distance" or "maze". */
  async choose(problem) {
    await this.page.getByRole("tab", { name: problem === "maze" ? "Rebuild the maze" : "Find the bomb" }).click();
    await this.page.getByRole("radio", { name: "Your solver" }).check();
    if (problem !== "maze") await this.page.getByLabel("Written for").selectOption(problem);
  }

  /** Over all that the editor holds, through the real clipboard. */
  async paste(code) {
    await copyAt(this.editor, code);
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  /** The lines that are in view, which are all of a short program's. */
  async code() {
    await this.editor.waitFor();
    return (await this.editor.locator(".cm-line").allTextContents()).join("\n");
  }

  /** The lines that are marked as "error", "current" or "previous". */
  marked(mark) {
    return this.editor.locator(`.cm-line.is-${mark}`);
  }

  /** The value of the innermost variable of this name. */
  variable(name) {
    const header = this.page.getByRole("rowheader", { name, exact: true });
    return this.variables.getByRole("row").filter({ has: header }).first().getByRole("cell");
  }

  waitForSteps() {
    return this.page.getByRole("button", { name: "Stop stepping" }).waitFor({ timeout: 300_000 });
  }

  async stepToLine(line) {
    await this.page.getByLabel("To line").fill(String(line));
    await this.page.getByRole("button", { name: "Go", exact: true }).click();
    await this.waitForSteps();
  }

  /** `pins` has a variable's name for each label, such as "Left". */
  async pin(pins) {
    await this.moment.getByText("Pin to the picture").click();
    for (const [name, variable] of Object.entries(pins)) {
      await this.moment.getByRole("combobox", { name, exact: true }).selectOption(variable);
    }
  }

  /**
   * Does `action` with a short time limit on each run, since a program that never answers holds a core until its limit.
   * The limit is changed in the page's messages to its workers.
   */
  async withShortLimit(action) {
    await this.page.evaluate((ms) => {
      self.plainPostMessage = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (message, ...rest) {
        for (const task of message?.request?.tasks ?? []) Object.assign(task, { firstTimeMs: ms, timeMs: ms });
        plainPostMessage.call(this, message, ...rest);
      };
    }, SHORT_LIMIT_MS);
    await action();
    await this.page.evaluate(() => {
      MessagePort.prototype.postMessage = plainPostMessage;
    });
  }

  /** Gives the verdict, once the run is over. */
  async run(code, button = "Run") {
    if (code) await this.paste(code);
    await this.page.getByRole("button", { name: button, exact: true }).click();
    await this.activity.waitFor({ state: "hidden", timeout: 300_000 });
    if (!this.wantsFix) {
      await this.page.evaluate(() => document.querySelector('#solver-fix[data-stage="searching"] button')?.click());
    }
    return this.verdict.textContent();
  }
}
