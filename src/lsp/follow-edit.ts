import type { Span } from "../../dsl/fault.ts";
import type { PlacedDiagnostic } from "../authoring/language/index.ts";

/** Moves diagnostics along with the text of one file, and drops those whose words were changed. */
export function followEdit(
  diagnostics: readonly PlacedDiagnostic[],
  name: string,
  before: string,
  after: string,
): PlacedDiagnostic[] {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const shift = after.length - before.length;
  const moved = <Placed extends Span>(placed: Placed, file: string): Placed[] => {
    const { start, end } = placed;
    if (file !== name || end <= head) return [placed];
    return start >= before.length - tail ? [{ ...placed, start: start + shift, end: end + shift }] : [];
  };
  return diagnostics
    .flatMap((each) => moved(each, each.file))
    .map((each) => ({
      ...each,
      related: each.related.flatMap((other) => moved(other, other.file)),
      fixes: each.fixes.flatMap((fix) => moved(fix, each.file)),
    }));
}
