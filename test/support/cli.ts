import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

const CLI = path.resolve("dist/cli.cjs");

/** A folder for one test, in which the built command runs. */
export function workshop(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "cogwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const pathOf = (name: string) => path.join(folder, name);
  const write = (name: string, text: string | Uint8Array) => {
    mkdirSync(path.dirname(pathOf(name)), { recursive: true });
    writeFileSync(pathOf(name), text);
  };
  const run = (command: string, typed: readonly string[] = []) => {
    const input = typed.map((line) => `${line}\n`).join("");
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...command.split(" ")], {
      cwd: folder,
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 26,
    });
    return { status, stdout, stderr, json: () => JSON.parse(stdout) };
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  return { pathOf, write, run };
}
