// Free of vitest, so that benchmarks can use it too.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../dist/cli.cjs", import.meta.url));
const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

export const CHROMIUM =
  process.env.CHROMIUM_PATH ||
  (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => NAMES.map((name) => path.join(folder, name)))
    .find((file) => existsSync(file));

// Playwright itself switches off Chromium's background traffic.
export const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"];

/** Runs the built `cogwright serve` on a free port. */
export async function startServer(args) {
  const child = spawn(process.execPath, [CLI, "serve", "--port", "0", ...args]);
  const exited = once(child, "close");
  let output = "";
  const url = await new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => (output += text));
    child.stdout.on("data", (text) => {
      const address = /http:\S+\//.exec((output += text));
      if (address) resolve(address[0]);
    });
    void exited.then(() => reject(new Error(output)));
  });
  const stop = async () => {
    child.kill();
    await exited;
  };
  return { url, stop, output: () => output };
}
