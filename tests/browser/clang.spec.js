// The runtimes of C and C++: what they blame on a program, and what they record of it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, shared, test } from "./app.js";
import { gameTask, MAZES, mazeTask, openRuntimes, runsOf, stepsOf } from "./runtimes.js";

test.describe.configure({ timeout: 600_000 });

const TASK = mazeTask("4\n");
const HURRIED = { ...TASK, firstTimeMs: 100, timeMs: 100 };
const RECORDED = { maxSteps: 10_000 };
/** One set of headers for all, so that it is compiled once. */
const CPP = "#include <bits/stdc++.h>\nusing namespace std; ";

/** How a job ended, after its warnings, in a few words. */
function outcome(news) {
  if (news.cannotRun) return `gap ${Object.values(news.cannotRun.gap).filter(Boolean).join(" ")}`;
  if (news.buildFailed) return `unbuilt ${news.buildFailed.line}`;
  const words = ({ fault, end }) => {
    if (fault) return `${fault.isFatal ? "fatal " : ""}${fault.kind} ${fault.line}`;
    return end && [end.kind, end.text, end.line].filter(Boolean).join(" ");
  };
  return news.ran.notes.map(words).filter(Boolean).join(", ");
}

/** A `main` whose second line is `body`, and in which the compiler cannot know that `four` is 4. */
const main = (body) => `int main() { int four; scanf("%d", &four);\n${body}\n}`;

const OUTCOMES = {
  c: [
    [main("*(int *)0 = 1;"), "fatal nullPointer 2"],
    [main("int *row = NULL; row[four] = 1;"), "fatal nullPointer 2"],
    [main('char *name = NULL; sprintf(name, "%d", four);'), "fatal nullPointer 2"],
    [main("static int grid[4][4]; grid[0][four] = 1;"), "outOfBounds 2, ended"],
    [main("int most = INT_MAX; most += four;\nmost = 1 << four * 8;"), "overflow 2, badShift 3, ended"],
    [main("return 1 % (four - 4);"), "fatal divisionByZero 2"],
    [main("unsigned hash = -1; hash *= four; size_t size = 0; size--;"), "ended"],
    [main("long wide = 1LL << four * 10;"), "gap narrowLong 2"],
    [main("unsigned long area = four * 100000; area *= area;"), "gap narrowLong 2"],
    [main("static long far = 1e18;"), "gap narrowLong 2"],
    ["int main() { main(); rand(); }", "gap deepRecursion 1"],
    [main("char row[1 << 20]; gets(row); main();"), "crash it overflowed its stack of 8 MB 1"],
    [main("fork();"), "gap threads 2"],
    ['#include "maze.h"', "gap header maze.h 1"],
    // These are the program's own mistakes.
    ["#include <conio.h>", "unbuilt 1"],
    [main('prinft("?");'), "unbuilt 2"],
    [main("bool isLost = true;\nisLost = isWon;"), "unbuilt 3"],
  ],
  cpp: [
    [
      CPP + main("vector<int> row(4); row[four] = 1;\nrow.clear(); row.back();\nrow.at(four);"),
      "outOfBounds 3, emptyContainer 4, crash the library threw std::out_of_range 5",
    ],
    [CPP + main("vector<int> row; cout << row[0];"), "outOfBounds 3, fatal nullPointer 3"],
    [CPP + main("bitset<4> sides; sides._Find_first();"), "gap function _Find_first 3"],
    // With gcc too, these names are taken.
    [`${CPP}int left;\n${main("left++;")}`, "unbuilt 4"],
    [`${CPP}int y1;`, "unbuilt 2"],
    // And with gcc too, this needs its header.
    ["#include <cstdio>\nstd::set<int> seen;", "unbuilt 2"],
  ],
};

/** Each with the line of its endless loop. */
const ENDLESS = [
  [main("for (;;);"), 2],
  [main("for (int round = 0; round < 9; round++)\ndo {\nrand();\n} while (four);"), 3],
  [
    `void wait() { for (int i = 0; i < 50; i++) rand(); }\n${main("while (four)\nfor (int i = 0; i < 9; i++) wait();")}`,
    3,
  ],
  [main("again: rand();\ngoto again;"), 3],
];

const C_STEPS = `int total;
int sum(int *numbers, int count) {
  if (count == 0) return 0;
  return numbers[0] + sum(numbers, count - 1);
}
int main() {
  int pair[] = {5, 6};
  for (int turn = 0; turn < 2; turn++) {
    char name[4] = "UR";
    if (turn) break;
  }
  total = sum(pair, 1);
}`;

