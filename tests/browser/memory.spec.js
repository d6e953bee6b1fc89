// A solver in JavaScript that runs out of memory takes its process with it. The page must outlive that.

import { expect, test } from "./app.js";
import { CHROMIUM } from "./host.js";
import { Solver } from "./solver.js";

const ARGUMENTS = [
  // Desktop Chromium gives a sandboxed frame its own process. The headless shell does so only if it is asked.
  "--site-per-process",
  // With the usual heap of some gigabytes, the time limit might come first.
  "--js-flags=--max-old-space-size=128",
];

test("a solver that fills its memory gets a verdict, and the page lives on", async ({ playwright, host }) => {
  const browser = await playwright.chromium.launch({ ...CHROMIUM, args: [...CHROMIUM.args, ...ARGUMENTS] });
  const page = await browser.newPage();
  const solver = new Solver(page);
  await page.goto(host.url);
  await solver.choose("direction");
  await solver.paste("const rows = [];\nfor (;;) rows.push(new Array(1e7).fill(0.5));");

  // Playwright gives up a page when any of its frames crashes, so the page is then asked directly.
  const session = await page.context().newCDPSession(page);
  const evaluate = async (expression) => (await session.send("Runtime.evaluate", { expression })).result.value;
  const crash = page.waitForEvent("crash");
  await evaluate('[...document.querySelectorAll("button")].find((it) => it.textContent === "Run this game").click()');
  await crash;
  await expect.poll(() => evaluate('document.querySelector("#bomb .panel").innerText')).toMatch(/time ran out|crashed/);
  await browser.close();
});
