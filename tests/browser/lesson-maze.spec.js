import { expect, reckon, test } from "./app.js";
import { Figure } from "./figures.js";

test.beforeEach(async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${app.url}#maze-lesson`);
});

const walks = (figure) => figure.element.locator(".letters p:visible");

test("a hand on the wall: each move lights its letter and says why @main", async ({ page }) => {
  const figure = new Figure(page, "A hand on the left wall");
  await expect(figure.sentence).toContainText("every room");
  await figure.position.press("Home");
  for (const [letter, reason] of [
    ["W", "in through the opening"],
    ["L", "LW: open on the left"],
    ["W", "LW: open on the left"],
    ["R", "RW: walls on the left and ahead"],
  ]) {
    await figure.press("Step forward");
    await expect(figure.sentence).toContainText(reason);
    await expect(figure.element.locator("mark")).toHaveText(letter);
  }
});

test("the reader's own walk grows, contradicts itself as the text says, and is taken back", async ({ page }) => {
  const figure = new Figure(page, "Your own walk");
  await expect(walks(figure)).toHaveText(["WWLWRW"]);
  const before = await figure.picture();
  for (let turn = 0; turn < 3; turn++) await figure.press("LW left");
  await expect(figure.sentence).toContainText("goes through a wall");
  await figure.press("Take one back");
  await figure.press("RRW back");
  await expect(walks(figure)).toHaveText(["WWLWRWLWLWRRW"]);
  await expect(figure.sentence).toContainText("RRW: a dead end");
  await expect.poll(() => figure.picture()).not.toBe(before);
  for (let move = 0; move < 8; move++) await figure.press("Take one back");
  await expect(walks(figure)).toHaveText(["W"]);
});

test("one walk leaves rooms out, and the caption follows the choice", async ({ page }) => {
  const figure = new Figure(page, "One walk, or two");
  await expect(walks(figure)).toHaveCount(2);
  await expect(figure.sentence).toContainText("every room of this 6×4 maze");
  await figure.choose("One walk");
  await expect(walks(figure)).toHaveCount(1);
  await expect(figure.sentence).not.toContainText("every room");
  await expect(figure.element.locator("figcaption")).toContainText("stays blank");
});

test("the sample's output is the terminal's", async ({ page }) => {
  const samples = page.getByRole("article").locator("> pre");
  await expect(samples).toHaveCount(3);
  const [input, output] = await samples.allTextContents();
  expect(reckon(["maze", "solve"], input)).toBe(`${output}\n`);
});

test("the digits are the terminal's, and follow the room and its walls", async ({ page }) => {
  const letters = walks(new Figure(page, "Two mazes with the same walk there"));
  await expect(letters).toHaveCount(2);
  const figure = new Figure(page, "Rooms and their digits");
  const hex = figure.element.locator("pre");
  await expect(hex).toHaveText(reckon(["maze", "solve"], (await letters.allTextContents()).join(" ")));
  await figure.keys("ArrowUp");
  await expect(figure.sentence).toHaveText("Room (0,0): south 2 + east 8 = 10, digit a.");
  await expect(hex.locator("span")).toHaveText("a");
  await figure.keys("Shift+ArrowRight");
  await expect(figure.sentence).toHaveText("Room (0,0): south 2 = digit 2.");
  await expect(hex.locator("span")).toHaveText("2");
});

test("either hand misses the island, until a wall joins it to the rest", async ({ page }) => {
  const figure = new Figure(page, "A maze with a loop");
  await expect(figure.sentence).toContainText("miss 4 rooms");
  await figure.choose("Right");
  await figure.position.press("Home");
  await expect(figure.sentence).toContainText("right hand");
  await figure.skipToEnd();
  await expect(figure.sentence).toContainText("miss 4 rooms");
  await figure.keys("ArrowRight Shift+ArrowRight");
  await expect(figure.sentence).toContainText("every room");
});