/** Each a declaration, and how its variable reads. */
const CPP_VALUES = [
  ["long long a = -5000000000", "-5000000000"],
  ["long double b = -1.25", "-1.25"],
  ["Room c{'x', SOUTH, 5, nullptr}", "Room(mark='x' side=SOUTH bits=5 next=NULL)"],
  ["int d[one + 1][2] = {}", "[[0 0] [0 0]]"],
  ["int *e = new int[2]{7, 8}", "[7 8]"],
  ["string f(30, 'W')", `"${"W".repeat(30)}"`],
  ['vector<string> g{"UR"}', '["UR"]'],
  ["vector<bool> h(60, true)", `[${"true ".repeat(50)}of 60]`],
  ["map<char, double> i{{'b', 0.5}, {'a', 2}, {'c', 3}}", "{'a'=2 'b'=0.5 'c'=3}"],
  ["unordered_set<int> j{9}", "[9]"],
  ["queue<pair<int, int>> k; k.emplace(1, 2)", "[pair(first=1 second=2)]"],
  ["list<int> l{3, 4}", "[3 4]"],
  ["tuple<int, char> m{1, 'z'}", "[1 'z']"],
  ["array<short, 2> n{-1, 1}", "[-1 1]"],
];

test("C and C++ name their faults and gaps, and record their lines @clang", async ({ app }) => {
  const run = await openRuntimes(app);
  for (const [language, rows] of Object.entries(OUTCOMES)) {
    for (const [code, expected] of rows) expect.soft(outcome(await run(language, code, [TASK])), code).toBe(expected);
  }
  for (const [code, line] of ENDLESS) expect.soft(outcome(await run("c", code, [HURRIED])), code).toBe(`late ${line}`);

  const record = async (language, code, task) => stepsOf(runsOf(await run(language, code, [task], RECORDED))[0].lines);
  const inMain = "(total=0) | main(pair=[5 6]";
  expect
    .soft(await record("c", C_STEPS, TASK))
    .toEqual([
      "7: (total=0) | main()",
      `8: ${inMain})`,
      `9: ${inMain} turn=0)`,
      `10: ${inMain} turn=0 name="UR")`,
      `8: ${inMain} turn=0)`,
      `9: ${inMain} turn=1)`,
      `10: ${inMain} turn=1 name="UR")`,
      `12: ${inMain})`,
      `3: ${inMain}) | sum(numbers=[5 6] count=1)`,
      `4: ${inMain}) | sum(numbers=[5 6] count=1)`,
      `3: ${inMain}) | sum(numbers=[5 6] count=1) | sum(numbers=[5 6] count=0)`,
      `5: ${inMain}) | sum(numbers=[5 6] count=1) | sum(numbers=[5 6] count=0)`,
      `5: ${inMain}) | sum(numbers=[5 6] count=1)`,
      "13: (total=5) | main(pair=[5 6])",
    ]);
  expect.soft((await record("c", main("for (;;) four = 5;"), HURRIED)).at(-1)).toBe("2: main(four=5)");
  expect.soft((await record("c", main("four -= 4;\nreturn 1 / four;"), TASK)).at(-1)).toBe("3: main(four=0)");

  const types = "enum Side { NORTH, SOUTH }; struct Room { char mark; Side side; unsigned bits : 3; Room *next; };";
  const declarations = CPP_VALUES.map(([declaration]) => `${declaration};`).join("\n");
  const steps = await record("cpp", `${CPP}${types}\nint main() { int one = 1;\n${declarations}\n}`, TASK);
  const values = CPP_VALUES.map(([, value], index) => `${"abcdefghijklmn"[index]}=${value}`);
  expect(steps.at(-1)).toBe(`${CPP_VALUES.length + 4}: main(one=1 ${values.join(" ")})`);
});

test("the published solvers are recorded @clang", async ({ app }) => {
  const source = (name) => readFileSync(join(shared("baselines"), name), "utf8");
  const rectangle = source("bomb_rectangle.c");
  const run = await openRuntimes(app);

  const game = gameTask({ size: "4x1", start: "3,0", bomb: "0,0", limit: 3 });
  const steps = stepsOf(runsOf(await run("c", rectangle, [game], RECORDED))[0].lines);
  const slip = steps.findIndex((step) => step.startsWith("43:"));
  expect(steps[slip]).toContain("top_left_coner_x=0");
  expect(steps[slip + 2]).toMatch(/^45: .*top_left_coner_x=3 .*bottom_right_coner_x=2 /);

  const [{ files, lines }] = runsOf(await run("cpp", source("maze_deque.cpp"), [mazeTask()], RECORDED));
  expect(files[""]).toBe(MAZES.answer);
  const printing = stepsOf(lines).find((step) => step.includes("| Print("));
  expect(printing).toContain("Grid=[[10 12 5] [3 8 6] [9 12 7] [14 4 3] [9 12 5]])");
});
