import { expect, reckon, test } from "./app.js";
import { LANGUAGES, program, Solver } from "./solver.js";

const GAME = "size=25x33&start=2,29&limit=49&bomb=24,2";
const OPENING = `const [w, h] = readline().split(" ").map(Number); readline();
let [x, y] = readline().split(" ").map(Number);`;

/** The fence strategy, with its last line left open. */
const fence = (answer) => `${OPENING}
let [left, right, top, bottom] = [0, w, 0, h];
for (;;) {
  const hint = readline();
  if (hint.includes("L")) right = x;
  if (hint.includes("R")) left = x;
  if (hint.includes("U")) bottom = y;
  if (hint.includes("D")) top = y;
  [x, y] = [(left + right) >> 1, (top + bottom) >> 1];
  ${answer}
}`;

async function run(app, code, { button = "Run", game = GAME } = {}) {
  await app.open(`#bomb?${game}&mode=replay&v=1`);
  if (code) await new Solver(app.page).paste(code);
  await app.press(button);
  return app.page.locator("#solver-verdict");
}

test("a right solver passes, with its debug output beside each jump @main", async ({ app, page }) => {
  await expect(await run(app, fence('printErr("heard", hint); print(x, y);'))).toContainText("Passed");
  await expect(page.locator("#solver-groups .passed")).toHaveCount(6);
  await app.skipToEnd();
  await expect(app.card.locator(".debug").first()).toHaveText("heard UR");
});

test("choosing a language or a puzzle loads its example", async ({ app, page }) => {
  const solver = new Solver(page);
  await app.open();
  for (const problem of ["direction", "maze"]) {
    await solver.choose(problem);
    for (const language of Object.keys(LANGUAGES)) {
      await solver.language.selectOption(language);
      const opening = program(language, `${problem} example`).split("\n").slice(0, 15).join("\n");
      await expect.poll(() => solver.code()).toContain(opening);
    }
  }
});

test("the example fails with the terminal's verdict, and its smallest loss is replayed", async ({ app }) => {
  const verdict = await run(app);
  await expect(verdict).toContainText("out of jumps");
  const shim = `const readline = () => {
    for (let line = "", byte = Buffer.alloc(1); require("fs").readSync(0, byte); line += byte) if (byte[0] === 10) return line;
    process.exit();
  };`;
  const { size, start, bomb } = Object.fromEntries(new URLSearchParams((await app.fragment()).slice(6)));
  const code = shim + (await new Solver(app.page).code());
  const game = ["--size", size, "--start", start, "--bomb", bomb, "--timeout", "20"];
  const { failure } = JSON.parse(
    reckon(["judge", "bomb", "--json", ...game, "--", process.execPath, "-e", code], "", { status: 1 }),
  );
  expect(failure.link).toContain(await app.fragment());
  await app.skipToEnd();
  for (const sentence of failure.sentences) await expect(app.card).toContainText(sentence);
});

for (const [name, code, cause] of [
  ["swapped axes", fence("console.log(y, x);"), "outside the building"],
  ["a comma", fence('console.log(x + "," + y);'), "unreadable output"],
  ["an exception", fence("jump(x, y);"), "crash"],
  ["no answer", fence(""), /no answer in time.*read again before jump 1.*on line 5/s],
  ["a syntax error", "print(0);\nif {}", /cannot run\.\s+SyntaxError.*line 2/],
  ["a missing brace", fence("print(x, y);").slice(0, -1), /is a bracket left open.*line 11/],
  ["a flood of output", 'for (;;) process.stdout.write("0");', "flooded its output"],
  ["an endless recursion", "const down = () => { printErr(0); down(); };\ndown();", /RangeError.*line 1/],
  ["a call of close()", "close();", /close is not defined.*line 1/],
  ["a module that only Node has", 'require("child_process");', "In a terminal: reckon judge bomb solver.js"],
]) {
  test(`${name} is named as such`, async ({ app }) => {
    await expect(await run(app, code)).toContainText(cause);
  });
}

for (const [name, code, cause] of [
  ["an endless loop", `${OPENING} for (;;);`, /no answer in time.*The loop on line 2 /s],
  ["a flood of debug output", 'for (;;) console.error("still here");', /no answer in time/],
]) {
  test(`${name} is named as such`, async ({ app, page }) => {
    const solver = new Solver(page);
    await app.open(`#bomb?${GAME}&mode=replay&v=1`);
    await solver.withShortLimit(async () => expect(await solver.run(code)).toMatch(cause));
  });
}

