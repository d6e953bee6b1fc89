// A solver in JavaScript that runs out of memory takes its process with it. The page must outlive that.

import { expect, test } from "./app.js";
import { CHROMIUM } from "./host.js";
import { mended, Solver } from "./solver.js";

const ARGUMENTS = [
  // Desktop Chromium gives a sandboxed frame its own process. The headless shell does so only if it is asked.
  "--site-per-process",
  // With the usual heap of some gigabytes, the time limit might come first.
  "--js-flags=--max-old-space-size=128",
];

/** The bit of the Control key in the DevTools protocol. */
const CONTROL = 2;

test.use({ launchOptions: { ...CHROMIUM, args: [...CHROMIUM.args, ...ARGUMENTS] } });

/** Runs a solver until its process crashes. Playwright then gives up the page, so this gives ways to drive it directly. */
async function crash(app, page) {
  const solver = new Solver(page);
  await app.open();
  await solver.choose("direction");
  await solver.paste("const rows = [];\nfor (;;) rows.push(new Array(1e7).fill(0.5));");
  await solver.editor.evaluate((editor) => {
    window.editor = editor;
  });

  const session = await page.context().newCDPSession(page);
  const evaluate = async (expression) => (await session.send("Runtime.evaluate", { expression })).result.value;
  const press = (name) =>
    evaluate(`[...document.querySelectorAll("button")].find((button) => button.textContent === "${name}").click()`);
  const panelText = () => evaluate('document.querySelector("#bomb .panel").innerText');

  const hasCrashed = page.waitForEvent("crash");
  await press("Run this game");
  await hasCrashed;

  async function expectRightSolverToPass() {
    await evaluate("editor.focus()");
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "a", modifiers: CONTROL });
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Delete" });
    await session.send("Input.insertText", { text: mended("javascript", "direction") });
    await press("Run");
    await expect.poll(panelText).toContain("Passed: 1,253");
  }
  return { panelText, expectRightSolverToPass };
}

test("a solver that fills its memory gets a verdict, and the next one runs", async ({ app, page }) => {
  const { panelText, expectRightSolverToPass } = await crash(app, page);
  await expect.poll(panelText).toMatch(/time ran out|crashed/);
  await expectRightSolverToPass();
});

test("the next solver runs too if that verdict is not waited for", async ({ app, page }) => {
  const { expectRightSolverToPass } = await crash(app, page);
  await expectRightSolverToPass();
});
