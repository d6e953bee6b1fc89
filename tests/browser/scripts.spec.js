// The runtimes of Python, JavaScript and TypeScript: what they blame on a program, and what they record of it.

import { expect, test } from "./app.js";
import { GAMES, gameTask, mazeTask, openRuntimes, runsOf, stepsOf } from "./runtimes.js";

test.describe.configure({ timeout: 600_000 });

const GAME = gameTask(GAMES[0]);
const HURRIED = { ...GAME, firstTimeMs: 100, timeMs: 100 };

/** How a job ended, in a few words. */
function outcome(news) {
  if (news.cannotRun) return Object.values(news.cannotRun.gap).filter(Boolean).join(" ");
  if (news.buildFailed) return `unbuilt ${news.buildFailed.line}`;
  const { kind, text, line } = runsOf(news)[0].end;
  return [kind, text.split(":")[0], line].filter(Boolean).join(" ");
}

const OUTCOMES = {
  python: [
    ["x = 1\nprint x", "python2 2"],
    ["def f((a, b)):\n    pass", "python2 1"],
    ["x = 1\ny = `x`", "python2 2"],
    ["if 1 <> 2: pass", "python2 1"],
    ["mode = 0755", "python2 1"],
    ["big = 10L", "python2 1"],
    ['raise ValueError, "no"', "python2 1"],
    ['exec "x = 1"', "python2 1"],
    ['x = ur"a"', "python2 1"],
    ["for x in xrange(3):\n\tpass\n        pass", "python2 3"],
    ["try:\n    int('x')\nexcept ValueError, error:\n    pass", "python2 3"],
    ["size = map(int, input().split())\nsize[0]", "python2 2"],
    ["rows = range(3)\nrows[0] = 1", "python2 2"],
    ["import Queue", "python2 1"],
    ["import sys\nsys.maxint", "python2 2"],
    ["reduce(max, [1])", "python2 1"],
    ["from os import sched_getaffinity", "function os.sched_getaffinity 1"],
    ["import subprocess\nsubprocess.run('true')", "threads 2"],
    ["import numpy.linalg", "module numpy 1"],
    // These are the program's own mistakes.
    ["if x\n    print('print x')", "unbuilt 1"],
    ["size = map(int, input().split())\nprint(size[0], size[1])", "crash TypeError 2"],
    ["import math\nmath.flor(1)", "crash AttributeError 2"],
    ["import time\ntime.slep(1)", "crash AttributeError 2"],
    ["def f():\n    f()\nf()", "crash RecursionError 2"],
    ["for _ in range(5):\n    input()", "readAgain 2"],
    ["exit(3)", "crash exit code 3"],
    ["x = 0\nwhile True:\n    for i in range(9):\n        x += i", "late 2", HURRIED],
    ["x = 0\nwhile x >= 0:\n    try:\n        x += 1\n    except:\n        pass", "late 2", HURRIED],
  ],
  javascript: [
    ['\nrequire("lodash")', "module lodash 2"],
    ['require("worker_threads")', "threads worker_threads 1"],
    ["process.cpuUsage().user", "function process.cpuUsage 1"],
    ["const f = () => f();\nf();", "deepRecursion 1", mazeTask(`1\n${"W".repeat(2000)} WW\n`)],
    // These are the program's own mistakes.
    ["const f = () => f();\nf();", "crash RangeError 1"],
    ["print(name)", "crash ReferenceError 1"],
    ['require("fs").readFileSnc(0)', "crash TypeError 1"],
    ['\nthrow "up"', "crash it threw 'up' 2"],
    ['require("assert")(false)', "crash AssertionError 1"],
    ["process.exitCode = 2", "crash exit code 2"],
    ["process.stdin.resume();\n(async () => null.x)()", "crash TypeError 2"],
    ['process.stdin.on("data", () => {})', "readAgain"],
    ["for (;;) {\n  for (let i = 0; i < 9; i++) try { i += 0 } catch {}\n}", "late 1", HURRIED],
    ["for (;;)\n  printErr(1)", "late 1", HURRIED],
    ["setInterval(() => {}, 5)", "late", HURRIED],
  ],
  typescript: [["class A {\n  @logged\n  go() {}\n}", "syntax decorators 2"]],
};

const PYTHON = `class Box:
    def __init__(self, side):
        self.side = side
def grow(box):
    for step in (1, 2):
        box.side += step
seen = {"size": input(), "row": [0 for _ in range(60)][:2]}
box = Box(7)
grow(box)
print(box.side, 0)
seen[grow(box)]`;

const SCRIPT = `class Box {
  constructor(side) { this.side = side; }
}
function grow(box) {
  for (const step of [1, 2])
    box.side += step;
}
const seen = new Map([["size", readline()], ["row", [0, 0]]]);
const box = new Box(7);
grow(box);
print(box.side, 0);
grow(box).x;`;