test("a solver's heat map gives fence's known figures", async ({ app }) => {
  await run(app, fence("console.log(x, y);"), { button: "Heat map" });
  await expect(app.card).toContainText("It finds each of 824 bombs, within");
  await expect(app.figure("Mean")).toHaveText("4.4782");
});

test("past 10,000 windows the heat map is a sample, and says so", async ({ app }) => {
  await run(app, fence("console.log(x, y);"), { button: "Heat map", game: "size=101x100&start=0,0&limit=7" });
  await expect(app.card).toContainText("a sample of");
});

test("with distance hints, each building gets its share lost", async ({ app, page }) => {
  const sweep = `${OPENING} for (let i = 0; ; i++) { readline(); console.log(i % w, Math.floor(i / w)); }`;
  const verdict = await run(app, sweep, { game: "size=5x16&start=1,5&limit=80&hints=distance" });
  await expect(verdict).toContainText("out of jumps");
  await expect(page.locator("#solver-groups li")).toContainText([
    "observed games",
    /passed 50 of 50/,
    ...Array(7).fill(/%/),
  ]);
});

test("code is kept across reloads, but is neither run unasked nor put in a link", async ({ app, page }) => {
  const code = fence('printErr("<b>secret</b>"); print(x, y);');
  await run(app, code, { button: "Run this game" });
  await expect(app.card.locator(".debug").first()).toHaveText("<b>secret</b>");
  expect(await app.fragment()).toMatch(/^#bomb\?[\w=&,]+$/);
  await app.reload();
  expect(await new Solver(page).code()).toBe(code);
  await expect(app.card.locator(".debug").first()).toHaveText("<b>secret</b>");
  await app.canvas.press("ArrowRight");
  await app.canvas.press("Enter");
  await expect(page.locator("#solver-stop")).toBeHidden();
  expect(await app.fragment()).not.toContain("jumps=");
});

test("a solver that catches everything in its loop is still judged", async ({ app }) => {
  const stubborn = fence("console.log(x, y); } catch {}").replace("for (;;) {", "for (;;) { try {");
  await run(app, stubborn, { button: "Heat map", game: "size=4x8&start=2,3&limit=4" });
  await expect(app.card).toContainText("It finds each of 31 bombs, within");
  await expect(app.figure("Mean")).toHaveText("2.0323");
});

test("an async solver is played, and its crash is named with its line", async ({ app, page }) => {
  const awaiting = (answer) => `(async () => { ${fence(answer).replace("hint = ", "hint = await ")} })();`;
  await run(app, awaiting("print(x, y);"), { button: "Heat map", game: "size=4x8&start=2,3&limit=4" });
  await expect(app.card).toContainText("It finds each of 31 bombs, within");
  await new Solver(page).paste(awaiting("jump(x, y);"));
  await app.press("Heat map");
  await expect(page.locator("#solver-verdict")).toContainText(/jump is not defined \(line 11\)/);
});

test("a loss does not cost the user their building, and a verdict goes with its hints", async ({ app, page }) => {
  const verdict = await run(app);
  await expect(app.field("Width")).toHaveValue("2");
  await app.press("Back to 25×33");
  await expect(app.field("Width")).toHaveValue("25");
  await app.press("Heat map");
  await expect(app.card).toContainText("of 824 bombs;");
  await page.getByLabel("Distance", { exact: true }).check();
  await expect(verdict).toBeEmpty();
});

test("JavaScript has what CodinGame's Node gives it, and each game starts clean", async ({ app, page }) => {
  const code = `if (globalThis.hasPlayed || [].last) throw "not clean";
hasPlayed = Array.prototype.last = true;
const readline = () => {
  let line = "";
  for (const byte = Buffer.alloc(1); require("fs").readSync(0, byte) && byte[0] !== 10; ) line += byte;
  return line;
};
console.error("%d%s", 4, "x", new Set([1]), new Map([["a", NaN]]));
${fence('process.stdout.write(x + " "); console.log("%d", eval("y"));')}`;
  await expect(await run(app, code)).toContainText("Passed");
  await expect(page.locator("#solver-moment")).toContainText("4x Set(1) { 1 } Map(1) { 'a' => NaN }");
});

test("the editor indents, completes, runs by Ctrl+Enter and lets the keyboard out @main", async ({ app, page }) => {
  const solver = new Solver(page);
  await app.open();
  await solver.choose("direction");
  await solver.editor.press("ControlOrMeta+A");
  await page.keyboard.type("let column = 0;\nif (true) {\nprint(col");
  await expect(page.getByRole("option", { name: "column" })).toBeVisible();
  await expect(page.locator(".cm-tooltip-autocomplete-disabled")).toHaveCount(0);
  // A suggestion cannot be taken in the instant that it appears.
  await page.waitForTimeout(200);
  for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
  expect(await solver.code()).toBe("let column = 0;\nif (true) {\n    print(column)\n}");
  await page.keyboard.press("Control+Enter");
  await expect(solver.verdict).toContainText("unreadable output");
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: "Run", exact: true })).toBeFocused();
  for (const shown of [app.canvas, solver.editor, solver.verdict]) await expect(shown).toBeInViewport();
  // Chromium tries to keep the colour of text that is typed over, which the page's policy refuses.
  app.errors = app.errors.filter((error) => !error.startsWith("Applying inline style"));
});

