// How long the first step of a recording takes in the page, in each language, once its runtime is loaded.
// `cargo xtask bench steps` runs it. The solvers are the page's own examples, on the game and the maze that it opens with.

import { chromium } from "@playwright/test";
import { CHROMIUM, hostDist } from "../tests/browser/host.js";
import { LANGUAGES, program, Solver } from "../tests/browser/solver.js";

const PROBLEMS = ["direction", "maze"];
const ROUNDS = Number(process.env.ROUNDS ?? 5);
/** Languages that are named on the command line are measured alone. */
const MEASURED = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(LANGUAGES);
const COMPILED = ["c", "cpp"];
const SCRIPT_TARGET_MS = 1000;
/** For a compiled language the target is this many times the first run of new code, which is nearly all compiling. */
const COMPILES = 2;

/** In the page: the milliseconds from a click on the button `selector` until the workers are done. */
function timeClick(selector) {
  const activity = document.querySelector("#solver-activity");
  const began = performance.now();
  document.querySelector(selector).click();
  if (activity.hidden) throw new Error(`Nothing ran: ${document.querySelector("#solver-verdict").textContent}`);
  return new Promise((resolve) => {
    const look = () => activity.hidden && resolve(performance.now() - began);
    new MutationObserver(look).observe(activity, { attributes: true });
  });
}

const median = (times) => times.toSorted((one, other) => one - other)[times.length >> 1];

/** Each round has new code, so that nothing that was built before is used again. */
async function measure(page, language, problem) {
  const solver = new Solver(page);
  await solver.choose(problem);
  await solver.language.selectOption(language);
  const runs = [];
  const steps = [];
  for (let round = 0; round <= ROUNDS; round++) {
    await solver.paste(program(language, `${problem} example`) + "\n".repeat(round + 1));
    runs.push(await page.evaluate(timeClick, "#solver-runs button:nth-child(2)"));
    steps.push(await page.evaluate(timeClick, "#solver-next-line"));
    await solver.waitForSteps();
  }
  // The first round loads the runtime.
  return { run: median(runs.slice(1)), step: median(steps.slice(1)) };
}

const host = await hostDist();
const browser = await chromium.launch(CHROMIUM);
try {
  console.log(`| In Chromium ${browser.version()} | Puzzle | First run of new code | First step | Target | |`);
  console.log(`|${" --- |".repeat(6)}`);
  for (const language of MEASURED) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
    await page.goto(host.url);
    for (const problem of PROBLEMS) {
      const { run, step } = await measure(page, language, problem);
      const target = COMPILED.includes(language) ? COMPILES * run : SCRIPT_TARGET_MS;
      const times = [run, step, target].map((ms) => `${ms.toFixed(0)} ms`);
      console.log(`| ${[LANGUAGES[language], problem, ...times, step <= target ? "met" : "**missed**"].join(" | ")} |`);
    }
    await page.close();
  }
  console.log();
} finally {
  await browser.close();
  host.close();
}
