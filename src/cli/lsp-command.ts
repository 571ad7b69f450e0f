import type { Command } from "commander";

export function addLspCommand(_program: Command): void {}
