import { cells, expect, test } from "./app.js";

const SIZE = [8, 8];
const GAME = "#bomb?size=8x8&start=1,1&limit=4&v=1";

test("a click hides the bomb, and the search lights just the possible windows @main", async ({ app, page }) => {
  await app.open(GAME);
  await page.getByLabel("Follow the search").uncheck();
  await app.click(SIZE, [7.5, 6.5]);
  await expect(app.card).toContainText("Found");
  await expect(app.card.locator("tbody tr")).toHaveText([/1DR36.*4, ?4/, /2DR9.*6, ?6/, /3R1.*7, ?6/]);
  await expect(app.figure("Jumps")).toHaveText("3");
  await expect(app.figure("Par")).toHaveText("3");
  expect(await app.fragment()).toContain("bomb=7,6");

  await page.getByLabel("Position").fill("1");
  const belowAndRight = cells(SIZE).filter(([x, y]) => x > 4 && y > 4);
  const hidden = ["7,6", "5,5"];
  const lit = (await app.lit(SIZE)).filter((window) => ![...hidden, "4,4", "1,1"].includes(window));
  expect(lit).toEqual(belowAndRight.map(String).filter((window) => !hidden.includes(window)));
});

test("bisect wins each of CodinGame's seven games, and cut each of the eight", async ({ app, page }) => {
  await app.open();
  for (const [hints, count] of [
    ["Direction", 7],
    ["Distance", 8],
  ]) {
    await page.getByLabel(hints, { exact: true }).check();
    const games = app.field("CodinGame's games");
    await expect(games.locator("option")).toHaveCount(count);
    for (let index = 0; index < count; index++) {
      await games.selectOption({ index });
      await app.skipToEnd();
      await expect(app.card.locator(".status")).toContainText("Found");
    }
  }
});

test("a lost game says so, and can be given more jumps", async ({ app }) => {
  await app.open("#bomb?size=5x1&start=4,0&limit=3&bomb=0,0&strategy=slip&v=1");
  await expect(app.card).toContainText("Out of jumps");
  await app.press("Raise the limit and watch");
  await expect(app.card).toContainText("Found");
  await expect(app.figure("Limit")).toHaveText("4");
});

test("arrow keys and Enter do what the mouse does", async ({ app }) => {
  await app.open(GAME);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown"]) await app.canvas.press(key);
  await expect(app.spoken).toContainText("Window (3,2)");
  await app.canvas.press("Enter");
  await expect(app.spoken).toContainText("Found");
  expect(await app.fragment()).toContain("bomb=3,2");
  for (const key of ["ArrowDown", "s"]) await app.canvas.press(key);
  expect(await app.fragment()).toContain("start=3,3");
});

test("dragging the searcher moves the start", async ({ app }) => {
  await app.open(GAME);
  await app.drag(SIZE, [1.5, 1.5], [5.5, 2.5]);
  await expect(app.field("Start x")).toHaveValue("5");
  await expect(app.field("Start y")).toHaveValue("2");
});

test("a bad number gets a sentence, and stays as typed", async ({ app, page }) => {
  await app.open(GAME);
  for (const [label, bad, good, cause] of [
    ["Width", "0", "8", /width/i],
    ["Height", "1000001", "8", /1,000,000/],
    ["Start x", "8", "1", /\(8,1\).*outside/],
    ["Limit on jumps", "2.5", "4", /whole number/],
  ]) {
    await app.field(label).fill(bad);
    await expect(page.locator("#bomb-error")).toHaveText(cause);
    await expect(app.field(label)).toHaveValue(bad);
    await app.field(label).fill(good);
    await expect(page.locator("#bomb-error")).toBeEmpty();
  }
});

test("two strategies are compared on one bomb", async ({ app, page }) => {
  await app.open("#bomb?size=50x50&start=0,0&limit=40&bomb=1,49&v=1");
  await app.field("Compare with").selectOption("fence");
  await app.skipToEnd();
  await expect(page.locator("canvas:visible")).toHaveCount(2);
  await expect(page.locator("#bomb .caption")).toHaveText([/bisect: \d jumps/, /fence: \d jumps/]);
});

test("the survey gives slip's known figures, and plays its worst bomb @main", async ({ app, page }) => {
  await app.open("#bomb?size=50x50&start=0,0&limit=6&strategy=slip&v=1");
  await page.getByLabel("Survey", { exact: true }).check();
  await expect(app.card).toContainText("It loses 240 of 2,499 bombs");
  await expect(app.figure("Worst")).toHaveText("29");
  await expect(app.figure("Mean")).toHaveText("5.9436");
  await app.press("Play the worst");
  await app.skipToEnd();
  await app.press("Raise the limit and watch");
  await expect(app.figure("Limit")).toHaveText("29");
});

