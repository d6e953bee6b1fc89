// The page's runtimes, given jobs directly. That is far quicker than pasting each program, and shows every note.

import { buildSync } from "esbuild";
import { SAMPLE } from "./app.js";

const LIMITS = { firstTimeMs: 60_000, timeMs: 60_000, maxOutput: 1e6, env: [] };

export const GAMES = [
  { size: "25x33", start: "2,29", bomb: "24,2", limit: 6 },
  { size: "9x1", start: "8,0", bomb: "0,0", limit: 4 },
];
export const gameTask = ({ size, start, bomb, limit }) => ({
  ...LIMITS,
  isGame: true,
  input: `#bomb?size=${size}&start=${start}&limit=${limit}&mode=replay&bomb=${bomb}&v=1`,
});

/** Code Jam's sample, and then a maze of one room. */
export const MAZES = { input: `2\n${SAMPLE.walks.join(" ")}\nWW WW\n`, answer: `${SAMPLE.hex}Case #2:\n3\n` };
export const mazeTask = (input = MAZES.input) => ({ ...LIMITS, isGame: false, input });

/** Opens the page, and gives a function that runs a job there and gives its last news. */
export async function openRuntimes(app) {
  const { outputFiles } = buildSync({
    stdin: { contents: 'import { Runner } from "./www/solver/runner.js"; self.Runner = Runner;', resolveDir: "." },
    bundle: true,
    write: false,
  });
  // With a fragment in the address, a shared page is not loaded again, and keeps its runner.
  await app.open("#bomb");
  await app.page.evaluate(outputFiles[0].text);
  await app.page.evaluate(async () => {
    self.runner ??= new Runner(await (await fetch("www/pkg/dead_reckoning_bg.wasm")).arrayBuffer());
  });
  const run = async (job) => {
    let last;
    await runner.run(job, (news) => {
      last = news;
    });
    return last;
  };
  const usual = { isDraft: false, inspects: false, isLive: false, patienceMs: 120_000 };
  return (language, code, tasks, options) => app.page.evaluate(run, { language, code, tasks, ...usual, ...options });
}

/** For each run that `news` tells of: its jumps, its files, its end and its recorded lines. */
export function runsOf(news) {
  if (!news.ran) throw new Error(`It did not run: ${JSON.stringify(news)}`);
  const runs = [];
  let run;
  for (const note of news.ran.notes) {
    run ??= { jumps: [], files: {}, debug: "" };
    if (note.turn) run.jumps.push(note.turn.answer);
    if (note.debug) run.debug += note.debug;
    if (note.end) run.end = note.end;
    if (note.lines) run.lines = JSON.parse(note.lines);
    if (note.output) {
      const { name, text, appends } = note.output;
      run.files[name] = (appends ? (run.files[name] ?? "") : "") + text;
    }
    if (note === "done") {
      runs.push(run);
      run = undefined;
    }
  }
  return runs;
}

/** Each step of a recording as `line: frame | frame`, with its variables written out. */
export function stepsOf({ values, frames, steps }) {
  const pairs = (list) => list.map(([key, value]) => `${text(key)}=${text(value)}`).join(" ");
  const text = (index) => {
    const { scalar, list, map, struct } = values[index];
    if (list) return `[${list[1].map(text).join(" ")}${list[2] > list[1].length ? ` of ${list[2]}` : ""}]`;
    if (map) return `{${pairs(map[1])}}`;
    return scalar ?? `${struct[0]}(${pairs(struct[1])})`;
  };
  const stack = (index) => {
    const { caller, scope } = frames[index];
    return caller === undefined ? text(scope) : `${stack(caller)} | ${text(scope)}`;
  };
  return steps.map((index) => `${frames[index].line}: ${stack(index)}`);
}
