import type { Command } from "commander";

export function addFormatCommand(_program: Command): void {}
