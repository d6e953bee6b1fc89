// The fix in the page: that its jobs reach the runtimes, and what its buttons do. The rules are tested in Rust.

import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "./app.js";
import { lineOf, mended, program, Solver } from "./solver.js";

const RECTANGLE = "../shared/baselines/bomb_rectangle.c";
const SEARCH = { timeout: 300_000 };

async function fail(page, problem, language, code) {
  await page.goto("");
  const solver = new Solver(page);
  await solver.choose(problem);
  await solver.language.selectOption(language);
  expect(await solver.run(code)).toMatch(/^Failed/);
  return { solver, box: page.locator("#solver-fix") };
}

test("a fix tells its line, is shown on request, and is applied as one step of Undo", async ({ page }) => {
  const code = program("javascript", "direction example");
  const { solver, box } = await fail(page, "direction", "javascript", code);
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

test("the rectangle baseline is mended at its line 43, from one draft", async ({ page }) => {
  test.skip(!existsSync(RECTANGLE), `${RECTANGLE} is not here`);
  const { box } = await fail(page, "direction", "c", readFileSync(RECTANGLE, "utf8"));
  await expect(box).toContainText("There is a fix, on line 43.", SEARCH);
  await page.getByRole("button", { name: "Show the fix" }).click();
  await expect(box.locator("ins")).toContainText("top_left_coner_y = Y0;");
});