test("a dropped file picks its language, and a replay from elsewhere shows no code", async ({ app, page }) => {
  const [solver, code] = [new Solver(page), program("cpp", "bomb starter")];
  await app.open("#bomb?size=4x4&start=0,0&limit=3&bomb=3,3&mode=replay&jumps=1,1_2,2&v=1");
  await expect(page.getByText("a program that ran elsewhere")).toBeVisible();
  await expect(solver.editor).toBeHidden();
  await app.press("Try your own code on this game");
  const dataTransfer = await page.evaluateHandle((code) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([code], "mine.cc"));
    return transfer;
  }, code);
  await solver.editor.dispatchEvent("drop", { dataTransfer });
  await expect(solver.language).toHaveValue("cpp");
  expect(await solver.code()).toBe(code);
});

test("lines of C++ that are cut and pasted back change nothing, and deleted code can be got back", async ({
  app,
  page,
}) => {
  const solver = new Solver(page);
  const constants = Array.from({ length: 10 }, (_, index) => `const int n${index} = ${index};`).join("\n");
  const code = `#include <iostream>\nint main() {}\n${constants}`;
  await app.open();
  await solver.choose("direction");
  await solver.paste(code);
  const select = ["ControlOrMeta+End", ...Array(9).fill("Shift+ArrowUp"), "Shift+Home"];
  for (const key of [...select, "ControlOrMeta+X", "ControlOrMeta+V"]) await page.keyboard.press(key);
  await expect(solver.language).toHaveValue("cpp");
  expect(await solver.code()).toBe(code);
  await page.keyboard.press("ControlOrMeta+Z");
  expect(await solver.code()).toBe("#include <iostream>\nint main() {}\n");

  await page.keyboard.press("ControlOrMeta+V");
  for (const key of ["ControlOrMeta+A", "Delete"]) await page.keyboard.press(key);
  await solver.paste(program("cpp", "bomb starter"));
  await app.reload();
  const menu = page.getByLabel("Load other code");
  await expect(menu.locator("option", { hasText: "Yours" })).toHaveText([/^Yours, 12 lines/]);
  await menu.selectOption({ index: 3 });
  expect(await solver.code()).toBe(code);
  // Chromium tries to keep the colour of text that is cut, which the page's policy refuses.
  app.errors = app.errors.filter((error) => !error.startsWith("Applying inline style"));
});

test("on a phone the lost game, the heat map and the wrong maze come into view", async ({ app, page }) => {
  const solver = new Solver(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open();
  for (const [problem, button] of [
    ["direction", "Run"],
    ["direction", "Heat map"],
    ["maze", "Run"],
  ]) {
    await solver.choose(problem);
    await solver.editor.scrollIntoViewIfNeeded();
    await solver.run(undefined, button);
    await expect(app.canvas).toBeInViewport({ ratio: 0.9 });
  }
  await expect(solver.verdict).toBeInViewport();
  await expect(page.getByText("A wall that should be open")).toBeInViewport();
});