test("the heat map has the colours of its legend, and a click plays that window", async ({ app }) => {
  const size = [8, 1];
  await app.open("#bomb?size=8x1&start=0,0&limit=3&mode=survey&v=1");
  await expect(app.figure("Worst")).toHaveText("3");
  const legend = await app.card.locator(".bar").evaluateAll((bars) => bars.map((bar) => bar.style.backgroundColor));
  const windows = [1, 2, 3, 4, 5, 6, 7].map((x) => [x + 0.25, 0.25]);
  const jumps = async () =>
    (await app.colours(size, windows)).map((rgb) => legend.indexOf(`rgb(${rgb.join(", ")})`) + 1);
  await expect.poll(jumps).toEqual([3, 2, 3, 1, 3, 2, 3]);
  await app.click(size, [6.5, 0.5]);
  await expect(app.card).toContainText("Found");
  await expect(app.figure("Jumps")).toHaveText("2");
});

test("the largest official building is surveyed exactly", async ({ app }) => {
  await app.open("#bomb?size=9999x9999&start=54,77&limit=14&mode=survey&v=1");
  await expect(app.card).toContainText("It finds each of 99,980,000 bombs, within the limit of 14.");
});

test("a slow survey fills in as it goes, and can be cancelled", async ({ app }) => {
  await app.open("#bomb?size=8000x8000&start=3200,2100&limit=31&hints=distance&mode=survey&v=1");
  await expect(app.card).toContainText("so far");
  await app.press("Cancel the survey");
  await expect(app.card.locator("progress")).toBeHidden();
  await expect(app.card).toContainText("so far");
});

test("hard mode keeps the longest search, and names the jump that gave up par", async ({ app, page }) => {
  const size = [8, 1];
  await app.open("#bomb?size=8x1&start=0,0&limit=9&mode=hard&v=1");
  await page.getByLabel("Follow the search").uncheck();
  for (const x of [4, 1, 2, 3]) await app.click(size, [x + 0.5, 0.5]);
  await expect(app.card.locator("tbody td:nth-child(2)")).toHaveText(["R", "L", "R", "R"]);
  await expect(app.card.locator(".status")).toContainText(/Found.*4 jumps.*jump 2/is);
});

test("a player who follows the hints finds the hidden bomb, which the link does not give away", async ({ app }) => {
  await app.open("#bomb?size=8x8&start=0,0&limit=3&mode=play&secret=5&v=1");
  for (const label of ["Bomb x", "Your code"]) await expect(app.field(label)).toHaveCount(0);
  const [at, low, high] = [
    [0, 0],
    [0, 0],
    [7, 7],
  ];
  for (let jumps = 0; (await app.card.locator(".status").textContent()) === ""; jumps++) {
    expect(await app.fragment()).not.toContain("bomb=");
    const hint = await app.card.locator("tbody td:nth-child(2)").last().textContent();
    for (const [axis, [less, more]] of ["LR", "UD"].entries()) {
      if (!hint.includes(less)) low[axis] = at[axis] + hint.includes(more);
      if (!hint.includes(more)) high[axis] = at[axis] - hint.includes(less);
      at[axis] = (low[axis] + high[axis]) >> 1;
      await app.field(`Jump to ${"xy"[axis]}`).fill(String(at[axis]));
    }
    await app.press("Jump");
    await expect(app.figure("Jumps")).toHaveText(String(jumps + 1));
  }
  await expect(app.card.locator(".status")).toContainText("Found");
});

test("with distance hints, hard mode keeps the larger side, and the user plays against cut", async ({ app, page }) => {
  await app.open("#bomb?size=8x8&start=0,0&limit=20&hints=distance&mode=hard&v=1");
  await page.getByLabel("Follow the search").uncheck();
  await app.click(SIZE, [3.5, 0.5]);
  await expect(app.card.locator("tbody td:nth-child(2)")).toHaveText(["UNKNOWN", "WARMER"]);
  await expect(app.figure("cut takes")).toBeVisible();
  const belowTheSearcher = (window) => !/,[01]$/.test(window);
  const nearer = cells(SIZE).filter(([x]) => x >= 2);
  expect((await app.lit(SIZE)).filter(belowTheSearcher)).toEqual(nearer.map(String).filter(belowTheSearcher));
});

test("a building of the user's own stays when the hints change", async ({ app, page }) => {
  await app.open("#bomb?size=1000x10&start=1,1&limit=10&bomb=900,7&v=1");
  await page.getByLabel("Distance", { exact: true }).check();
  expect(await app.fragment()).toMatch(/size=1000x10&start=1,1&.*hints=distance&bomb=900,7&strategy=cut/);
  await app.skipToEnd();
  await expect(app.card).toContainText("Found");
});

test("Play the worst keeps the focus while a survey reports, and works", async ({ app, page }) => {
  await app.open("#bomb?size=8000x8000&start=3200,2100&limit=31&hints=distance&mode=survey&v=1");
  const [worst, status] = [page.getByRole("button", { name: "Play the worst" }), app.card.locator(".status")];
  await worst.hover();
  await page.mouse.down();
  await expect(status).not.toHaveText(await status.textContent());
  await expect(worst).toBeFocused();
  await page.mouse.up();
  await expect(page.getByLabel("Watch", { exact: true })).toBeChecked();
  await expect(app.canvas).toBeFocused();
});

