// Stepping through a solver line by line, on each language's real runtime. A runtime is slow to start, so one
// test has many steps.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, SAMPLE, shared, test } from "./app.js";
import { LANGUAGES, lineOf, program, Solver, tagsOf } from "./solver.js";

test.describe.configure({ timeout: 600_000 });

/** The searcher starts at the left, so the first hint is R. */
const ROW = "#bomb?size=4x1&start=0,0&limit=3&bomb=3,0&mode=replay&v=1";
/** One room, whose exit is to the west. The maze examples take the step out of that exit for a room. */
const WEST_EXIT = "#maze?first=WRW&second=WLW&v=1";

/** Each hangs in `spin`, with `bound` kept by its caller. */
const HANGS = {
  python:
    "def spin():\n    turns = 0\n    while True:\n        turns += 1\ndef main():\n    bound = 41\n    spin()\nmain()",
  javascript: "function spin() {\n  let turns = 0;\n  for (;;) turns++;\n}\nconst bound = 41;\nspin();",
  typescript: "function spin(): void {\n  let turns = 0;\n  for (;;) turns++;\n}\nconst bound: number = 41;\nspin();",
  c: "#include <stdio.h>\nvoid spin() {\n  for (unsigned turns = 0; ; turns++) {}\n}\nint main() {\n  int bound = 41;\n  spin();\n}",
};

for (const [language, name] of Object.entries(LANGUAGES)) {
  test(`${name}: each example is stepped through to its slip`, { tag: tagsOf(language) }, async ({ app, page }) => {
    const solver = new Solver(page);
    await app.open(ROW);
    await solver.language.selectOption(language);
    const bomb = program(language, "direction example");
    await solver.paste(bomb);
    await solver.stepToLine(lineOf(bomb, /left = x;?$/));
    await expect(solver.marked("current")).toContainText("left = x");
    await expect(solver.variable("hint")).toContainText("R");
    await expect(solver.variable("right")).toHaveText("3");
    await app.press("Next jump");
    await expect(solver.variable("x")).toHaveText("1");
    await expect(solver.moment).toContainText(/Printed\s*1 0/);
    await page.keyboard.press("Shift+F10");
    await expect(solver.marked("current")).toHaveText(/print|console.log|cout/);
    await expect(solver.moment).not.toContainText("Printed");

    if (HANGS[language]) {
      await solver.paste(HANGS[language]);
      await solver.withShortLimit(async () => {
        await app.press("Next line");
        await solver.waitForSteps();
      });
      await expect(solver.moment).toContainText(/The time ran out on line [34]/);
      await expect(solver.variable("turns")).toHaveText(/^\d{3,}$/);
      await expect(solver.variable("bound")).toHaveText("41");
    }

    await page.evaluate((fragment) => Object.assign(location, { hash: fragment }), WEST_EXIT);
    await solver.choose("maze");
    const maze = program(language, "maze example");
    await solver.paste(maze);
    await solver.stepToLine(lineOf(maze, /left = (x|Math\.min|min)/));
    await expect(solver.moment).toContainText(/Input\s*1\s*WRW WLW/);
    await page.getByLabel("Position").press("End");
    await expect(solver.comparison).toHaveText("The right maze, 1×1. Printed: 2×1, wrong size.");
  });
}

test("a crash stops on its line, and a click on a line's number steps to it", async ({ app, page }) => {
  const solver = new Solver(page);
  await app.open(ROW);
  await solver.paste(
    "const rows = [[1, 2], [3, 4]];\nlet y = 0;\nfor (;; y++) {\n  rows[y][0] = readline().length;\n}",
  );
  await solver.editor.press("F10");
  await solver.waitForSteps();
  await expect(solver.moment).toContainText("It crashed on line 4");
  await expect(solver.marked("error")).toContainText("rows[y][0]");
  await expect(solver.variable("y")).toHaveText("2");
  await page.getByLabel("Position").press("Home");
  await page.locator(".cm-lineNumbers").getByText("4", { exact: true }).click();
  await app.press("Next line");
  await expect(solver.variables.locator(".is-changed mark")).toHaveText(["3"]);
});

test("the published solvers are stepped through, and the rectangle's edges are seen to cross @clang", async ({
  app,
  page,
}) => {
  const solver = new Solver(page);
  const source = (name) => readFileSync(join(shared("baselines"), name), "utf8");
  const rectangle = source("bomb_rectangle.c");
  await app.open("#bomb?size=4x1&start=3,0&limit=3&bomb=0,0&mode=replay&v=1");
  await solver.paste(rectangle);
  await solver.stepToLine(43);
  await solver.pin({
    Left: "top_left_coner_x",
    Right: "bottom_right_coner_x",
    Top: "top_left_coner_y",
    Bottom: "bottom_right_coner_y",
  });
  await expect(solver.moment).not.toContainText("has passed");
  await app.press("Next line");
  await expect(solver.variables.locator(".is-changed")).toHaveText("top_left_coner_x3");
  await app.press("Next line");
  await expect(solver.moment).toContainText("The left edge has passed the right one.");

  await page.evaluate(([first, second]) => {
    location.hash = `#maze?first=${first}&second=${second}&v=1`;
  }, SAMPLE.walks);
  await solver.choose("maze");
  await solver.paste(source("maze_deque.cpp"));
  await app.press("Next row");
  await solver.waitForSteps();
  await app.press("Next row");
  await expect(solver.moment).toContainText(/Printed\s*Case #1:\s*ac5$/m);
  await page.getByLabel("Position").press("End");
  await expect(solver.comparison).toHaveText("The right maze, 3×5. Printed: 3×5.");
});
