import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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
  /** For a command that keeps running. It is ended with the test. */
  const start = (command: string, nodeFlags: readonly string[] = []) => {
    const child = spawn(process.execPath, [...nodeFlags, CLI, ...command.split(" ")], { cwd: folder });
    onTestFinished(() => void child.kill());
    return child;
  };
  const read = (name: string) => readFileSync(pathOf(name), "utf8");
  for (const [name, text] of Object.entries(files)) write(name, text);
  return { pathOf, write, read, run, start };
}