/** For each language: a program, its lines in order, the moment of its second `+=`, and a long and an endless loop. */
const RECORDINGS = {
  python: {
    code: PYTHON,
    lines: [1, 4, 7, 8, 3, 9, 5, 6, 5, 6, 5, 10, 11, 5, 6, 5, 6, 5, 11],
    moment: "6: (seen={'size'='25 33' 'row'=[0 0]} box=Box(side=8)) | grow(box=Box(side=8) step=2)",
    long: "big = list(range(90))\nfor turn in range(500):\n    pass\ndone = 1",
    endless: "x = 0\nwhile True: x += 1",
  },
  javascript: {
    code: SCRIPT,
    lines: [8, 9, 2, 10, 5, 6, 5, 6, 11, 12, 5, 6, 5, 6, 12],
    moment: '6: (seen={"size"="25 33" "row"=[0 0]} box=Box(side=8)) | grow(box=Box(side=8) step=2)',
    long: "big = [...Array(90).keys()];\nfor (var turn = 0; turn < 499; turn++)\n  big;\nconst done = 1;",
    endless: "let x = 0;\nwhile (true) x++;",
  },
};
RECORDINGS.typescript = { ...RECORDINGS.javascript, code: SCRIPT.replace("grow(box)", "grow(box: Box): any") };

for (const [language, cases] of Object.entries(OUTCOMES)) {
  test(`${language}: a gap is told from a mistake, and lines are recorded with their frames`, async ({ app }) => {
    const run = await openRuntimes(app);
    for (const [code, expected, task = GAME] of cases) {
      expect.soft(outcome(await run(language, code, [task])), code).toBe(expected);
    }

    const [jump] = (await run(language, '\nprint("0 0")', [GAME], { inspects: true })).ran.notes;
    expect(jump.turn).toMatchObject({ answer: "0 0", line: 2 });

    const record = async (code, task = GAME) => runsOf(await run(language, code, [task], { maxSteps: 100 }))[0];
    const { code, lines, moment, long, endless } = RECORDINGS[language];
    const crashed = await record(code);
    const steps = stepsOf(crashed.lines);
    expect(steps.map((step) => Number.parseInt(step, 10))).toEqual(lines);
    expect(steps).toContain(moment);
    expect(crashed.end).toMatchObject({ kind: "crash", line: lines.at(-1) });
    const [read, printed] = crashed.lines.transfers;
    expect([read.text, printed.text]).toEqual(["25 33\n", "10 0\n"]);
    const lineOf = ({ step }) => code.split("\n")[lines[step - 1] - 1];
    expect([lineOf(read), lineOf(printed)]).toEqual([
      expect.stringContaining("seen"),
      expect.stringContaining("print"),
    ]);

    const { lines: end } = await record(long);
    expect([end.steps.length, end.skipped > 800]).toEqual([100, true]);
    expect(stepsOf(end).at(-1)).toMatch(/^4: \(big=\[0 1 .* 49 of 90\] turn=499 done=1\)$/);

    const hung = await record(endless, HURRIED);
    expect([hung.end.kind, hung.lines.steps.length]).toEqual(["late", 100]);
    const [before, last] = stepsOf(hung.lines).slice(-2);
    expect(last).toBe(before.replace(/x=(\d+)/, (_, x) => `x=${Number(x) + 1}`));
  });
}

test("a runtime that is damaged, or gone after a new release, is fetched afresh", async ({ app, page }) => {
  const run = await openRuntimes(app);
  const jump = (language) => run(language, 'print("24 2")', [GAME]);
  const manifest = await (await page.request.get(`${app.url}www/pkg/bundles/manifest.json`)).json();

  // This page was loaded with a release whose TypeScript has since been removed.
  const earlier = { ...manifest, typescript: [{ ...manifest.typescript[0], path: "typescript.js.gone.gzip" }] };
  await page.route("**/manifest.json", (route) => route.fulfill({ json: earlier }), { times: 2 });
  const damage = async (route) => {
    const body = await (await route.fetch()).body();
    body[body.length >> 1] ^= 1;
    await route.fulfill({ body });
  };
  await page.route("**/javascript.js.*", damage, { times: 1 });
  await page.evaluate(() => {
    const plainFetch = fetch;
    self.cacheModes = [];
    self.fetch = (url, options) => {
      if (url.includes("javascript")) cacheModes.push(options.cache);
      return plainFetch(url, options);
    };
  });

  expect((await jump("javascript")).downloadFailed.cause).toMatch(/came damaged/);
  expect(outcome(await jump("javascript"))).toBe("ended");
  expect(await page.evaluate(() => cacheModes)).toEqual(["default", "reload"]);
  expect(outcome(await jump("typescript"))).toBe("ended");
  app.errors = app.errors.filter((error) => !error.includes("404"));
});
