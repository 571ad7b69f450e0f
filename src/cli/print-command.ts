import type { Command } from "commander";

export function addPrintCommand(_program: Command): void {}
