// Which loop a late run is blamed on, with a clock that the test moves. No browser is needed.

import { expect, test } from "@playwright/test";
import { LoopWatch } from "../../www/runtimes/shared/clang/loops.js";
import { Probe } from "../../www/runtimes/shared/script/probe.js";

const [OUTER, INNER] = [1, 2];
const INNER_TURNS = 9;
const TURN_MS = 0.01;
const PAUSE_MS = 1000;
/** The pause is tried at each of this many turns. */
const PAUSED_TURNS = 50;
/** The page ends a late worker 1.5 s after its limit, so the line must come well before. */
const MOST_WATCH_MS = 200;

const WATCHES = {
  JavaScript(io) {
    const probe = new Probe(io, "solver.js");
    return { enter() {}, turn: (line) => probe.tick(line) };
  },
  C(io) {
    const fuel = { value: 0 };
    const findsLine = true;
    return new LoopWatch(io, fuel, findsLine);
  },
};

/** Runs an endless loop around a short one, and gives the line that is blamed in time. The worker is paused once. */
function blamedLine(makeWatch, pausedTurn) {
  let blamed;
  let turns = 0;
  performance.now = () => turns * TURN_MS + (turns >= pausedTurn ? PAUSE_MS : 0);
  const watch = makeWatch({ isLate: () => true, timeOut: (line) => (blamed ??= line) });
  const turn = (line) => {
    turns++;
    watch.turn(line);
  };
  while (blamed === undefined && turns * TURN_MS < MOST_WATCH_MS) {
    watch.enter(INNER);
    for (let count = 0; count < INNER_TURNS; count++) turn(INNER);
    turn(OUTER);
  }
  delete performance.now;
  return blamed;
}

for (const [language, makeWatch] of Object.entries(WATCHES)) {
  test(`${language}: the endless loop is blamed, wherever a busy machine pauses the worker`, () => {
    const lines = Array.from({ length: PAUSED_TURNS }, (_, pausedTurn) => blamedLine(makeWatch, pausedTurn));
    expect(new Set(lines)).toEqual(new Set([OUTER]));
  });
}
