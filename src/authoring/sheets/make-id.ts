import { idFrom, PLAIN_LETTERS } from "../../pipeline/slug.ts";

const LONGEST_ID = 200;

/** An id for a name in any script: `Devil's Café` gives `devils_cafe`. An id gives itself. */
export function makeId(name: string): string {
  if (/^[a-z0-9][a-z0-9_]*$/.test(name)) return name;
  return idFrom(name.replaceAll(/['’]/g, ""))
    .replaceAll(/\W/gu, (letter) => PLAIN_LETTERS[letter] ?? `u${letter.codePointAt(0)!.toString(16)}`)
    .slice(0, LONGEST_ID);
}
