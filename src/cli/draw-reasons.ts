import type { ListTrace, Reason } from "../index.ts";
import { wrap, type Line } from "./terminal.ts";

const MOST_NAMES_SHOWN = 8;

export function drawReasons(reasons: readonly Reason[], names: readonly string[]): Line[] {
  if (reasons.length === 0) return ["No automa has decided anything yet."];
  return reasons.flatMap(({ player, sort, about, outcome, lists }, i) => [
    ...(player === reasons[i - 1]?.player ? [] : [[["bold", names[player]!]] as Line]),
    ...(sort === "step"
      ? wrap([["dim", `  ${about} (${outcome})`]], 4)
      : wrap([`    ${about.replace(/[.:]$/, "")} → `, ["cyan", outcome]], 8)),
    ...lists.flatMap(({ name, candidates, trace }) => [
      ...wrap([`      ${name}, among ${some(candidates)}`], 10),
      ...drawTrace(trace, candidates.length, 8),
    ]),
  ]);
}

/** The criteria up to the last that narrowed the field. */
export function drawTrace(trace: ListTrace["trace"], candidates: number, indent: number): Line[] {
  const narrowed = trace.map(({ kept }, i) => kept.length < (trace[i - 1]?.kept.length ?? candidates));
  const isTie = (trace.at(-1)?.kept.length ?? candidates) > 1;
  const shown = isTie ? trace : trace.slice(0, narrowed.lastIndexOf(true) + 1);
  const pad = " ".repeat(indent);
  return [
    ...shown.flatMap(({ rule, kept }, i) =>
      wrap(
        [`${pad}${i + 1}. ${rule}: `, narrowed[i] ? ["green", some(kept)] : ["dim", "no change"]],
        indent + 4,
      ),
    ),
    ...(isTie ? [`${pad}The tie goes to the first.`] : []),
  ];
}

function some(names: readonly string[]): string {
  const more = names.length - MOST_NAMES_SHOWN;
  return names.length === 0
    ? "nobody"
    : names.slice(0, MOST_NAMES_SHOWN).join("; ") + (more > 0 ? ` and ${more} more` : "");
}
