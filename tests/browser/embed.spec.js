import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { controlsOverCanvases, expect, SAMPLE, test } from "./app.js";
import { Figure } from "./figures.js";

/** Puts what Link offers for `fragment` in a page of a teacher's, beside ours so that both have one storage. */
async function embed(app, host, fragment) {
  const { page } = app;
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open(fragment);
  await app.press("Link");
  const iframe = await page.getByLabel("a live figure").inputValue();
  writeFileSync(join(host.folder, "class.html"), `<!doctype html><link rel="icon" href="data:,">${iframe}`);
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get: () => console.error(`${name} was touched`) });
    }
  });
  await page.goto(`${host.url}class.html`);
  return new Figure(page.frameLocator("iframe"), "Dead Reckoning");
}

test("a game in an iframe can be played with, and touches no storage", async ({ app, page, host }) => {
  const figure = await embed(app, host, "#bomb?size=8x8&start=1,1&limit=4&bomb=7,6&v=1");
  const entries = await page.evaluate(() => history.length);
  await figure.skipToEnd();
  await expect(figure.sentence).toContainText("Found in 3 jumps");
  await expect(figure.element).toContainText("The limit is 4 jumps.");
  await figure.keys("ArrowDown Enter");
  const open = figure.element.getByRole("link", { name: "Open in the app" });
  await expect(open).toHaveAttribute("href", /sub-path\/#bomb\?.*bomb=7,7/);
  await expect(open).toHaveAttribute("target", "_blank");
  expect(await page.evaluate(() => history.length)).toBe(entries);
  // Leaving is when the app would save.
  await page.goto("about:blank");
});

test("a maze in an iframe shows its walks, can be edited, and touches no storage", async ({ app, page, host }) => {
  const figure = await embed(app, host, `#maze?first=${SAMPLE.walks[0]}&second=${SAMPLE.walks[1]}&v=1`);
  await expect(figure.element).toContainText(SAMPLE.walks[1]);
  await figure.keys("ArrowDown Shift+ArrowRight");
  await expect(figure.sentence).toContainText("No walks describe");
  await figure.press("Reset");
  await expect(figure.element).toContainText(SAMPLE.walks[1]);
  await page.goto("about:blank");
});

test("all of a figure fits its iframe, on a desk and on a phone", async ({ app, page }) => {
  const game = "#bomb?size=25x33&start=2,29&limit=30&bomb=24,2";
  for (const fragment of ["#maze?size=20x15&algorithm=prim&seed=3&v=1", `${game}&v=1`, `${game}&versus=step&v=1`]) {
    await page.goto("about:blank");
    await page.goto(`${app.url}?embed${fragment}`);
    for (const width of [640, 340]) {
      await page.setViewportSize({ width, height: 560 });
      await expect(page.getByRole("link", { name: "Open in the app" })).toBeInViewport({ ratio: 1 });
      expect(await controlsOverCanvases(page), fragment).toEqual([]);
    }
  }
});

test("a damaged link in an iframe says so", async ({ app, page }) => {
  await page.goto(`${app.url}?embed#bomb?size=8x8&sta`);
  await expect(new Figure(page, "Dead Reckoning").sentence).toContainText("its end is missing");
});
