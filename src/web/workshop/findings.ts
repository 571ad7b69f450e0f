import type { Path, PlacedDiagnostic } from "../../authoring.ts";

/** A diagnostic, with the path of the value that it concerns if that is in the mod. */
export type Finding = PlacedDiagnostic & { readonly path: Path };

export function isError({ severity }: Pick<Finding, "severity">): boolean {
  return severity === "error";
}

export function findingsUnder(findings: readonly Finding[], path: Path): Finding[] {
  return findings.filter((finding) => path.every((key, i) => finding.path[i] === key));
}