test("Watch shows the lines that ran and the bounds, and the log's current row stays on screen", async ({
  app,
  page,
}) => {
  await app.open("#bomb?size=9999x9999&start=54,77&limit=14&bomb=9754,2531&v=1");
  await page.getByLabel("Position").fill("0");
  await expect(page.locator(".has-run", { hasText: "in hint" })).toHaveText([/"R" in hint/, /"D" in hint/]);
  await expect(app.figure("left", page.locator("#bomb-methods"))).toHaveText("55");
  await page.getByLabel("Position").fill("11");
  await expect(app.card.locator(".is-current")).toContainText("12");
  await expect(app.card.locator(".is-current")).toBeInViewport({ ratio: 0.9 });
});

test("a finished game shades each window by the hint that ruled it out", async ({ app }) => {
  await app.open("#bomb?size=8x8&start=1,1&limit=4&bomb=7,6&v=1");
  await app.skipToEnd();
  const legend = await app.card
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => row.style.getPropertyValue("--shade")));
  // The foot of a window, below any curtain.
  const colours = await app.colours(SIZE, [
    [0.3, 7.8],
    [2.3, 7.8],
    [5.3, 7.8],
  ]);
  const hex = (rgb) => `#${Buffer.from(rgb).toString("hex")}`;
  expect(colours.map(hex)).toEqual(legend);
});

test("on a phone the score, its buttons and an error are on screen, and seven digits fit", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await app.open("#bomb?size=1000000x50&start=0,0&limit=6&strategy=slip&mode=survey&v=1");
  const worst = page.getByRole("button", { name: "Play the worst" });
  for (const part of [worst, page.locator(".caption").first()]) await expect(part).toBeInViewport({ ratio: 1 });
  expect((await worst.boundingBox()).height).toBeGreaterThanOrEqual(40);
  expect(await app.field("Width").evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(0);
  await app.field("Width").fill("0");
  await expect(page.locator("#bomb-error")).toBeInViewport({ ratio: 0.9 });
});

test("the current rows of two compared logs are both on screen", async ({ app, page }) => {
  await app.open("#bomb?size=9999x9999&start=54,77&limit=14&bomb=9754,2531&versus=fence&v=1");
  await page.getByLabel("Position").fill("11");
  const rows = page.locator(".is-current");
  await expect(rows).toHaveText([/^12/, /^12/]);
  for (const row of await rows.all()) await expect(row).toBeInViewport({ ratio: 0.9 });
  await app.skipToEnd();
  for (const selector of ["#bomb-results .status", "#bomb-methods .pseudocode"]) {
    await expect(page.locator(selector)).toHaveCount(2);
    for (const part of await page.locator(selector).all()) await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

test("on a phone a typed jump is made in sight of the building, and a survey's buttons leave its score clear", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await app.open("#bomb?size=8x8&start=0,0&limit=9&mode=hard&v=1");
  await app.field("Jump to x").fill("4");
  await app.field("Jump to y").fill("4");
  await app.press("Jump");
  await expect(app.figure("Jumps")).toHaveText("1");
  await expect(app.canvas).toBeInViewport({ ratio: 0.99 });

  await app.open("#bomb?size=8000x8000&start=3200,2100&limit=20&hints=distance&mode=survey&v=1");
  await expect(page.locator(".score:visible button")).toHaveCount(2);
  await app.press("Cancel the survey");
  const score = page.locator(".score:visible .caption");
  expect(await score.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
});

test("once the bomb is found, no other window stays lit", async ({ app, page }) => {
  // The first jump of bisect hits this bomb, while 36 windows are possible.
  await app.open("#bomb?size=8x8&start=1,1&limit=4&bomb=4,4&v=1");
  await page.getByLabel("Position").fill("0");
  expect(await app.lit(SIZE)).toContain("7,7");
  await app.skipToEnd();
  expect((await app.lit(SIZE)).filter((window) => window !== "4,4")).toEqual([]);
});

test("on a phone the bar is on the first screen, and the minimap never covers the hint", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const whitePixels = (canvas) =>
    new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer).filter(
      (pixel) => pixel === 0xffffffff,
    ).length;
  for (const bomb of ["999,0", "0,0"]) {
    await app.open(`#bomb?size=1000x1000&start=500,999&limit=10&bomb=${bomb}&v=1`);
    await expect(page.getByLabel("Position")).toBeInViewport({ ratio: 1 });
    for (let jumps = 2; jumps < 9; jumps++) {
      await page.getByLabel("Position").fill(String(jumps));
      await app.drawn();
      // The hint's tag is the only large white thing.
      expect(await app.canvas.evaluate(whitePixels), `${bomb}, jump ${jumps}`).toBeGreaterThan(450);
    }
  }
});
