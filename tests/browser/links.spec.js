import { readdirSync, readFileSync } from "node:fs";
import { expect, reckon, SAMPLE, test } from "./app.js";
import { Solver } from "./solver.js";

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}`));
const fixtures = (kind) => readdirSync("tests/fixtures").filter((name) => name.startsWith(kind));

for (const { about, link, shows } of fixtures("links").flatMap(fixture)) {
  test(`a released link opens: ${about}`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.open(link);
    // A maze that is not of Code Jam's kind shows its obstacles and its wall follower on request.
    if (await page.getByRole("button", { name: "Why has it no walks?" }).isVisible()) {
      await app.press("Why has it no walks?");
      await page.getByRole("checkbox", { name: "Walks", exact: true }).check();
    }
    for (const text of shows) await expect(page.locator("[role=tabpanel]:visible")).toContainText(text);
    await expect(app.notice).toBeEmpty();
  });
}

for (const name of fixtures("storage")) {
  test(`released storage opens whole: ${name}`, async ({ app, page }) => {
    const { items, code, tab = "#maze", showsAfterEachUndo = [] } = fixture(name);
    expect(code ?? showsAfterEachUndo[0]).toBeDefined();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript((items) => Object.assign(localStorage, items), items);
    await app.open(tab);
    for (const [undos, shows] of showsAfterEachUndo.entries()) {
      if (undos > 0) await app.press("Undo");
      for (const text of shows) await expect(page.locator(tab)).toContainText(text, { useInnerText: true });
    }
    if (!code) return;
    const solver = new Solver(page);
    await solver.choose("direction");
    expect(await solver.code()).toBe(code);
  });
}

test("the address restores the maze in a browser that has never seen it @main", async ({ app, browser }) => {
  await app.open("#maze");
  await app.paste(app.boxes[0], SAMPLE.walks.join(" "));
  await expect.poll(() => app.fragment()).toContain("size=3x5");
  const stranger = await browser.newPage();
  await stranger.goto(app.url + (await app.fragment()));
  await expect(stranger.locator("#maze-hex")).toHaveText(SAMPLE.hex);
  await stranger.close();
});

test("Back and Forward go through games and tabs", async ({ app, page }) => {
  await app.open("#bomb?size=8x8&start=1,1&limit=4&bomb=7,7&v=1");
  await app.field("CodinGame's games").selectOption("Tower");
  await page.getByRole("tab", { name: "Rebuild the maze" }).click();
  await expect(app.status).toContainText("11×7");
  await app.paste(app.boxes[0], SAMPLE.walks.join(" "));
  await expect(app.hex).toHaveText(SAMPLE.hex);
  await page.goBack();
  await expect(app.status).toContainText("11×7");
  await page.goBack();
  await expect(app.field("Height")).toHaveValue("80");
  await page.goBack();
  await expect(app.field("Height")).toHaveValue("8");
  for (const _ of [1, 2, 3]) await page.goForward();
  await expect(app.hex).toHaveText(SAMPLE.hex);
});

test("a link never overwrites saved work without an undo, and a damaged one gets a message", async ({ app, page }) => {
  await app.open("#maze");
  await app.paste(app.boxes[0], SAMPLE.walks.join(" "));
  await expect.poll(() => app.fragment()).toContain("size=3x5");
  const cutShort = (await app.fragment()).slice(0, -6);
  await page.goto("about:blank");
  await app.open("#maze?size=7x7&algorithm=prim&seed=1&v=1");
  await expect(app.status).toContainText("7×7");
  await app.notice.getByRole("button", { name: "Undo" }).click();
  await expect(app.hex).toHaveText(SAMPLE.hex);
  await page.goto("about:blank");
  await app.open(cutShort);
  await expect(app.notice).toContainText(/link.*(damaged|cut short)/);
  await expect(app.hex).toHaveText(SAMPLE.hex);
});

test("a maze that does not fit in a link says so, and still survives a reload", async ({ app }) => {
  await app.open("#maze?size=500x500&algorithm=prim&seed=1&v=1");
  await expect(app.status).toContainText("500×500");
  await app.canvas.press("Shift+ArrowRight");
  await expect(app.status).toContainText("This is too large for a link.");
  expect(await app.fragment()).toBe("#maze");
  const saved = await app.download("Save it as a file");
  await app.reload();
  expect((await app.download("Save it as a file")).equals(saved)).toBe(true);
});

test("a reload keeps the work while the address lags, even if the browser forgets its state", async ({ app, page }) => {
  await app.open("#maze");
  await page.evaluate(() => {
    // The address is never written again, as if each reload came too soon.
    window.setTimeout = () => 0;
    performance.now = () => 0;
  });
  await app.boxes[1].fill(SAMPLE.walks[1]);
  await app.boxes[0].fill("W".repeat(20));
  await app.boxes[0].pressSequentially("L".repeat(40));
  await app.boxes[0].fill(SAMPLE.walks[0]);
  await expect(app.hex).toHaveText(SAMPLE.hex);
  expect(await app.fragment()).toContain("LLL");
  await page.evaluate(() => history.replaceState(null, ""));
  await app.reload();
  await expect(app.hex).toHaveText(SAMPLE.hex);
});

test("the terminal judge's link is pasted, and marks the wrong walls", async ({ app }) => {
  const judge = ["judge", "maze", "--json", "--input", "-", "--no-shrink", "--", "echo", "Case #1:\n3"];
  const { failure } = JSON.parse(reckon(judge, "WLW WRW", { status: 1 }));
  await app.open();
  await app.paste(app.canvas, `Replay it: ${failure.link}`);
  await expect(app.hex).toHaveText("Case #1:\n9");
  await expect(app.status).toContainText("Red marks");
});

test("with storage refused, the page works and warns", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.getItem = Storage.prototype.setItem = () => {
      throw new DOMException("Refused", "SecurityError");
    };
  });
  await app.open("#maze");
  await expect(app.status).toContainText("A perfect maze");
  await expect(page.locator("#unsaved")).toBeVisible();
  await expect(page.locator("#unsaved")).toContainText("will not keep your work");
});

test("Forward brings back a maze that is too large for a link", async ({ app, page }) => {
  await app.open("#maze");
  await app.paste(app.canvas, "#maze?size=100x100&algorithm=prim&seed=1&v=1");
  await expect(app.status).toContainText("100×100");
  await app.press("Add a row");
  await page.goBack();
  await expect(app.status).toContainText("11×7");
  await page.goForward();
  await expect(app.status).toContainText("100×101");
});

test("of two pages that save at the same instant, both edits are kept", async ({ app, page, context }) => {
  const edits = ["size=5x5", "size=6x6"];
  for (const size of edits) {
    const other = await context.newPage();
    // This page never sees the other's entries, as when both read before either has written.
    await other.addInitScript(() => {
      const entries = Object.entries;
      Object.entries = (object) => (object === localStorage ? [] : entries(object));
    });
    await other.goto(`${app.url}#maze?${size}&algorithm=prim&seed=1&v=1`);
    await expect.poll(() => other.evaluate(() => JSON.stringify(localStorage))).toContain(size);
    await other.close();
  }
  await app.open("#maze");
  await expect(app.status).toContainText("6×6");
  await expect
    .poll(() => page.evaluate(() => Object.values(localStorage).some((text) => /5x5.*6x6/.test(text))))
    .toBe(true);
});

test("the page starts with damaged storage, and says so", async ({ app, page }) => {
  await page.addInitScript(() => {
    sessionStorage["dead-reckoning.addresses"] = "{";
    localStorage["dead-reckoning.maze.2"] = '{"history":7}';
  });
  await app.open("#maze");
  await expect(app.status).toContainText("11×7");
  await expect(page.locator("#notice")).toContainText("could not be read");
});

test("two open pages do not overwrite each other's work", async ({ app, page, context }) => {
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await app.open("#maze");
  const other = await context.newPage();
  await other.goto(`${app.url}#maze?size=5x5&algorithm=prim&seed=1&v=1`);
  await expect.poll(stored).toContain("size=5x5");
  await other.close();
  await app.press("Add a row");
  await expect.poll(stored).toContain("size=11x8");
  await app.reload();
  for (const _ of [1, 2]) await app.press("Undo");
  await expect(app.status).toContainText("5×5");
});
