import { expect, reckon, test } from "./app.js";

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

async function run(app, code, { button = "Run", game = "size=25x33&start=2,29&limit=49&bomb=24,2" } = {}) {
  await app.open(`#bomb?${game}&mode=replay&v=1`);
  if (code) await app.field("Your JavaScript").fill(code);
  await app.press(button);
  return app.page.locator("#solver-verdict");
}

test("a right solver passes, with its debug output beside each jump @main", async ({ app, page }) => {
  await expect(await run(app, fence('printErr("heard", hint); print(x, y);'))).toContainText("Passed");
  await expect(page.locator("#solver-groups .passed")).toHaveCount(6);
  await app.skipToEnd();
  await expect(app.card.locator(".debug").first()).toHaveText("heard UR");
});

test("the example fails with the terminal's verdict, and its smallest loss is replayed", async ({ app }) => {
  const verdict = await run(app);
  await expect(verdict).toContainText("out of jumps");
  const shim = `const readline = () => {
    for (let line = "", byte = Buffer.alloc(1); require("fs").readSync(0, byte); line += byte) if (byte[0] === 10) return line;
    process.exit();
  };`;
  const { size, start, bomb } = Object.fromEntries(new URLSearchParams((await app.fragment()).slice(6)));
  const code = shim + (await app.field("Your JavaScript").inputValue());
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
  ["no answer", fence(""), "no answer in time"],
  ["an endless loop", `${OPENING} for (;;);`, "no answer in time"],
  ["a flood of debug output", 'for (;;) console.error("still here");', "no answer in time"],
  ["a syntax error", "print(0);\nif {}", /cannot run: SyntaxError.*line 2/],
]) {
  test(`${name} is named as such`, async ({ app }) => {
    await expect(await run(app, code)).toContainText(cause);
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
  await expect(page.locator("#solver-groups li")).toHaveText([/passed 50 of 50/, ...Array(7).fill(/%/)]);
});

test("code is kept across reloads, but is neither run unasked nor put in a link", async ({ app, page }) => {
  const code = fence('printErr("<b>secret</b>"); print(x, y);');
  await run(app, code, { button: "Run this game" });
  await expect(app.card.locator(".debug").first()).toHaveText("<b>secret</b>");
  expect(await app.fragment()).toMatch(/^#bomb\?[\w=&,]+$/);
  await app.reload();
  await expect(app.field("Your JavaScript")).toHaveValue(code);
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
  await app.field("Your JavaScript").fill(awaiting("jump(x, y);"));
  await app.press("Heat map");
  await expect(page.locator("#solver-verdict")).toContainText(/jump is not defined \(line 11\)/);
});

test("a loss does not cost the user their building, and a verdict goes with its hints", async ({ app, page }) => {
  const verdict = await run(app);
  await expect(app.field("Width")).toHaveValue("2");
  await app.press("Heat map");
  await expect(app.card).toContainText("of 824 bombs;");
  await app.press("Run");
  await app.press("Back to 25×33");
  await expect(app.field("Width")).toHaveValue("25");
  await page.getByLabel("Distance", { exact: true }).check();
  await expect(verdict).toBeEmpty();
});
