import { MAX_DESCRIBED_PARTS, MAX_EXPANDED_DEPTH } from "../limits.ts";

let depth = 0;
let partsLeft = 0;

/** Words one part of a text, or gives "…" once the outermost such call has taken too many or gone too deep. */
export function withinLimits(describe: () => string): string {
  if (depth === 0) partsLeft = MAX_DESCRIBED_PARTS;
  if (partsLeft-- <= 0 || depth >= MAX_EXPANDED_DEPTH) return "…";
  depth++;
  try {
    return describe();
  } finally {
    depth--;
  }
}
