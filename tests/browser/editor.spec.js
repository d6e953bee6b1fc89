import { expect, reckon, SAMPLE, test } from "./app.js";

const { size } = SAMPLE;
/** The sample, with the wall between (0,1) and (1,1) moved to between (0,1) and (0,2). */
const EDITED = "Case #1:\nac5\n9c6\n8c7\ne43\n9c5\n";

test.beforeEach(async ({ app }) => {
  await app.open("#maze");
  await app.paste(app.boxes[0], SAMPLE.walks.join(" "));
  await expect(app.hex).toHaveText(SAMPLE.hex);
});

const walksOf = (app) => Promise.all(app.boxes.map((box) => box.inputValue()));

test("drawing a wall changes the walks; undo, redo and a reload lose nothing @main", async ({ app }) => {
  await app.click(size, [1, 1.5]);
  await expect(app.status).toContainText(/No walks describe.*loop/s);
  await expect(app.boxes[0]).toHaveValue("");
  await app.click(size, [0.5, 2]);
  await expect(app.hex).toHaveText(EDITED);
  const walks = await walksOf(app);
  expect(walks).not.toEqual(SAMPLE.walks);
  expect(reckon(["maze", "solve"], walks.join(" "))).toBe(EDITED);
  expect(await app.inkedHex(size)).toBe(EDITED);

  await app.press("Undo");
  await expect(app.status).toContainText("loop");
  await app.reload();
  await expect(app.status).toContainText("loop");
  await app.press("Undo");
  await expect(app.hex).toHaveText(SAMPLE.hex);
  await app.press("Redo");
  await app.press("Redo");
  await expect(app.hex).toHaveText(EDITED);
});

test("a fast stroke leaves no gaps, and is one undo", async ({ app }) => {
  await app.drag(size, [1, 0.1], [1, 4.9]);
  await expect(app.status).toContainText("sealed");
  const westColumn = String(await app.savedAs("hex")).match(/^[0-9a-f]/gm);
  expect(westColumn).toEqual(["2", "3", "1", "6", "1"]);
  await app.press("Undo");
  await expect(app.hex).toHaveText(SAMPLE.hex);
});

test("Make perfect keeps the latest edit, across a reload too", async ({ app }) => {
  await app.click(size, [1, 1.5]);
  await app.reload();
  await app.press("Make perfect");
  await expect(app.status).toContainText("A perfect maze");
  expect(Number.parseInt((await app.hex.textContent()).split("\n")[2][0], 16) & 8).toBe(8);
});

test("the entrance is dragged, and a maze entered from the side is turned", async ({ app }) => {
  await app.drag(size, [2.5, -0.2], [0.5, -0.2]);
  await expect(app.hex).toHaveText(SAMPLE.hex.replace("ac5", "bc4"));
  await app.drag(size, [0.5, -0.2], [3.2, 1.5]);
  await app.press("Turn it");
  await expect(app.status).toContainText("A perfect maze of 5×3");
});

test("all of it works by keyboard", async ({ app }) => {
  for (const key of ["ArrowDown", "Shift+ArrowRight", "Shift+ArrowDown"]) await app.canvas.press(key);
  await expect(app.hex).toHaveText(EDITED);
  await expect(app.spoken).toContainText("Room (0,1), open to the north, east.");
  await app.canvas.press("o");
  await expect(app.spoken).toContainText("west (the exit)");
  for (const key of ["r", "c", "c", "Shift+C"]) await app.canvas.press(key);
  await expect(app.status).toContainText("A perfect maze of 4×6");
  for (let undone = 0; undone < 7; undone++) await app.canvas.press("ControlOrMeta+z");
  await expect(app.hex).toHaveText(SAMPLE.hex);
});

test("the shortest path is shown", async ({ app, page }) => {
  await page.getByLabel("Shortest path").check();
  await expect(app.status).toContainText("The shortest path has 12 rooms.");
});

test("each generator gives the terminal's maze, and New can be undone", async ({ app }) => {
  await app.unfold("New maze");
  await app.field("Seed").fill("18446744073709551615");
  const algorithms = ["backtracker", "wilson", "kruskal", "prim", "division"];
  for (const algorithm of algorithms) {
    await app.field("Algorithm").selectOption(algorithm);
    await app.press("Generate");
    const recipe = ["--size", "24x16", "--seed", "18446744073709551615", "--algorithm", algorithm];
    await expect(app.hex).toHaveText(reckon(["maze", "solve"], reckon(["maze", "generate", ...recipe])));
  }
  for (const _ of algorithms) await app.press("Undo");
  await expect(app.hex).toHaveText(SAMPLE.hex);
});

test("each form is saved as the terminal writes it", async ({ app }) => {
  for (const form of ["walks", "hex", "ascii", "micromouse", "blocks", "bits", "svg", "png"]) {
    const written = reckon(["maze", "convert", "--to", form], SAMPLE.walks.join(" "), { encoding: "buffer" });
    expect(await app.savedAs(form)).toEqual(written);
  }
});

test("the printed page holds the maze alone", async ({ app, page }) => {
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await app.unfold("Save, copy or print");
  await app.press("Print");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("img", { name: "A maze of 3×5" })).toBeVisible();
  await expect(page.locator("main")).toBeHidden();
});

test("a closed micromouse maze with a loop opens, and gets what it needs", async ({ app }) => {
  await app.paste(app.boxes[0], "o---o---o\n| S     |\no   o   o\n| G     |\no---o---o\n");
  await app.press("Why has it no walks?");
  await app.press("Fix the openings");
  await app.press("Make perfect");
  await expect(app.status).toContainText("A perfect maze of 2×2");
});

test("of two north openings the user is told, and can swap them", async ({ app }) => {
  await app.paste(app.boxes[0], "+  +--+  +\n|        |\n+--+--+--+\n");
  await expect(app.boxes[0]).toHaveValue("WLWWLW");
  await expect(app.status).toContainText("west");
  await app.press("Swap entrance and exit");
  await expect(app.boxes[0]).toHaveValue("WRWWRW");
});

test("a form that we do not read is refused by name, and the maze stays", async ({ app }) => {
  await app.openFile("maze.gif", "GIF89a");
  await expect(app.notice).toContainText("GIF");
  await expect(app.hex).toHaveText(SAMPLE.hex);
});
