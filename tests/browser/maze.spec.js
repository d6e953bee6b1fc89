// What the maze tab shows, and where: on a desk, on a phone and on paper.

import { expect, reckon, SAMPLE, test } from "./app.js";

const SAMPLE_LINK = `#maze?first=${SAMPLE.walks[0]}&second=${SAMPLE.walks[1]}&v=1`;
const isYellow = ([red, green, blue]) => red > 240 && green > 200 && blue < 170;

/** Moves the mouse onto a character of text in a fixed-width font. */
async function pointAt(app, element, column, row) {
  const { x, y } = await element.evaluate(
    (element, [column, row]) => {
      const [box, style] = [element.getBoundingClientRect(), getComputedStyle(element)];
      const ruler = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), {
        font: `${style.fontSize} ${style.fontFamily}`,
      });
      return {
        x: box.x + Number.parseFloat(style.paddingLeft) + (column + 0.5) * ruler.measureText("W").width,
        y: box.y + (row + 0.5) * Number.parseFloat(style.lineHeight),
      };
    },
    [column, row],
  );
  await app.page.mouse.move(x, y);
}

test("a room, its digit and its letters light each other @main", async ({ app, page }) => {
  await app.open(SAMPLE_LINK);
  const [caption, lit] = [page.locator("#maze-caption"), page.locator("#maze .is-pointed")];
  await app.canvas.hover({ position: await app.place(SAMPLE.size, [1.5, 1.5]) });
  await expect(lit).toHaveText(["R", "R", "W", "8"]);
  await pointAt(app, app.hex, 0, 3);
  await expect(caption).toHaveText("Room (0,2): north 1 + east 8 = digit 9.");
  await pointAt(app, app.boxes[0], 4, 0);
  await expect(app.hex.locator(".is-pointed")).toHaveText("a");
  await app.drawn();
  const { x, y } = await app.place(SAMPLE.size, [0.15, 0.15]);
  const read = (canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
  expect(isYellow(await app.canvas.evaluate(read, [x, y]))).toBe(true);
  await page.mouse.move(0, 0);
  await expect(lit).toHaveCount(0);
});

test("each step's reason is on screen, and is spoken when it is stepped to", async ({ app, page }) => {
  await app.open(SAMPLE_LINK);
  await page.getByLabel("Position").fill("4");
  await expect(page.locator("#maze-caption")).toHaveText("W: wall on the left, open ahead.");
  await expect(page.locator("#maze-caption")).toHaveAttribute("aria-live", "polite");
});

test("a wrapped walk's typo is marked and scrolled to, in the box that it was pasted into", async ({ app, page }) => {
  const walks = reckon(["maze", "generate", "--size", "20x20", "--seed", "2"]).split(/\s/).slice(1, 3);
  const walk = Number(walks[1].length > walks[0].length);
  const typo = `${walks[walk].slice(0, 600)}E${walks[walk].slice(601)}`.replace(/.{30}/g, "$&\n").trim();
  await app.open("#maze");
  await app.paste(app.boxes[1 - walk], walks[1 - walk]);
  await expect(app.boxes[1 - walk]).toHaveValue(walks[1 - walk]);
  await app.paste(app.boxes[walk], typo);
  await expect(app.boxes[walk]).toHaveValue(typo);
  await expect(app.boxes[1 - walk]).toHaveValue(walks[1 - walk]);
  await expect(page.locator(".mirror mark")).toHaveText("E");
  await expect(page.locator(".mirror mark")).toBeInViewport({ ratio: 0.9 });
});

test("solid rooms are filled, and a start and a goal are drawn, also after an edit", async ({ app }) => {
  await app.open("#maze");
  await app.openFile("tiles.txt", "######\n#S   #\n# ## #\n#  G #\n######\n");
  await expect(app.status).toContainText("The shortest path has 5 rooms");
  const size = (await app.status.textContent())
    .match(/(\d+)×(\d+)/)
    .slice(1)
    .map(Number);
  const border = (size[0] - 4) / 2;
  const look = async (size) => {
    const places = [1.3, 1.3, 0.62, 0.62, 2.62, 2.62].map((along) => along + border);
    const [solid, start, goal] = await app.colours(size, [places.slice(0, 2), places.slice(2, 4), places.slice(4)]);
    return [Math.max(...solid) < 80, start[2] > start[0] + 80, goal[0] > goal[2] + 80];
  };
  expect(await look(size)).toEqual([true, true, true]);
  await app.press("Add a row");
  expect(await look([size[0], size[1] + 1])).toEqual([true, true, true]);
});

test("our own picture opens again, and so does text in UTF-16", async ({ app, page }) => {
  await app.open(SAMPLE_LINK);
  await app.unfold("Save, copy or print");
  await app.field("Form").selectOption("png");
  const files = { "maze.png": await app.download("Download") };
  files["wide.in"] = Buffer.from(`\ufeff1\r\n${SAMPLE.walks.join(" ")}\r\n`, "utf16le");
  for (const [name, content] of Object.entries(files)) {
    await app.openFile(name, content);
    await expect(page.locator("#maze-file-name")).toHaveText(name);
    await expect(app.hex).toHaveText(SAMPLE.hex);
  }
});

test("a drawing's reading is corrected beside it, by key or by click", async ({ app, page }) => {
  await app.open("#maze");
  await app.paste(app.boxes[0], "######\n#S   #\n# ## #\n#  G #\n######\n");
  const role = (symbol, name) => page.getByRole("group", { name: `Symbol ${symbol}` }).getByRole("button", { name });
  await expect(role("G", "Goal")).toHaveAttribute("aria-pressed", "true");
  await role("G", "Wall").click();
  await expect(app.status).toContainText("Place a start and a goal");
  await expect(role("G", "Wall")).toBeFocused();
  await app.press("Place the goal");
  await app.click([6, 5], [4.5, 3.5]);
  await expect(app.status).toContainText("The shortest path has 6 rooms");
  await app.field("Lines").fill("1-4");
  await page.keyboard.press("Enter");
  await expect(app.status).toContainText("6×4");
});

test("a picture on the clipboard opens when it is pasted", async ({ app, page }) => {
  await app.open(SAMPLE_LINK);
  const picture = [...(await app.savedAs("png"))];
  await app.press("Clear");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((bytes) => {
    const blob = new Blob([new Uint8Array(bytes)], { type: "image/png" });
    return navigator.clipboard.write([new ClipboardItem({ "image/png": blob })]);
  }, picture);
  await page.keyboard.press("ControlOrMeta+V");
  await expect(app.hex).toHaveText(SAMPLE.hex);
  await expect(page.getByRole("button", { name: "Wall", pressed: true }).first()).toBeVisible();
});

test("the worksheet and its answers print on a sheet each", async ({ app, page }) => {
  await app.open(SAMPLE_LINK);
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event("beforeprint"))));
  await app.unfold("Worksheet for a class");
  await app.press("Print the worksheet");
  const walks = (await page.locator("#printed dd").allTextContents()).map((walk) => walk.replaceAll(" ", ""));
  const answers = await page.locator("#printed pre").allTextContents();
  expect(answers).toHaveLength(4);
  expect(reckon(["maze", "solve"], walks.join("\n"))).toBe(
    answers.map((hex, index) => `Case #${index + 1}:\n${hex}`).join(""),
  );
  expect(String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test("a generator is watched on the transport bar", async ({ app, page }) => {
  await app.open("#maze");
  await app.unfold("New maze");
  await app.press("Watch it grow");
  await page.getByLabel("Position").fill("0");
  const allSides = (hex) => hex.replace(/^.*\n/, "").replaceAll("\n", "");
  expect(allSides(await app.inkedHex([24, 16]))).toMatch(/^0+$/);
  await app.skipToEnd();
  expect(await app.inkedHex([24, 16])).toBe(await app.hex.textContent());
});

test("a program's output and its verdict are in sight again after a reload", async ({ app, page }) => {
  await app.open(SAMPLE_LINK);
  await app.unfold("Check a program's output");
  await app.field("What it printed").fill(SAMPLE.hex);
  await app.reload();
  await expect(app.field("What it printed")).toHaveValue(SAMPLE.hex);
  await expect(page.locator("#check-status:visible")).toContainText("Right");
});

test("the browser's own Print gives the maze alone, whole or not", async ({ app, page }) => {
  const printed = async () => {
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await page.emulateMedia({ media: "print" });
    const shown = await page.locator("#printed svg, canvas, button, p").locator("visible=true").all();
    const tags = await Promise.all(shown.map((element) => element.evaluate(({ localName }) => localName)));
    await page.emulateMedia({ media: "screen" });
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    return tags;
  };
  await app.open(SAMPLE_LINK);
  expect(await printed()).toEqual(["svg"]);
  await app.boxes[1].fill("");
  expect(await printed()).toEqual(["canvas"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test("a swipe over the maze scrolls the page, and erases nothing", async ({ app, page }) => {
    await app.open(SAMPLE_LINK);
    await expect(page.getByLabel("Position")).toBeInViewport();
    const [box, { x, y }] = [await app.canvas.boundingBox(), await app.place(SAMPLE.size, [0.5, 4.5])];
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const up of [0, 30, 60, 90, 120])
      await touch(up ? "touchMove" : "touchStart", { x: box.x + x, y: box.y + y - up });
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(app.hex).toHaveText(SAMPLE.hex);
  });

  test("dragging a tag moves its opening, and leaves the page where it is", async ({ app, page }) => {
    await app.open(SAMPLE_LINK);
    const box = await app.canvas.boundingBox();
    // The exit is in the west wall, beside the fourth row.
    const [from, to] = await app.places(SAMPLE.size, [
      [0, 3.5],
      [0, 0.5],
    ]);
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const share of [0, 0.25, 0.5, 0.75, 1]) {
      const y = box.y + from.y + share * (to.y - from.y);
      await touch(share ? "touchMove" : "touchStart", { x: box.x + from.x - 22, y });
    }
    await touch("touchEnd");
    await expect(app.hex).toHaveText("Case #1:\nec5\n386\n9c7\na43\n9c5\n");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("the button that mends a loop is in view with the maze", async ({ app, page }) => {
    await app.open(SAMPLE_LINK);
    await app.canvas.tap({ position: await app.place(SAMPLE.size, [1, 1.5]) });
    const mend = page.getByRole("button", { name: "Make perfect" }).first();
    await expect(mend).toBeInViewport({ ratio: 1 });
    await expect(app.canvas).toBeInViewport({ ratio: 1 });
    await mend.tap();
    await expect(app.status).toContainText("A perfect maze");
  });

  test("a composing keyboard writes each letter over the example once", async ({ app, page }) => {
    await app.open("#maze");
    await app.boxes[0].tap();
    const keyboard = await page.context().newCDPSession(page);
    for (const text of ["W", "WL", "WLW"]) {
      await keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      await expect(app.boxes[0]).toHaveValue(text);
    }
    await keyboard.send("Input.insertText", { text: "WLW" });
    await expect(app.status).toContainText("The second walk is missing");
    await expect(app.boxes[0]).toHaveValue("WLW");
  });

  test("a new maze, a verdict and a wrong case come into view, and no button covers the canvas", async ({
    app,
    page,
  }) => {
    await app.open(SAMPLE_LINK);
    await app.unfold("Check a program's output");
    await app.field("What it printed").fill(SAMPLE.hex.replace("386", "306"));
    await expect(page.locator("#check-status")).toBeInViewport({ ratio: 0.9 });
    await page.getByRole("button", { name: /^Case #1/ }).click();
    await expect(app.canvas).toBeInViewport({ ratio: 0.9 });
    await app.unfold("New maze");
    await app.press("Empty grid");
    await expect(app.canvas).toBeInViewport({ ratio: 0.9 });
    const [canvas, fit] = [
      await app.canvas.boundingBox(),
      await page.getByRole("button", { name: "Fit" }).boundingBox(),
    ];
    expect(fit.y).toBeGreaterThanOrEqual(canvas.y + canvas.height);
  });
});
