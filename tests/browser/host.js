// A plain static host for dist/, and how to start Chromium. The benchmark uses both too.

import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

export const CHROMIUM = {
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    // Debian's headless shell crashes where wasm reads out of bounds, unless that is checked without signals.
    ...(process.env.CHROMIUM?.includes("headless-shell") ? ["--js-flags=--wasm-enforce-bounds-checks"] : []),
  ],
};

const SUB_PATH = "/some/sub-path/";
// Many hosts know no type for wasm, so this one does not either.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves a copy of dist/, from outside the checkout and under a sub-path. */
export async function hostDist() {
  const folder = mkdtempSync(join(tmpdir(), "dead-reckoning-"));
  cpSync("dist", join(folder, SUB_PATH), { recursive: true });
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    try {
      const body = readFileSync(join(folder, path));
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    folder: join(folder, SUB_PATH),
    close() {
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** What `page` fetches up to the working first screen at `url`, each file gzipped at the default level. */
export async function firstLoadBytes(page, url) {
  const bodies = [];
  page.on("response", (response) => response.url().startsWith("http") && bodies.push(response.body()));
  await page.goto(url, { waitUntil: "networkidle" });
  await page.locator("#unstarted").waitFor({ state: "detached" });
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
}
