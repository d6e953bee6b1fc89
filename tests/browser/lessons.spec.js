// What the lessons have in common.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { expect, test } from "./app.js";
import { Figure } from "./figures.js";

const LESSONS = {
  "Binary search": "Find the bomb",
  "Warmer and colder": "Find the bomb",
  "Wall following": "Rebuild the maze",
};

async function openLesson(page, title) {
  await page.getByRole("navigation", { name: "Lessons" }).getByRole("link", { name: title }).press("Enter");
  const lesson = page.getByRole("article");
  await expect(lesson.getByRole("heading", { level: 2 })).toHaveText(title);
  for (const canvas of await lesson.locator("canvas:visible").all())
    await expect.poll(() => shades(canvas)).toBeGreaterThan(20);
  return lesson;
}

const shades = (canvas) =>
  canvas.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });

for (const [title, tab] of Object.entries(LESSONS)) {
  test(`${title} is in the single file, one click away, and ends in Your solver`, async ({ app, page, host }) => {
    app.url = pathToFileURL(join(host.folder, "dead-reckoning.html")).href;
    await app.open();
    const lesson = await openLesson(page, title);
    expect(await lesson.getByRole("figure").count()).toBeGreaterThanOrEqual(5);
    await lesson.getByRole("button", { name: "Open Your solver" }).press("Enter");
    await expect(page.getByRole("tab", { name: tab })).toHaveAttribute("aria-selected", "true");
    await expect(page.getByRole("button", { name: "Run", exact: true })).toBeVisible();
    await expect(lesson).toBeHidden();
    await page.goBack();
    await expect(lesson).toBeVisible();
  });

  test(`${title} passes axe in either theme, and fits 360 px`, async ({ app, page }) => {
    await app.open();
    await openLesson(page, title);
    await page.evaluate(axe.source);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
    }
    await page.setViewportSize({ width: 360, height: 700 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

test("each part that a mistake links to opens at its heading, and a reload keeps the place", async ({ app, page }) => {
  const parts = {
    bomb: ["hints", "halving", "bounds", "task"],
    distance: ["mirror", "standing-still", "walls", "task"],
    maze: ["turning", "digits", "task"],
  };
  for (const [lesson, names] of Object.entries(parts)) {
    for (const name of names) {
      await page.goto(`${app.url}#${lesson}-lesson/${name}`);
      await expect(page.locator(`[id="${lesson}-lesson/${name}"]`)).toBeInViewport();
    }
  }
  const elsewhere = page.getByRole("heading", { name: "What a loop would do" });
  await elsewhere.evaluate((heading) => heading.scrollIntoView({ block: "center" }));
  await app.drawn();
  await page.reload();
  await expect(elsewhere).toBeInViewport();
});

test("the games that warmer and colder works through end as its text says", async ({ app, page }) => {
  await page.goto(`${app.url}#distance-lesson`);
  for (const [name, choice, end] of [
    ["Mirror jumps", null, "Found in 5 jumps."],
    ["Standing still", "Stand still", "Out of jumps"],
    ["Standing still", "Add 1", "Found in 3 jumps."],
    ["Near a wall", "Mirror", "Found in 7 jumps."],
    ["Near a wall", "To the middle", "Found in 5 jumps."],
    ["The column, then the row", null, "Found in 8 jumps."],
  ]) {
    const figure = new Figure(page, name);
    if (choice) await figure.choose(choice);
    await figure.skipToEnd();
    await expect(figure.sentence).toContainText(end);
  }
  const own = new Figure(page, "A jump draws a line");
  await own.keys(`${"ArrowRight ".repeat(6)}Enter`);
  await expect(own.sentence).toContainText(/Jump 1 to \(8,0\)\. Hint (WARMER|COLDER)/);
});

test("a lesson has an address, and its figures leave the reader's own game alone", async ({ app, page }) => {
  const game = "#bomb?size=9x9&start=1,1&limit=4&bomb=7,6&strategy=bisect&v=1";
  await app.open(game);
  const lesson = await openLesson(page, "Binary search");
  for (const key of ["ArrowRight", "Enter", "ControlOrMeta+z"])
    await lesson.getByRole("application").first().press(key);
  await page.reload();
  await expect(lesson).toBeVisible();
  expect(await app.fragment()).toBe("#bomb-lesson");
  await page.getByRole("tab", { name: "Find the bomb" }).click();
  await expect.poll(() => app.fragment()).toBe(game);
});
