// Each language on its real runtime. A runtime is slow to start, so one test has many steps.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, reckon, shared, test } from "./app.js";
import { LANGUAGES, mended, program, Solver, tagsOf } from "./solver.js";

test.describe.configure({ timeout: 600_000 });

const GAME = "#bomb?size=25x33&start=2,29&limit=49&v=1";
const COMMANDS = { direction: ["bomb"], distance: ["bomb", "--hints", "distance"], maze: ["maze"] };
const terminalReports = new Map();

/** The terminal's report on a wrong solver in C. */
function inTerminal(problem, code) {
  if (!terminalReports.has(code)) {
    const file = test.info().outputPath("solver.c");
    writeFileSync(file, code);
    terminalReports.set(code, JSON.parse(reckon(["judge", ...COMMANDS[problem], "--json", file], "", { status: 1 })));
  }
  return terminalReports.get(code);
}

async function expectReport(app, solver, { verdict, groups, failure }) {
  await expect(solver.verdict).toHaveText(`${verdict} ${failure.sentences.join(" ")}`);
  const summary = ({ name, failed, total }) =>
    `${name}: ${failed ? `failed ${failed}` : `passed ${total}`} of ${total}`;
  await expect(solver.groups).toContainText(groups.map(summary));
  expect(failure.link).toContain(await app.fragment());
}

