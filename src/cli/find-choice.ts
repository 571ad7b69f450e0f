import type { Choice } from "../index.ts";

/** A number is a place in the list, from 1. */
export function findChoice(line: string, choices: readonly Choice[]): Choice | undefined {
  return /^\d+$/.test(line) ? choices[Number(line) - 1] : choiceCalled(line, choices);
}

/** The choice with this id, or else the only one with this label, in any case. */
export function choiceCalled(line: string, choices: readonly Choice[]): Choice | undefined {
  const typed = line.toLowerCase();
  const [labelled, namesake] = choices.filter(({ label }) => label.toLowerCase() === typed);
  return choices.find(({ id }) => id.toLowerCase() === typed) ?? (namesake ? undefined : labelled);
}
