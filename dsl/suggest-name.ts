import { distance } from "fastest-levenshtein";

const MOST_NAMES_LISTED = 12;
const LONGEST_NAME_COMPARED = 100;

/** The valid name that `typed` most likely stands for, if any is close. */
export function nearestName(typed: string, names: Iterable<string>): string | undefined {
  const wanted = typed.slice(0, LONGEST_NAME_COMPARED).toLowerCase().replaceAll(/[ -]/g, "_");
  const wantedLetters = sortedLetters(wanted);
  let nearest: string | undefined;
  let least = Math.max(1, Math.floor(wanted.length / 3)) + 1;
  for (const name of names) {
    if (Math.abs(name.length - wanted.length) >= least) continue;
    let edits = distance(wanted, name.toLowerCase());
    // Two swapped letters are one slip, though they are two edits.
    if (edits === 2 && sortedLetters(name) === wantedLetters) edits = 1;
    if (edits < least) [nearest, least] = [name, edits];
  }
  return nearest;
}

/** A hint for an unknown name: the nearest valid one, or else the valid ones. */
export function suggestName(typed: string, names: Iterable<string>): string | undefined {
  const valid = [...new Set(names)];
  const nearest = nearestName(typed, valid);
  if (nearest !== undefined) return `Did you mean "${nearest}"?`;
  if (valid.length === 0) return undefined;
  const more = valid.length > MOST_NAMES_LISTED ? ` and ${valid.length - MOST_NAMES_LISTED} more` : "";
  return `Valid here: ${valid.slice(0, MOST_NAMES_LISTED).join(", ")}${more}.`;
}

function sortedLetters(word: string): string {
  return word.split("").sort().join("");
}
