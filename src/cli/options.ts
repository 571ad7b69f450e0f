import { InvalidArgumentError, Option, type Command } from "commander";
import type { LoadOptions } from "../node.ts";

export interface GameFlags {
  readonly mod?: string[];
  readonly option?: [string, string][];
  readonly json?: boolean;
}

/** A command that loads a game. */
export function gameCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument("<game>", "a bundled game's name, or a path")
    .option("--mod <path>", "apply a mod; repeatable, in order", readRepeated)
    .option("--option <name=value>", "set one of the game's options; repeatable", readAssignment);
}

export function kindsOption(): Option {
  return new Option("--kind <a,b>", "only cards of these kinds; repeatable").argParser(
    (text, earlier: string[] | undefined) => [...(earlier ?? []), ...readNames(text)],
  );
}

export function loadOptions({ mod, option = [] }: GameFlags): LoadOptions {
  return { mods: mod, options: Object.fromEntries(option) };
}

export function readRepeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function readAssignment(text: string, earlier: [string, string][] = []): [string, string][] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError("Write NAME=VALUE.");
  return [...earlier, [name.trim(), value!]];
}

export function readNames(text: string): string[] {
  const names = text.split(",").flatMap((name) => name.trim().toLowerCase() || []);
  if (names.length === 0) throw new InvalidArgumentError("It must not be empty.");
  return names;
}

/** No seat has a space in it, so spaces part them as commas do. */
export function readSeats(text: string): string[] {
  return readNames(text.replaceAll(/\s/g, ","));
}

/** An empty one, as an unset variable gives, must not stand for the current folder. */
export function readFolder(text: string): string {
  if (text === "") throw new InvalidArgumentError("It must not be empty.");
  return text;
}

export function readInteger(text: string): number {
  if (!/^-?\d+$/.test(text) || !Number.isSafeInteger(Number(text)))
    throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

export function readCount(text: string): number {
  if (readInteger(text) < 1) throw new InvalidArgumentError("It must be at least 1.");
  return Number(text);
}
