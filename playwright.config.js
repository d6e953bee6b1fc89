import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tests/browser/host.js";

const chromium = { browserName: "chromium", launchOptions: CHROMIUM };
const firefox = process.env.FIREFOX;

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { actionTimeout: 30_000, viewport: { width: 1280, height: 800 } },
  projects: [
    // The projects that run one test at a time come first, while the others can use the second core.
    // Clang takes longer to start and warm up than most tests take, so its tests share one page.
    { name: "clang", grep: /@clang/, workers: 1, use: { ...chromium, sharesPage: true } },
    // These tests bring their own browser, since Playwright drives only its own build of WebKit.
    { name: "webkit", grep: /@webkit/, workers: 1 },
    {
      name: "firefox",
      grep: /@main/,
      // Each worker would start a Firefox of its own.
      workers: 1,
      // Playwright drives a stock Firefox through WebDriver BiDi, which it calls a channel.
      // Its version is pinned, since later ones send a command that Firefox ESR 153 lacks.
      use: { browserName: "firefox", channel: firefox && "moz-firefox", launchOptions: { executablePath: firefox } },
    },
    { name: "chromium", grepInvert: /@clang|@webkit/, use: chromium },
  ],
});
