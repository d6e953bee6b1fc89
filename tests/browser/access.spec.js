import axe from "axe-core";
import { controlsOverCanvases, expect, SAMPLE, test } from "./app.js";

const BOMB = "#bomb?size=25x33&start=2,29&limit=5";
const DESK = { width: 1280, height: 800 };
const PHONE = { width: 360, height: 700 };

/** Each brings the page into one of its states. */
const STATES = {
  "a comparison": (app) => app.open(`${BOMB}&bomb=0,29&strategy=slip&versus=fence&v=1`),
  "a survey": async (app) => {
    await app.open(`${BOMB}&mode=survey&strategy=slip&versus=fence&v=1`);
    await expect(app.card).toContainText("of 824 bombs;");
  },
  "a game by hand": (app) => app.open(`${BOMB}&mode=hard&jumps=3,3_4,4&v=1`),
  "a verdict": async (app) => {
    await app.open(`${BOMB}&mode=replay&v=1`);
    await app.press("Run");
    await expect(app.page.locator("#solver-verdict")).toContainText("Failed");
  },
  "a file, with every card open": async (app) => {
    await app.open("#maze");
    await app.openFile("two.in", `${SAMPLE.walks.join(" ")}\nWW WW`);
    for (const summary of await app.page.locator("summary:visible").all()) await summary.click();
    await app.field("What it printed").fill("Case #1:\n3");
    await expect(app.page.locator("#check-status")).toContainText("Wrong");
  },
  "wrong walks": (app) => app.open("#maze?first=WRW&second=WWRRWRW&v=1"),
  "a long walk": (app) => app.open("#maze?size=200x200&algorithm=prim&seed=1&v=1"),
  "a damaged link": (app) => app.open("#bomb?size=1"),
  "the help": (app) => app.open().then(() => app.press("Help")),
  "the link": (app) => app.open().then(() => app.press("Link")),
};

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

for (const [name, enter] of Object.entries(STATES)) {
  test(`axe finds nothing in ${name}, in either theme, and it fits 360 px`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await enter(app);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await violations(page), colorScheme).toEqual([]);
    }
    await page.setViewportSize(PHONE);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const tooLow = (all) => all.filter((it) => it.offsetHeight < 38).map((it) => it.textContent);
    expect(await page.locator("button:visible, select:visible, .switch label:visible").evaluateAll(tooLow)).toEqual([]);
  });
}

test("Help names every mode of both tabs", async ({ app, page }) => {
  await app.open();
  const modes = await page.locator("#bomb-mode label, #maze-mode label").allTextContents();
  await app.press("Help");
  await expect(page.getByRole("dialog").locator("dl:not(.keys) dt")).toHaveText(modes);
});

test("no control lies over a canvas, on a desk or on a phone", async ({ app, page }) => {
  for (const fragment of [`${BOMB}&mode=play&secret=1&v=1`, `${BOMB}&versus=step&v=1`, "#maze"]) {
    await app.open(fragment);
    for (const viewport of [DESK, PHONE]) {
      await page.setViewportSize(viewport);
      expect(await controlsOverCanvases(page), fragment).toEqual([]);
    }
  }
});

test("the keyboard alone reaches the other tab and types a maze", async ({ app, page }) => {
  await app.open();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("tab", { name: "Rebuild the maze" })).toHaveAttribute("aria-selected", "true");
  await expect(app.status).toContainText("11×7");
  for (const box of app.boxes) {
    while (!(await box.evaluate((box) => box === document.activeElement))) await page.keyboard.press("Tab");
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type("WW");
  }
  await expect(app.spoken).toHaveText("A perfect maze of 1×1, with 1 room.");
});

test("with reduced motion a search is shown at its end, and each step is spoken", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("#bomb?size=8x8&start=1,1&limit=4&bomb=7,6&v=1");
  await expect(page.getByLabel("Position")).toBeEnabled();
  expect(await page.locator(".position").textContent()).toBe("3 /\u00a03");
  await expect(app.spoken).toContainText("Found");
  await app.press("Step back");
  await expect(app.spoken).toHaveText("Jump 2 to (6,6). Hint R, 1 possible.");
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("a tap hides the bomb", async ({ app, page }) => {
    await app.open("#bomb?size=8x8&start=1,1&limit=4&v=1");
    await app.canvas.tap({ position: await app.place([8, 8], [4.5, 4.5]) });
    await expect(app.card).toContainText("Found");
    await expect(page.locator("#bomb-x")).toHaveValue("4");
  });

  test("a tap edits a wall, and a pinch that begins as a stroke only zooms", async ({ app, page }) => {
    await app.open(`#maze?first=${SAMPLE.walks[0]}&second=${SAMPLE.walks[1]}&v=1`);
    await page.getByLabel("Drag to draw").check();
    await app.canvas.scrollIntoViewIfNeeded();
    const picture = () => app.drawn().then(() => app.canvas.evaluate((canvas) => canvas.toDataURL()));
    const before = await picture();
    const box = await app.canvas.boundingBox();
    const wall = await app.place(SAMPLE.size, [1, 1.5]);
    const finger = (id, down) => ({ id, x: box.x + wall.x, y: box.y + wall.y + down });
    const screen = await page.context().newCDPSession(page);
    for (const [type, touchPoints] of [
      ["touchStart", [finger(0, 0)]],
      ["touchMove", [finger(0, -30)]],
      ["touchStart", [finger(0, -30), finger(1, 40)]],
      ["touchMove", [finger(0, -60), finger(1, 120)]],
      ["touchEnd", []],
    ]) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    expect(await picture()).not.toBe(before);
    await app.press("Fit");
    await expect.poll(async () => (await picture()) === before).toBe(true);
    await expect(page.locator("#maze-undo")).toBeDisabled();

    await app.canvas.tap({ position: wall });
    await expect(app.status).toContainText("loop");
  });
});
