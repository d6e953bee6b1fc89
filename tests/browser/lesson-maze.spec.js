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

test("one walk leaves rooms out, and two have the steps that the text counts", async ({ page }) => {
  const figure = new Figure(page, "One walk, or two");
  await expect(walks(figure)).toHaveCount(1);
  await expect(figure.sentence).not.toContainText("every room");
  await figure.choose("Both walks");
  await expect(figure.sentence).toContainText("every room of this 6×4 maze");
  const steps = (await walks(figure).allTextContents()).join("").match(/W/g).length;
  await expect(page.getByRole("article")).toContainText(`here, ${steps} for 24 rooms`);
});

test("the digits are the terminal's, and follow the room and its walls", async ({ page }) => {
  const letters = walks(new Figure(page, "A hand on the left wall"));
  await expect(letters).toHaveCount(2);
  const figure = new Figure(page, "Rooms and their digits");
  const hex = figure.element.locator("pre");
  await expect(hex).toHaveText(reckon(["maze", "solve"], (await letters.allTextContents()).join(" ")));
  await figure.keys("ArrowDown");
  await expect(figure.sentence).toHaveText("Room (0,1): north 1 + south 2 + east 8 = 11, digit b.");
  await expect(hex.locator("span")).toHaveText("b");
  await figure.keys("Shift+ArrowRight");
  await expect(figure.sentence).toHaveText("Room (0,1): north 1 + south 2 = digit 3.");
  await expect(hex.locator("span")).toHaveText("3");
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
