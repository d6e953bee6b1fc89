// How long a full verdict takes in the page, in each language, once its runtime is loaded and the code is compiled.
// `cargo xtask bench solver` runs it. The solvers are the page's own examples, mended.

import { chromium } from "@playwright/test";
import { CHROMIUM, hostDist } from "../tests/browser/host.js";
import { LANGUAGES, mended, Solver } from "../tests/browser/solver.js";

const PROBLEMS = ["direction", "distance", "maze"];
const ROUNDS = 5;
const TARGET = 3;

/** From the press of Run to the verdict, in milliseconds, and the verdict's headline. */
function timeRun() {
  const verdict = document.querySelector("#solver-verdict");
  const began = performance.now();
  document.querySelector("#solver-runs button").click();
  return new Promise((resolve) => {
    const look = () => verdict.textContent && resolve([performance.now() - began, verdict.firstChild.textContent]);
    new MutationObserver(look).observe(verdict, { childList: true });
  });
}

async function measure(page, language) {
  const [solver, results] = [new Solver(page), []];
  for (const problem of PROBLEMS) {
    await solver.choose(problem);
    await solver.language.selectOption(language);
    await solver.paste(mended(language, problem));
    const runs = [];
    for (let round = 0; round <= ROUNDS; round++) {
      runs.push(await page.evaluate(timeRun));
      await solver.activity.waitFor({ state: "hidden" });
    }
    const [[first], ...rest] = runs;
    const [median, verdict] = rest.sort(([one], [other]) => one - other)[ROUNDS >> 1];
    results.push({ first, median, verdict });
  }
  return results;
}

const [host, browser] = [await hostDist(), await chromium.launch(CHROMIUM)];
try {
  console.log(`| A verdict in Chromium ${browser.version()} | First Run | ${PROBLEMS.join(" | ")} | ${TARGET}× |`);
  console.log(`|${" --- |".repeat(PROBLEMS.length + 3)}`);
  let baseline;
  for (const language of new Set(["javascript", ...Object.keys(LANGUAGES)])) {
    // With less motion, no replay plays on while the next run is timed.
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
    await page.goto(host.url);
    const results = await measure(page, language);
    await page.close();
    baseline ??= results;
    const ratios = results.map(({ median, verdict }, index) => {
      if (verdict !== baseline[index].verdict) throw new Error(`${language} gets another verdict: ${verdict}`);
      return median / baseline[index].median;
    });
    const cells = results.map(({ median }, index) => `${median.toFixed(0)} ms, ${ratios[index].toFixed(1)}×`);
    const [first, isMet] = [`${(results[0].first / 1000).toFixed(1)} s`, Math.max(...ratios) <= TARGET];
    console.log(`| ${[LANGUAGES[language], first, ...cells, isMet ? "met" : "**missed**"].join(" | ")} |`);
  }
  console.log();
} finally {
  await browser.close();
  host.close();
}
