// Right solvers in many idioms. Each passes in the terminal, and in the page it passes or cannot run for a listed reason.
//
// tests/idioms has a file for each language. A row begins with `=== bomb TITLE` or `=== maze TITLE`, and may go on with
// settings. A line `@NAME` stands for the block `=== part NAME`.
//
//   --- cannot run: KIND    the kind of gap that the page reports
//   --- terminal: FLAGS     more flags for `reckon judge`; SOURCE stands for the file, which otherwise comes last
//   --- extension: EXT      of that file, if it is not the usual one

import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "./app.js";
import { GAMES, gameTask, MAZES, mazeTask, openRuntimes, runsOf } from "./runtimes.js";
import { tagsOf } from "./solver.js";

test.describe.configure({ timeout: 600_000 });

const FOLDER = "tests/idioms";
const EXTENSIONS = { python: "py", javascript: "js", typescript: "ts" };
const SETTING = /^--- (.*?): (.*)\n/gm;

function rowsOf(language) {
  const blocks = readFileSync(`${FOLDER}/${language}.txt`, "utf8").split(/^=== /m).slice(1);
  const parts = new Map();
  const rows = [];
  for (const block of blocks) {
    const [, kind, title, body] = /^(\w+) (.*?)\n(.*)$/s.exec(block);
    const settings = Object.fromEntries([...body.matchAll(SETTING)].map(([, name, value]) => [name, value]));
    const code = body.replace(SETTING, "").replace(/^@(.+)\n/gm, (line, name) => parts.get(name) ?? line);
    if (kind === "part") parts.set(title, code);
    else rows.push({ puzzle: kind, title, code, settings });
  }
  return rows;
}

/** "Passed", or else all that the terminal said. */
function inTerminal(language, { puzzle, code, settings }, index) {
  const source = test.info().outputPath(`solver${index}.${settings.extension ?? EXTENSIONS[language] ?? language}`);
  const input = test.info().outputPath("mazes.in");
  writeFileSync(source, code);
  writeFileSync(input, MAZES.input);
  const game = Object.entries(GAMES[0]).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  const flags = settings.terminal?.split(" ") ?? [];
  if (!flags.includes("SOURCE")) flags.push("SOURCE");
  const words = ["judge", puzzle, "--timeout", "60", ...(puzzle === "bomb" ? game : ["--input", input]), ...flags];
  const command = words.map((word) => (word === "SOURCE" ? source : word));
  return new Promise((resolve) => {
    execFile(process.env.RECKON, command, (error, stdout, stderr) => resolve(error ? stdout + stderr : "Passed"));
  });
}

/** "Passed", the kind of a gap, or else all that the runtime said. Two runs show what the first leaves behind. */
async function inPage(run, language, { puzzle, code }, options) {
  const news = await run(language, code, puzzle === "bomb" ? GAMES.map(gameTask) : [mazeTask(), mazeTask()], options);
  if (news.cannotRun) return news.cannotRun.gap.kind;
  const isRight = ({ jumps, files, end }, index) =>
    end?.kind === "ended" &&
    (puzzle === "bomb"
      ? jumps.at(-1) === GAMES[index].bomb.replace(",", " ")
      : Object.values(files).includes(MAZES.answer));
  return news.ran && runsOf(news).filter(isRight).length === 2 ? "Passed" : JSON.stringify(news);
}

for (const language of readdirSync(FOLDER).map((file) => basename(file, ".txt"))) {
  test(`right solvers in ${language} are never blamed`, { tag: tagsOf(language) }, async ({ app }) => {
    const run = await openRuntimes(app);
    for (const [index, row] of rowsOf(language).entries()) {
      const gap = row.settings["cannot run"];
      // Few machines still have a Python 2.
      const terminal = gap === "python2" ? undefined : inTerminal(language, row, index);
      expect.soft(await inPage(run, language, row), `${row.title}, in the page`).toBe(gap ?? "Passed");
      if (!gap && language in EXTENSIONS) {
        const recorded = await inPage(run, language, row, { maxSteps: 100 });
        expect.soft(recorded, `${row.title}, while its lines are recorded`).toBe("Passed");
      }
      if (terminal) expect.soft(await terminal, `${row.title}, in the terminal`).toBe("Passed");
    }
  });
}
