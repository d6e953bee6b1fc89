// How long the page takes from a failed verdict to its fix, the check on the whole judge included.
// `cargo xtask bench fix` runs it. The solvers are the page's own examples: as they are, and mended but for another slip.

import { chromium } from "@playwright/test";
import { CHROMIUM, hostDist } from "../tests/browser/host.js";
import { LANGUAGES, mended, program, Solver } from "../tests/browser/solver.js";

const COMPILED = ["c", "cpp"];
const SCRIPT_TARGET_S = 5;
const COMPILED_TARGET_S = 60;
const WANTED = process.env.LANGUAGES?.split(",") ?? Object.keys(LANGUAGES);

/** Each slip is made in the mended example, by a replacement that fits every language. */
const SLIPS = [
  ["direction", "the wrong variable", /top = y \+ 1/, "top = x + 1"],
  ["direction", "the wrong sign, twice", /(bottom = y|right = x) - 1/g, "$1 + 1"],
  ["maze", "swapped neighbours", /1, 8, 2, 4/, "1, 2, 8, 4"],
  ["maze", "the wrong number", /heading \+ 2/, "heading + 1"],
];

function solversIn(language) {
  const solvers = [];
  for (const problem of ["direction", "distance", "maze"]) {
    solvers.push({ problem, title: "the example", code: program(language, `${problem} example`) });
  }
  for (const [problem, title, right, wrong] of SLIPS) {
    solvers.push({ problem, title, code: mended(language, problem).replace(right, wrong) });
  }
  return solvers;
}

/** In the page: presses Run, and gives the seconds for which the search then goes on, and its sentence. */
function timeSearch() {
  const box = document.querySelector("#solver-fix");
  let began;
  document.querySelector("#solver-runs button").click();
  return new Promise((resolve) => {
    const look = () => {
      if (box.hidden) return;
      began ??= performance.now();
      if (box.dataset.stage === "searching") return;
      const seconds = box.dataset.stage === "found" ? (performance.now() - began) / 1000 : Number.POSITIVE_INFINITY;
      resolve({ seconds, sentence: box.querySelector("p").textContent });
    };
    new MutationObserver(look).observe(box, { attributes: true });
  });
}

const host = await hostDist();
const browser = await chromium.launch(CHROMIUM);
try {
  console.log(`| In Chromium ${browser.version()} | Fixed | Median | Slowest | Target | |`);
  console.log(`|${" --- |".repeat(6)}`);
  for (const language of WANTED) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
    await page.goto(host.url);
    const solver = new Solver(page);
    const times = [];
    for (const { problem, title, code } of solversIn(language)) {
      await solver.choose(problem);
      await solver.language.selectOption(language);
      await solver.paste(code);
      const { seconds, sentence } = await page.evaluate(timeSearch);
      console.error(`${language}, ${problem}, ${title}: ${seconds.toFixed(1)} s. ${sentence}`);
      times.push(seconds);
    }
    await page.close();
    // A solver that gets no fix counts as the slowest.
    times.sort((one, other) => one - other);
    const fixed = times.filter(Number.isFinite);
    const median = times[times.length >> 1];
    const target = COMPILED.includes(language) ? COMPILED_TARGET_S : SCRIPT_TARGET_S;
    const figures = [median, Math.max(...fixed), target].map((seconds) => `${seconds.toFixed(1)} s`);
    const outcome = median <= target ? "met" : "**missed**";
    console.log(`| ${[LANGUAGES[language], `${fixed.length} of ${times.length}`, ...figures, outcome].join(" | ")} |`);
  }
  console.log();
} finally {
  await browser.close();
  host.close();
}
