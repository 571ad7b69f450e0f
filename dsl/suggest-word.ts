import { suggestName } from "./suggest-name.ts";

/** The language's words, each with those of everyday English or of programming that people try for it. */
const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  gain: ["get", "take", "receive", "collect", "earn"],
  pay: ["spend"],
  deal: ["draw"],
  highest: ["most", "max", "maximum", "greatest", "largest", "biggest"],
  lowest: ["least", "fewest", "min", "minimum", "smallest"],
  at_random: ["random", "randomly"],
  number: ["integer", "int"],
  flag: ["boolean", "bool"],
  text: ["string"],
};

/** As `suggestName`, but it also knows a word by its meaning, and sees through curly quotes and wide letters. */
export function suggestWord(typed: string, names: Iterable<string>): string | undefined {
  const valid = [...names];
  const word = typed.normalize("NFKC").replaceAll(/^[“‘]|[”’]$/g, "");
  const meant = Object.keys(SYNONYMS).find(
    (key) => SYNONYMS[key]!.includes(word.toLowerCase()) && valid.includes(key),
  );
  return suggestName(meant ?? word, valid);
}