/** Makes a maze solver read and write files, as Code Jam's contestants did. */
const WITH_FILES = {
  python: (code) => `import sys\nsys.stdin = open("B-large.in")\nsys.stdout = open("out/b.txt", "w")\n${code}`,
  javascript: (code) => `const fs = require("fs");
const lines = fs.readFileSync("B-large.in", "utf8").split("\\n");
const readline = () => lines.shift();
console.log = (line) => fs.appendFileSync("b.out", line + "\\n");\n${code}`,
  typescript: (code) => `import * as fs from "fs";
const lines: string[] = fs.readFileSync("/dev/stdin", "utf8").split("\\n");
const readline = (): string => lines.shift()!;\n${code}`,
  c: (code) => code.replace("int count;", '$& freopen("B-large.in", "r", stdin); freopen("b.out", "w", stdout);'),
  cpp: (code) =>
    code
      .replace(/(#include.*\n)+/, "#include <bits/stdc++.h>\n")
      .replace("int count;", '$& ifstream cin("C:/b.in"); ofstream cout("b.out");'),
};

/** Each a program, what its verdict says, and the line that is marked. */
const FAULTS = {
  python: [
    ["x = 1\nif x\n    print(x)", /cannot run\.\s+SyntaxError.*line 2/, "if x"],
    ["def jump():\n    return {}[input()]\njump()", /crashed before jump 1: KeyError.*line 2/, "return"],
    ["for _ in range(5):\n    input()", /read again before jump 1.*line 2/s, "input()"],
    ["while True:\n    try:\n        print('0', end='')\n    except:\n        pass", /flooded/],
    ["rows = []\nwhile True:\n    rows.append(bytes(10**6))", /memory|time ran out/i],
    ["rows = []\nrows.append([0] * 10**9)", /memory/i, "rows.append"],
    ["import numpy as np\ninput()", /NumPy.*reckon judge bomb solver.py/, "numpy"],
    ["def main():\n    import numpy\nmain()", /line 2 needs NumPy.*reckon judge bomb solver.py/, "numpy"],
    ["x = raw_input()\nprint x", /Python 2.*reckon judge bomb solver.py/, "print"],
  ],
  // A regular expression has no loop that the runtime can see, so it waits out the real limit,
  // and the page must end its worker.
  javascript: [['readline();\n/^(a+)+$/.test("a".repeat(50) + "b");', /time ran out before jump 1/]],
  typescript: [
    ["let x: number = 1;\nlet y: = 2;", /cannot run\.\s+SyntaxError.*line 2/, "let y"],
    ["interface P {\n  x: number;\n}\nconst p = undefined as P;\nprint(p.x);", /TypeError.*line 5/, "p.x"],
  ],
  c: [
    ["#include <stdio.h>\nint main() {\n  return x;\n}", /cannot run\.\s+.*undeclared identifier.*line 3/, "return x"],
    [
      '#include <stdio.h>\nint a[4], n;\nint main() {\n  scanf("%d", &n);\n  return a[n + 99999999];\n}',
      /not its own.*line 5/,
      "return",
    ],
  ],
  cpp: [
    [
      "#include <cstdio>\nusing namespace std;\nint main() {\n  throw 1;\n}",
      /exceptions.*reckon judge bomb solver.cpp/,
      "throw",
    ],
  ],
};

/** One row like those of `FAULTS` for each language. These are run with a short limit. */
const ENDLESS_LOOPS = {
  python: ["input()\nwhile True:\n    for i in range(9):\n        pass", /The loop on line 2 /, "while"],
  c: ["#include <stdio.h>\nint main() {\n  for (;;);\n}", /time ran out before jump 1\. The loop on line 3 /],
};

async function expectFault(solver, [code, words, line]) {
  await solver.run(code, "Run this game");
  await expect(solver.page.locator("#bomb .panel")).toContainText(words);
  if (line) await expect(solver.marked("error")).toContainText(line);
}

for (const [language, name] of Object.entries(LANGUAGES)) {
  const title = `${name}: faults are marked, wrong solvers get the terminal's verdict, and right ones pass`;
  test(title, { tag: tagsOf(language) }, async ({ app, page }) => {
    const solver = new Solver(page);
    await app.open(GAME);
    await solver.choose("direction");
    await solver.language.selectOption({ label: name });

    for (const fault of FAULTS[language]) await expectFault(solver, fault);
    if (ENDLESS_LOOPS[language]) await solver.withShortLimit(() => expectFault(solver, ENDLESS_LOOPS[language]));

    const requests = [];
    page.on("request", (request) => request.url().includes("/pkg/bundles/") && requests.push(request.url()));
    for (const problem of Object.keys(COMMANDS)) {
      await solver.choose(problem);
      await solver.run(program(language, `${problem} example`));
      await expectReport(app, solver, inTerminal(problem, program("c", `${problem} example`)));
      if (problem !== "direction") continue;
      await expect(solver.marked("current")).toHaveText(/print|console.log|cout/);
      expect(await solver.run(mended(language, problem))).toMatch(/^Passed: 1,253 of/);
    }
    expect(await solver.run(WITH_FILES[language](mended(language, "maze")))).toMatch(/^Passed: 1,279 of/);
    await expect(solver.language).toHaveValue(language);
    expect(requests).toEqual([]);
  });
}

test("the distance example, once mended, wins in all but the hardest buildings", async ({ app, page }) => {
  const solver = new Solver(page);
  await app.open();
  await solver.choose("distance");
  await solver.run(mended("javascript", "distance"));
  await expect(solver.groups.nth(1)).toContainText("passed 50 of 50");
  await expect(solver.notes).toContainText(/CodinGame would probably .* 8 observed games/);
});

test("a runtime is fetched only for Run, and its download can be cancelled and tried again", async ({ app, page }) => {
  const [solver, routes] = [new Solver(page), []];
  await page.route(/pyodide\.asm\.wasm/, (route) => routes.push(route));
  await app.open();
  await solver.choose("direction");
  await solver.paste(mended("python", "direction"));
  await expect(solver.download).toContainText(/downloads Python from this site \(\d\.\d MB\)/);
  expect(routes).toEqual([]);
  await app.press("Run");
  await expect(solver.activity).toContainText(/Downloading Python: .* of \d\.\d MB/);
  await expect.poll(() => routes.length).toBe(1);
  await app.press("Cancel");
  await expect(solver.verdict).toHaveText("Stopped.");
  await app.press("Run");
  await expect.poll(() => routes.length).toBe(2);
  await routes[1].fulfill({ body: "cut short" });
  await expect(solver.verdict).toContainText(/Python could not be downloaded.*Press Run to try again/);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  const isClean =
    'import builtins, sys\nassert not hasattr(builtins, "seen") and "limit" not in dir()\nbuiltins.seen = 1\n';
  expect(await solver.run(isClean + mended("python", "direction"))).toMatch(/^Passed/);

  await page.evaluate(() => {
    window.hasStarted = false;
    new MutationObserver(() => (hasStarted = true)).observe(document.body, { childList: true });
  });
  expect(await solver.run(program("python", "bomb starter"))).toMatch(/^Failed: out of jumps/);
  expect(await page.evaluate(() => hasStarted), "a second worker was started").toBe(false);
});

test("the single file runs TypeScript, and names the terminal for Python", async ({ app, page, host }) => {
  const solver = new Solver(page);
  app.url = pathToFileURL(join(host.folder, "dead-reckoning.html")).href;
  await app.open();
  await solver.choose("maze");
  expect(await solver.run(mended("typescript", "maze"))).toMatch(/^Passed/);
  expect(await solver.run(mended("python", "maze"))).toMatch(/has no Python.*reckon judge maze solver.py/);
  expect(readFileSync(join(host.folder, "licences.txt"), "utf8")).toMatch(/@yowasp\/clang\b.*pyodide\b.*sucrase /s);
});

test("the published solvers, pasted as they are, get the terminal's verdicts @clang", async ({ app, page }) => {
  const [solver, folder] = [new Solver(page), shared("baselines")];
  const source = (name) => readFileSync(join(folder, name), "utf8");
  await app.open(GAME);
  await solver.choose("direction");
  expect(await solver.run(source("bomb_fence.c"))).toMatch(/^Passed/);
  await solver.run(source("bomb_rectangle.c"));
  await expectReport(app, solver, inTerminal("direction", source("bomb_rectangle.c")));
  await solver.choose("maze");
  expect(await solver.run(source("maze_deque.cpp"))).toMatch(/^Passed/);
});
