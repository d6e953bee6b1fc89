import { expect, test } from "./app.js";
import { Figure } from "./figures.js";

const lesson = (page) => page.getByRole("article");

test.beforeEach(async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${app.url}#bomb-lesson`);
});

test("one row: step wins only near the start @main", async ({ page }) => {
  const figure = new Figure(page, "A step at a time, against halving");
  await expect(figure.position).toBeEnabled();
  await expect(figure.position).toHaveValue("0");
  const before = await figure.picture();
  await figure.skipToEnd();
  await expect(figure.element).toContainText(/step: 13 jumps.*bisect: 4 jumps/s);
  await expect.poll(() => figure.picture()).not.toBe(before);
  await figure.keys(`${"ArrowLeft ".repeat(10)}Enter`);
  await expect(figure.element).toContainText(/step: 3 jumps.*bisect: 4 jumps/s);
  await figure.keys("ArrowRight Enter");
  await expect(figure.element).toContainText(/step: 4 jumps.*bisect: 2 jumps/s);
  await figure.press("Reset");
  await expect(figure.position).toHaveValue("0");
  await figure.skipToEnd();
  await expect(figure.element).toContainText("step: 13 jumps");
});

test("d jumps settle 2^d - 1 windows, and one more window takes another", async ({ page }) => {
  const figure = new Figure(page, "The jumps for every bomb in a row");
  for (const [windows, jumps] of Object.entries({ 4: 2, 8: 3, 16: 4, 17: 5 })) {
    await figure.choose(windows);
    await expect(figure.sentence).toContainText(`With ${windows - 1} windows to search`);
    await figure.press("Play the worst");
    await expect(figure.sentence).toContainText(`Found in ${jumps} jumps`);
  }
});

test("the dodging bomb holds the reader to par", async ({ page }) => {
  const figure = new Figure(page, "A bomb that dodges");
  // Each jump is to the middle, and of two equal sides the bomb takes the one that the hint names.
  let [at, hint] = [0, "R"];
  for (const [jump, stride] of [8, 4, 2, 1].entries()) {
    await figure.keys(`${(hint === "R" ? "ArrowRight " : "ArrowLeft ").repeat(stride)}Enter`);
    at += hint === "R" ? stride : -stride;
    if (stride === 1) break;
    await expect(figure.sentence).toHaveText(new RegExp(`Jump ${jump + 1} to .${at},0.* ${stride - 1} possible`));
    hint = (await figure.sentence.textContent()).match(/Hint (.)/)[1];
  }
  await expect(figure.sentence).toContainText("Found in 4 jumps");
});

test("both axes: the lines that ran and the bounds follow the steps", async ({ page }) => {
  const figure = new Figure(page, "Bisect in a building, with its code");
  await figure.press("Step forward");
  await expect(figure.sentence).toHaveText("Jump 1 to (8,8). Hint UR, 49 possible.");
  await expect(figure.element.locator(".has-run")).toContainText(["left = x + 1", "bottom = y - 1"]);
  await expect(figure.element.getByRole("definition")).toHaveText(["9", "15", "1", "7", "8", "8"]);
});

test("par follows the start, as the text works it out", async ({ page }) => {
  const row = new Figure(page, "Par depends on the start");
  await expect(row.element).toContainText("Par is 4");
  await row.keys(`${"ArrowRight ".repeat(7)}s`);
  await expect(row.element).toContainText("Par is 3");
  const building = new Figure(page, "Par on the first screen");
  await building.choose("(2,32)");
  await expect(building.element).toContainText("Par is 6");
  await building.press("Reset");
  await expect(building.element).toContainText(/Par is 5.*29 windows away/);
});

test("the bug: its line runs on the hint L, and costs six jumps", async ({ page }) => {
  const figure = new Figure(page, "The bug at work");
  await figure.press("Step forward");
  await expect(figure.sentence).toContainText("Hint L,");
  await expect(figure.element.locator(".has-run")).toContainText(["left, bottom = x, y"]);
  await figure.skipToEnd();
  await expect(figure.sentence).toContainText("10 jumps, 6 over par");
});

test("every bomb: the text's figures are the survey's", async ({ page }) => {
  const figure = new Figure(page, "Every bomb of a building");
  await expect(figure.sentence).toContainText("240 of 2,499");
  await expect(lesson(page)).toContainText("it loses 240 bombs of 2,499");
  await figure.choose("bisect");
  await expect(figure.sentence).toContainText("each of 2,499 bombs");
});
