import { noteLookUp } from "../../../dsl/notes.ts";
import { suggestName } from "../../../dsl/suggest-name.ts";
import type { FaultList } from "../fault-list.ts";
import type { Node } from "../read/node.ts";

/** Gives each card that names a script the keys of that script which it does not have itself. */
export function joinScripts(content: Node, faults: FaultList): void {
  const scripts = content.get("scripts")?.map ?? new Map<string, Node>();
  for (const card of ["cards", "spots", "fixtures"].flatMap((section) => content.members(section))) {
    const code = card.get("script");
    if (!code?.isScalar) continue;
    const script = scripts.get(code.text);
    noteLookUp(code, scripts);
    if (!script) {
      faults.add(
        "unknown-name",
        code,
        `There is no script "${code.text}".`,
        suggestName(code.text, scripts.keys()),
      );
      card.faulty = true;
      faults.loseName(card.id);
    }
    for (const [key, value] of script?.map ?? []) if (!card.map!.has(key)) card.map!.set(key, value);
  }
}
