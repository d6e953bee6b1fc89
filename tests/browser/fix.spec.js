// The fix in the page: that its jobs reach the runtimes, and what its buttons do. The rules are tested in Rust.

import { readFileSync } from "node:fs";
import { expect, shared, test } from "./app.js";
import { lineOf, mended, program, Solver } from "./solver.js";

const SEARCH = { timeout: 300_000 };

async function fail(app, problem, language, code) {
  await app.open("#bomb");
  const solver = new Solver(app.page, { wantsFix: true });
  await solver.choose(problem);
  await solver.language.selectOption(language);
  expect(await solver.run(code)).toMatch(/^Failed/);
  return { solver, box: app.page.locator("#solver-fix") };
}

test("a fix tells its line, is shown on request, and is applied as one step of Undo", async ({ app, page }) => {
  const code = program("javascript", "direction example");
  const { solver, box } = await fail(app, "direction", "javascript", code);
  await expect(box).toContainText(`There is a fix, on line ${lineOf(code, /left = x/)}.`, SEARCH);
  await expect(box).not.toContainText("x + 1");

  await page.getByRole("button", { name: "Show the fix" }).click();
  await expect(box.locator("ins")).toContainText("left = x + 1;");
  await page.getByRole("button", { name: "Apply" }).click();
  expect(await solver.code()).toBe(mended("javascript", "direction"));
  await expect(box).toBeHidden();

  await page.keyboard.press("ControlOrMeta+Z");
  expect(await solver.code()).toBe(code);
  await page.getByRole("button", { name: "Apply" }).click();
  expect(await solver.run()).toMatch(/^Passed/);
});

test("the rectangle baseline is mended at its line 43, from one draft @clang", async ({ app, page }) => {
  const code = readFileSync(shared("baselines/bomb_rectangle.c"), "utf8");
  const { box } = await fail(app, "direction", "c", code);
  await expect(box).toContainText("There is a fix, on line 43.", SEARCH);
  await page.getByRole("button", { name: "Show the fix" }).click();
  await expect(box.locator("ins")).toContainText("top_left_coner_y = Y0;");
});
