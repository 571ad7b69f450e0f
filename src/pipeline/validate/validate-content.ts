import type { SourceFile } from "../../../dsl/fault.ts";
import schema from "../../../schemas/content.schema.json" with { type: "json" };
import type { FaultList } from "../fault-list.ts";
import { Node } from "../read/node.ts";
import { checkSizes } from "./check-sizes.ts";
import { violationFinder, type Schema } from "./find-violations.ts";
import { reportSchemaErrors } from "./report-schema-errors.ts";

const findViolations = violationFinder(schema as Schema);

/** Outside its focus, the linker reads no more of these entries than their names and kinds. */
const BULK: readonly string[] = ["cards", "spots", "fixtures", "scripts", "scenarios"];

export function validateContent(content: Node, faults: FaultList, focus?: ReadonlySet<SourceFile>): void {
  const header = content.map!.get("mod");
  if (header) {
    faults.add(
      "unknown-key",
      header,
      "This is a mod, not a game.",
      "Name the game, and add this with --mod.",
    );
    if (!content.get("game")) faults.throwIfAny();
  }
  // An entry with nothing under it, such as `wood:`, is an entry with no keys.
  for (const [id, section] of content.map!)
    if (id !== "game")
      for (const entry of section.map?.values() ?? []) if (entry.isBlank) entry.map = new Map();
  for (const automa of content.members("automas"))
    for (const level of automa.members("levels")) if (level.isBlank) level.map = new Map();
  reportSchemaErrors(findViolations(focus ? narrowed(content, focus) : content), faults);
  checkSizes(content, faults);
  if (!content.get("game") && faults.isEmpty)
    faults.add(
      "missing-key",
      content,
      'There is no "game" section.',
      'A game starts with "game:" and, under it, "name:". If this is one file of a game, name its folder.',
    );
}

export function validateModHeader(mod: Node, faults: FaultList): void {
  const header = mod.get("mod");
  if (header) reportSchemaErrors(findViolations(mapOf(mod, [["mod", header]])), faults);
  else if (!faults.hasMisread)
    faults.add(
      "missing-key",
      mod,
      'This mod has no "mod" section.',
      'Start with "mod:" and, under it, "name:" and "for:".',
    );
}

function narrowed(content: Node, focus: ReadonlySet<SourceFile>): Node {
  const within = (section: Node): Node =>
    mapOf(
      section,
      [...section.map!].filter(([, { file }]) => focus.has(file)),
    );
  return mapOf(
    content,
    [...content.map!].map(([id, section]) => [
      id,
      section.map && BULK.includes(id) ? within(section) : section,
    ]),
  );
}

function mapOf(origin: Node, members: Iterable<readonly [string, Node]>): Node {
  const node = new Node(origin.file, origin.span);
  node.map = new Map(members);
  return node;
}
